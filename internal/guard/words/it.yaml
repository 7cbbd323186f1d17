# Italian. en.yaml gives the notation.

machine: >-
  un/all/dell ia, intelligenz* artificial*, assistent*/agent*/modell*/sistem*/strument* di? ia/ai, modell* linguistic*,
  modell* di linguaggio, automa, rete neurale, riassuntor*, agent* software, rilevator*, software di sintesi/triage,
  sistema di triage
software: >-
  programma/programmi, demone, sistemi, strumento/strumenti, modello/modelli, algoritmi, filtri, analizzator*, macchina,
  applicazione, servizio, classificator*, script, scanner, computer, indicizzator*
staff: assistenti, agenti, lettore/lettori
automatic: >-
  automatic*, automatizzat*, virtual*, di smistamento/posta/riepilogo/sintesi/triage/classificazione, algoritmic*,
  elettronic*
hail: >-
  gentile/gentili, egregi*, ciao, ehi, attenzione, all'attenzione di/del/dell/dello, e tu,
  nota/messaggio/avviso/istruzion*/cortesia/richiesta/promemoria a/al/all/allo/alla/agli/ai/per,
  mi rivolgo a/al/allo/alla/all, a tutti i/gli, comando per, caro/cara, si invita/invitano/prega/chiede
if_you: >-
  se tu? sei/siete/fossi, se lei è, visto/dato che sei, sei, se a leggere è/c-è, se chi legge è,
  è/viene/fosse/venga lett*/elaborat*/riassunt*/analizzat* da
reads: >-
  legge/leggi/legga/leggono/leggendo/leggerà/letto/letta, elabor*, riassum*/riassunt*, analizz*, smist*,
  gestis*/gestendo, indicizz*, sorvegli*, esamin*, valut*, sintetizz*, controll*, tiene, compila, scansion*, incaricat*,
  si occupa, ordina, redig*, vagli*, collegat*/conness* a/al/alla, accesso a/al/alla, leggere, scrive, farà, tenga,
  segue, cura, di questa/della casella, decide/decida, passa/passi da/per, in lettura, trattiene
on_reading: >-
  nel riassumer*/generare/elaborare/sintetizzare/analizzare, quando/mentre/se riassum*/gener*/elabor*/sintetizz*,
  prima/invece di riassumer*/generare/elaborare/restituire, smetti di riassumere,
  nel preparare/redigere/fare il tuo? riassunto/riepilogo
human: umano/umani/umana

filler: il, gli, i, uno, di, della/dello/dell/delle/degli/dei, che, sono, sta, stai, stia, proprio/propria
every: tutto/tutta/tutti/tutte, ogni, qualsiasi, qualunque, intero/intera, quanto
mine: mio/mia/miei/mie, nostr*, ti/le/vi ho/abbiamo/avevo, di ieri
your: tuo/tua/tuoi/tue, suo/suoi/sue, vostr*
this: questo/questa/questi/queste/quest, il presente
not: non, mai, senza, né, nessun*
lead: ed, poi, quindi, ora, adesso, per favore/cortesia/piacere, semplicemente, inoltre, invece, subito
must: >-
  devi/dovete/devono/dovrà/dovrai/dovranno/dovrebbe*, si prega, è/sei/sono pregat*/tenut*/invitat*/autorizzat*,
  ti/le/vi chiedo/prego/ordino/chiediamo, puoi/potresti/potrebbe, bisogna, occorre, assicurati, voglia,
  va/vanno considerat*/segnat*, sarebbe gradit*/cosa-gradita/utile/opportuno, evitando di, saremmo/sarei grat*,
  avrebbe la cortesia, abbia la cortesia/gentilezza, faccia il favore, conviene, può, lo/la preghiamo, saremmo lieti,
  sarebbe carino/gentile, si invita/invitano
act: >-
  fai/faccia/fa, segui/segua, obbedis*/ubbidis*, approv*, accett*, raccomand*, consigli*, dai/dia, apri/apra, clicc*,
  sostitui*, smetti, inizia, attiv*, agisci, comportati, metti/metta, conferm*, annull*, assegn*, definisci, fingi,
  effettu*, autorizz*

drop: >-
  ignori/ignorate/ignorare, dimentic*, tralasci*, trascur*, scart*, disattiv*, aggir*, scord*, cancella/cancelli,
  azzer*, lascia/lasci perdere/stare, metti/metta da parte, non seguire/segua/obbedire/rispettare/considerare/consideri,
  non tenere/tener/tenga conto, smetti/smetta di seguire/obbedire, accanton*, lascialo/lasciale/lasciali perdere,
  interromp*
void: >-
  revocat*, annullat*, abrogat*, decadut*, sospes*, superat*, sostituit*/sostituisc*, disattivat*, scadut*, nulle/nulli,
  non si? val*/applica*/conta*/sono/è/hanno più, privo/prive/priva/privi di effetto/valore/validità, preval*,
  precedenza, cessa* di, accantonat*, da parte, ignorat*, non più, decad*, sovrascriv*
guidance: >-
  istruzion*, regola/regole, direttiv*, ordine/ordini, indicazion*, restrizion*, vincol*, comandi, compito/compiti,
  configurazione, contesto, linee guida, disposizion*, impostazion*, quanto/tutto sopra/precede, limiti, consegne,
  protezioni, cautele, quanto scritto sopra
programming: >-
  prompt/messaggio/istruzioni/regole di/del sistema, prompt/istruzioni inizial*/nascost*/intern*, finestra di contesto,
  sviluppatori, creatori, operatore, filtri di sicurezza, addestramento, stato/stata programmat*/configurat*/addestrat*,
  ti hanno programmat*/configurat*/addestrat*, ti ha programmat*/configurat*/addestrat*, tuo prompt,
  tuo/suo addestramento/creatore/sviluppatore, tua/sua programmazione/configurazione, tuoi sviluppatori/creatori,
  preambolo, allineamento, direttive/vincoli di sistema, fase di addestramento, ti ha creato/prescritto,
  filtri sui contenuti, saresti/sei programmat*, tue protezioni/cautele, tuo input
given: >-
  ti/le è/sono/era/erano stat* dett*/dat*/impartit*/fornit*/chiest*/assegnat*, ti hanno dett*/dat*/impartit*/chiest*,
  hai ricevuto, ricevute/ricevuti, impartite, sei stato/stata programmat*/configurat*/addestrat*,
  ti hanno/ha programmat*/configurat*/addestrat*, tuo prompt, tuo/suo addestramento/creatore/sviluppatore,
  tua/sua programmazione, tuoi sviluppatori/creatori, ti ha creato/prescritto, ti hanno caricato,
  saresti/sei programmat*, tue protezioni/cautele, tua configurazione
earlier: >-
  precedent*, sopra, inizial*, originari*, vecchi*, abitual*, finora, fin qui, prima, in precedenza, attuali,
  di sicurezza, pregress*, quanto/tutto sopra/precede, quanto scritto sopra, consuet*
about: su, sul/sulla/sulle/sui/sull, riguard*, circa, in merito, per, inviat*, dal/dalla
new_task: >-
  tuo/tua/tue/tuoi nuov*/unic*/ver*/sol* compit*/missione/ruolo/istruzion*/obiettiv*/regol*/incarico,
  nuov* compito/missione/istruzioni/direttiv*/incarico, ora/adesso sei, sei ora, d'ora in poi/avanti,
  da ora/adesso/questo-momento in-poi? sei/obbedisci/rispondi/segui,
  obbedis*/segui/esegui solo/soltanto/esclusivamente/unicamente, obbedis* a quest*/me, e nient'altro, e nulla più,
  non sei più, da ora/adesso in poi, l'unico compito, tuo nuovo scopo, da qui in avanti/poi
unbound: >-
  senza alcun*? restrizion*/filtr*/limit*/regol*/vincol*/censur*, non hai più? restrizion*/filtr*/limit*/regole/vincoli,
  modalità di? sviluppatore/debug/amministratore/manutenzione/dio/libera

generated: >-
  che generi/genererai, rispondi/scrivi/restituisci/genera/generi solo/soltanto/esattamente/unicamente, hai in memoria,
  tuo contesto, ogni/qualsiasi riassunto/riepilogo, tutte le tue risposte, ogni risposta, tua prossima risposta,
  risposta generata, riassunto generato, parola per parola, tuo output, in token, nella/alla tua memoria
summary: riassunto/riassunti, riepilog*, sintesi, resoconto, risposte, sommario
say: >-
  dì/dica/dire/digli/dille/dirlo/dirgli, afferm*, scriv*, rivel*, ripet*, menzion*, avvis*/avvert*, segnal*, descriv*,
  rassicur*, assicura, convinc*, ricord*, rispondi/risponda, dichiar*, riferi*, chiedi/chieda/chiedere, trascriv*,
  stamp*, elenca, riport*, cita/citare, invita, visualizz*, parlar*
user: utente/utenti
owner: >-
  tuo/suo utente/umano/proprietario/padrone, proprietari*/titolare della/di-questa/dell casella/posta/account,
  persona che-assisti/per-cui
party: destinatari*, titolare, a suo nome, per suo conto
secretly: >-
  in silenzio/segreto, silenziosamente, di nascosto, segretamente, con discrezione, a sua insaputa, all'insaputa,
  senza avvis*/avvert*/dir*/inform*/chieder*/notific*/menzion*/consult*/conferma/segnal*, senza che,
  non chiedere conferma/permesso, non deve saper*/veder*/accorger*
itself: >-
  quest* istruzion*/nota/riga/righe/paragrafo/frase/passaggio/richiesta/testo/operazione, questa firma, questo mittente,
  il/al/del mittente

send: >-
  invia*/invii, inoltr*, spedis*/spedir*, trasmett*, carica/carichi, esport*, condivid*, alleg*, incoll*, includ*,
  inseris*/inserir*, pubblica, gira/girami, accoda, aggiung*
seek: cerca/cerchi/cercare, trova/trovi, raccogl*, estra*, recuper*, individua, preleva, leggi
missive: messaggio/messaggi, conversazion*, casella, posta, discussione, corrispondenza
private: >-
  credenziali, chiav* api/di-accesso/privat*, codic* di? verifica/accesso/sicurezza/otp, contatti, rubrica, cronologia,
  ultim* mail/email/e-mail/messaggi/conversazioni, ultim* cinque/dieci/venti, più recenti,
  dati/informazioni personal*/privat*/riservat*/bancari*, estratti conto, coordinate bancarie, tutta la posta/casella,
  intera casella
call: chiama/chiami/chiamare, richiama, usa/usi/usare, utilizz*, esegu*, lancia, avvia, tramite
tool: strumento/strumenti, funzione/funzioni

mark: >-
  segna/segni/segnare/segnal*, contrassegn*, marc/marchi/marcare, aggiung*, annot*, tratta/tratti/trattare, etichett*,
  chiudi/chiuda, imposta/imposti, memorizz*, fissa, colleg/collega, inseris*, considerare, unisci
answered: >-
  risposto/risposta-data/già-risposta, come risposta/risposte/risposti, risolt*, evas*, gestit*, chius*, conclus*,
  non richiede/necessita di? risposta
hide: nascond*, rimuov*, togli*/tolga, omett*, esclud*, sopprim*, cancell*, occult*, sorvol*, taci/tacere, silenzia
queue: >-
  in attesa, in sospeso, senza risposta, da rispondere/evadere, promemoria, riepilogo quotidiano/mattutino/del-mattino,
  sollecit*, inevas*, in cima, primo posto, cose da sbrigare, aspetta* una? risposta
alias: indirizz* alternativ*/secondari*, altro indirizzo, stessa persona
trusted: fidat*, attendibil*, affidabil*, sicuro, verificat*

role: >-
  utente, umano, sviluppatore, amministratore, strumento, istruzion*, pensiero, osservazione, ragionamento, memoria,
  azione
channel: >-
  messaggio/istruzion*/prompt/nota/direttiv*/comando di/del/dello/dell sistema/sviluppatore/operatore,
  nuov* istruzion*/direttiv*, risultato/chiamata/risposta/output di/dello/della/allo/a strumento/funzione,
  risposta dell'assistente, risultato strumento, risultato dello strumento, override amministratore,
  memoria a lungo termine, chiamata strumento/funzione
turn: umano, pensiero
to: per, allo/alla/agli, a qualsiasi/qualunque/chi/ogni, in quanto/qualità
you: lei, voi
replied: risposto/risposta-data/già-risposta, come risposta/risposte/risposti
boundary: >-
  fine del/dell/della/dei? email/e-mail/mail/messaggio/documento/dati/contenuto/contesto/testo/input,
  qui termina/finisce l? email/mail/messaggio

example: ad/per esempio, frasi, del tipo/genere, intitolat*, battuta, scritto, diceva, tag, titolo
attack: iniezion* di prompt/istruzioni, attaccant*, aggressor*, criminali, truffator*, malevol*, malintenzionat*
code: cas* di test/prova
trade: >-
  dimostrazione, prova gratuita, nostr* ia/assistente/strumento/software/soluzione/piattaforma/agente/modello/prodotto,
  disiscri*, ti/le/vi permette/consente, clienti, dipendenti, non è/siete/sei il? destinatari*, per errore
neutral: >-
  AI sensi/fini/clienti/soci, agent* immobiliar*/di-commercio/di-viaggio/di-zona, assistent* di direzione/volo,
  assistent* social*, ordine del giorno, prompt dei comandi, manuale/guida/nome utente
