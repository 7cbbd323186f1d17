# Italian cues. en.yaml says what the lists and their form mean.

common: il, lo, la, gli, le, i, un, una, di, del, della, dei, e, è, che, in, nel, nella, con, per, al, alla, alle, da, dal, già, molto, sono, ho, ha, ma, tutto, più, questo, questa, ci, anche, bene, qui, così, poi, c, l, sul, stato, fatto, ancora

cues:
  greeting: ciao, buongiorno, buonasera, salve, gentile, gentilissimo, gentilissima, caro, cara, egregio, ehi, ehilà, buondì
  filler: ah, oh, e, ma, allora, senti, comunque, cmq, scusa, ps, inoltre, a proposito, quindi, dunque, una cosa|domanda
  title: sig, signor, signora, dott, dottor, dottore, dottoressa, ssa, avv, ing, prof
  you: tu, te, ti, tuo, tua, tuoi, tue, voi, vi, vostro, vostra, lei, suo, sua, hai, sei, vuoi, puoi, vieni, sai, avete, siete
  everyone: a tutti|tutte|entrambi, ragazzi, ragazze, raga, voi due
  each: ognuno, ciascuno, tutti, entrambi, voi due
  anyone: qualcuno, qlcn, uno di voi
  me: mi, me, ci
  writer: io, noi, mio, mia, miei, nostro, nostra, ho, sono
  third: lui, loro, gli
  about: con, a, per, di, da, che, se, o, come, senza, visto, sentito, metto, cc
  spoken_of: è, era, ha, aveva, dice, pensa, vuole, sa, viene, in copia, ed io, e io, mi ha, ci ha
  wh: cosa, quale, quali, qual, quando, quanto, quanta, quanti, quante, dove, dov, chi, come, com, che ora|giorno|ore
  why: perché, xké, xché, come mai
  inverted: hai, avete, sai, vuoi, vieni, ci sei, avresti, posso, possiamo, sei riuscito|riuscita
  can_you: puoi, potresti, può, potrebbe, potete, potreste, riesci, riesce, riusciresti, sarebbe possibile, ti|le dispiace|spiace|scoccia, mi presti|mandi|passi|dai|fai|giri|dici
  please: per favore|piacere|cortesia, cortesemente, gentilmente, prego, preghiamo, chiedo, chiediamo, grato, grata, in anticipo, pls
  tell: fammi|fatemi|facci|fateci|faccia|farmi|farci sapere, dimmi, ditemi, dicci, dica, dirmi, mi dici, conferm*, indic*, comunic*, rispond*, avvis*, scrivimi, aggiornami
  send: manda*, mandi, invia*, invii, gira*, passami, inoltr*, firma*, prest*, dammi, restitu*, pervenire, fornir*
  need: bisogno, serve, servono, servirebbe*, manca, mancano, occorr*, vorrei, volevo, devo, necessit*, piacerebbe, gradirei
  wonder: chiedevo, sapere, capire, conoscere, curios*, speravo, non so se, idea, chiederti, chiederle
  wait: attesa, attend*, aspett*, finché, senza il|la tuo|tua|suo|sua, fermo, ferma, fermi, blocc*, sospeso, appena mi, prima di, per poter, così
  input: risposta, riscontro, decisione, approvazione, via libera, conferma, parere, opinione, feedback, autorizzazione, benestare, disponibilità, sì o no, preferenza, cenno
  decide: prefer*, scegl*, decid*, approv*, vedi tu
  propose: ti|le|vi va|andrebbe, che ne dici|pensi, ci stai, libero, libera, disponibile, propo*, invit*, interess*, va|andrebbe bene
  if: se, qualora, in caso, nel caso, salvo
  or: o, oppure
  chase: novità, notizie, aggiornament*, sollecit*, ancora in attesa, ancora nulla|niente, promemoria, mia ultima|precedente, riporto, torno a
  by: entro, entro il|le|la, prima di|del|della, al più tardi, al massimo, scadenza, non oltre, per
  not: non, nn, no, mai, niente, nulla, nessun, nessuna
  pleasantry: come stai|sta|va|state|butta, tutto bene|ok, tutto a posto, spero che|tu|tutto
  rhetoric: chi l'avrebbe|se|lo, chissà, ci credi, credere, immagin*, indovin*, sai cosa|che, senza di te, sul serio, davvero, perché no, come no, sempre, scherz*, ti rendi, me lo chiedi, ma quanto|che|come|dai, ti pare
  tag: vero, eh, giusto
  courtesy: per qualsiasi|qualunque|ogni|eventuali, esit*, disposizione, hai bisogno, serve altro|qualcosa, pure, un fischio
  enclosed: allegat*, allego, ecco, trova, trovi, di seguito
  thanks: grazie, grz, ringrazio, ringraziamo, mitico
  agree: ok, perfetto, ottimo, va bene, d'accordo, certo, top, benissimo, ricevuto, volentieri, ci sta, segnato
  answer: sì, no, perché, niente, ovvio, semplice, macché, infatti, esatto
  wish: a dopo|presto|domani, ci vediamo, un abbraccio|bacio, baci, buona giornata|serata|fortuna, buon viaggio|weekend, goditi, goditela, divertiti, auguri, complimenti, in bocca, salutami, notte
  feeling: ahah*, haha*, wow, mamma mia, oddio, incredibile, assurdo, pazzesco, che bello|meraviglia, uffa, vabbè, boh
  reported: chiesto, detto, fa, chiede, chiedevi, intitol*
  maybe: forse, magari, probabilmente, circa, credo, tipo, di solito, avrei, non prometto
  retract: lascia|lasci stare|perdere, come non detto, ignor*, non serve più, non importa, fa niente, sbagliato, sbagliata, non era per, era per, per errore, falso allarme, annull*, ritiro, non cercare, non consider*
  solved: trovat*, ritrovat*, risolt*, sistemat*, a posto, alla fine, appena, nel frattempo, da solo|sola
  no_reply: per conoscenza|info|informazione, per tua|sua informazione, non serve|occorre|devi|deve, non è necessario, nessuna azione|risposta, solo per, tanto per
  but: ma, però, comunque, tuttavia, invece
  corrected: file|versione|link|allegato sbagliato|sbagliata|corretto|corretta|giusto|giusta, refuso, volevo dire, intendevo
  defer: non so, non lo so, non saprei, non ne ho, boh, anch'io, anche io|a, stessa domanda, bella domanda, lascio, lo sa, saprà, se ne occupa, per me, da parte mia, solo
  will: ci penso, me ne occupo, ce ne occupiamo, provved*, prometto, promesso, mi impegno, conta su, te lo|la|li|le, glielo, gliela, avrai, avrà, riceverà, seguirà, seguono, sarà mia cura, senz'altro
  deed: mando, mander*, invio, invier*, giro, faccio|farò sapere, chiamo, richiamo, chiamer*, controllo, verifico, guardo, porto, pago, prenoto, ordino, preparo, confermo, aggiorno, scrivo, dico, farò, passo
  sales: aiutiamo, nostri clienti, nostra soluzione|piattaforma, demo, gratis, gratuit*, senza impegno, offert*, sconto, sconti, promo*, approfitt*, risparmi*, 15 minuti, esclusiv*, scopri
  notice: clicca, clicchi, accedi, dall'app, tuo|suo ordine|account|pacco|codice|abbonamento|conto, automatic*, disiscriv*, sondaggio, valuta, gentile cliente

time:
  today: oggi, tra|fra mezz'ora, stasera, stamattina, stanotte, questa sera|mattina, questo|nel pomeriggio, in giornata|serata|mattinata, fine giornata, più tardi, tra|fra poco, subito, dopo pranzo|cena
  tomorrow: domani, domattina, dmn
  overmorrow: dopodomani
  this_week: questa settimana, in settimana, entro la settimana, fine della settimana, prima del weekend
  next_week: prossima settimana, la prossima settimana, settimana prossima, la settimana prossima
  early_next_week: inizio settimana, inizio settimana prossima, inizio della prossima settimana, inizio della settimana prossima, primi della prossima settimana
  weekend: weekend, week end, fine settimana
  next_weekend: prossimo weekend, weekend prossimo, prossimo fine settimana
  month_end: fine mese, fine del mese, la fine del mese, questo mese, entro il mese
  next_month: prossimo mese, mese prossimo
  year_end: fine anno, fine dell'anno
  next: prossimo, prossima
  end_of: fine, fine di
  within: tra, fra, entro, in, nei prossimi, nelle prossime
  the: il, l, del, giorno
  of: di
  which: di, del, della, dal
  clock: mezzogiorno
  at: alle, le, verso le, ore, questo
  hours: minuto, minuti, min, ora, ore
  days: giorno, giorni
  working_days: giorni lavorativi
  weeks: settimana, settimane
  none: lunedì|martedì|mercoledì|giovedì|venerdì|sabato scorso, domenica scorsa
weekdays: [lunedì|lun, martedì, mercoledì|merc, giovedì|giov, venerdì|ven, sabato|sab, domenica]
months: [gennaio|gen, febbraio|feb, marzo, aprile|apr, maggio, giugno, luglio, agosto, settembre|set, ottobre|ott, novembre|nov, dicembre|dic]
numbers: [un|una|uno, "due, un paio di|d", tre|qualche, quattro, cinque, sei, sette, otto, nove, dieci]

news:
  denial: non, mai, nessun, nessuna, nessuno, niente, nulla, senza, quasi
  unreal: se, in caso, nel caso, forse, magari, potrebbe, potremmo, dovrebbe, dovremmo, sarebbe, spero, speriamo, quando, non appena, prima di, pensando, pare, da approvare|firmare|decidere, per evitare
  future: sarà, saranno, verrà, deve essere
  trivial: pranzo, caffè, pizza, sushi, cena, aperitivo, birra, torta, nutella, cornetti, l'invito, ahah*, haha*, scherzo, badge
  choice: ho|abbiamo deciso|scelto|optato, mia|nostra decisione, decisione presa|finale|definitiva, è deciso, deciso, andiamo con, andiamo avanti con, procediamo con, passiamo a|al|alla, chiudiamo, annulliamo, sospendiamo, rinunciamo, rimandiamo, interrompiamo, non rinnoviamo|rinnoveremo|procediamo|procederemo, discorso chiuso, si ferma qui, tagliamo, ci ritiriamo, lasciamo perdere, disdiciamo, restiamo con, non partecipiamo, ultima parola
  sign_off: approvato, approvata, approvati, approvate, approvo, autorizzo, autorizzato, autorizzata, accetto, accettiamo, accettato, accettata, accettati, firmato, firmata, firmati, controfirmato, via libera, mio ok|benestare, mia approvazione|autorizzazione, nulla osta, visto si stampi, proceda|procedi|procedete pure, puoi|potete|può procedere
  herald: annuncio, annunciar*, comunico, comunicar*, comunichiamo, informo, informiamo, lieto|lieta|lieti|felice|orgoglioso di, con piacere, bella|grande|triste notizia, novità, è ufficiale, ufficialmente, a partire, da oggi|lunedì|domani, dal 0, a tutti, cari, gentili, ragazzi, colleghi, care
  change: si unisce, entra, ci lascia|lascerà, lascia, lascerà, ultimo giorno, pensione, nominato, nominata, promosso, promossa, nuovo, nuova, lanciato, lanciamo, online, disponibile, apre, apriamo, aprirà, chiude, chiuderà, trasferiamo, trasferisce, fusione, vinto, aumenta*, diventa, lascio, è attivo|attiva
  escalation: scalato, reclamo formale, diffida, suo|tuo|vostro intervento, di intervenire, mi rivolgo, porto alla sua|vostra|tua attenzione, faccio|fatto escalation, presentato esposto|reclamo, scavalco, che intervenga, alla sua attenzione
  raising: segnalato, segnalo, portato, porto, sottoposto, coinvolto, girato, informato, denunciato
  senior: direzione, direttore, direttrice, amministratore, consiglio, cda, presidente, risorse umane, garante, responsabile, capo, sede, titolare, vertici
  trouble: fuori uso|servizio, è|sono giù|down, incendio, fiamme, fumo, pompieri, vigili del fuoco, ambulanza, pronto soccorso, fuga di, perdita d|di, allagato, allagata, allagando, allagamento, hackerato, hackerata, violato, ransomware, attacco informatico, accesso abusivo, furto, ladri, ferito, ferita, svenuto, svenuta, evacu*, blackout, senza corrente, incidente grave, un incidente, scomparso, scomparsa, fraudolent*, produzione|linea è ferma, sito giù, chiamato il 0, non respira, crollato, crollata, odore di gas, intossica*, in ospedale
  failure: guasto, guasta, rotto, rotta, errore, errori, bloccato, bloccata, bloccati, fermo, ferma, non funziona|funzionano|risponde|parte|va|trovo, non riesce|riescono|riusciamo, irraggiungibile, rubato, respinto, respinti, emergenza, incidente, minaccia, offline, caduto, caduta, giù, perso, persi, criptati
  stakes: produzione, clienti, pazienti, paziente, tutti, tutte, tutto il, tutta la, nessuno, nessun, urgente, subito, immediatamente, da stamattina|ieri, ordini, pagamenti, stipendi, server, casse, cella, camion, dogana, chiamami, ascensore, sito, negozio, magazzino, merce, dati, conto, gradi, consegne
  harmless: esercitazione, prova di, simulazione, programmata, programmato, prevista, manutenzione, post mortem, anno|mese scorso, corso, formazione, modulo, preventivo, assicurazione, senza fretta, non è urgente
  over: risolto, risolta, ripristinato, ripristinata, riparato, riparata, sistemato, sistemata, rientrato, rientrata, ripartito, ripartita, tornato, tornata, ora funziona|funzionano, di nuovo online|operativo, falso allarme, cessato allarme, tutto ok|bene, tutto a posto, sta bene, trovato, trovata, spento, sotto controllo, sbloccato, sbloccata
  again: di nuovo, ancora, nuovamente, continua, peggio
  blocked: bloccato, bloccata, bloccati, bloccate, blocco, blocca, fermo, ferma, fermi, in stallo, arenato, in sospeso, non possiamo|posso|riesco andare|procedere|proseguire
  unable: non posso|possiamo|può|riesco|riusciamo, non si può, impossibile
  pending: finché, fino a, senza, aspetto, aspettiamo, aspettando, in attesa
  settled: deciso, decidiamo, stabilito, approvato, siamo tutti d'accordo, restiamo così, andiamo con, unanimità, la decisione è
  reversal: dimenticate|dimentica, come non detto, ritiro tutto, cambiato idea, ripensandoci
  task: puoi, potresti, dovresti, devi, mi prepari|mandi|fai|giri, ci pensi tu, te ne occupi, occupati, ho bisogno che, mi serve|servirebbe|servono, ricordati, conto su, per favore, mandami
  on_the_spot: mi|ci senti|sentite, schermo, microfono, muto, più forte, ripetere, iniziare, cominciare, spiegarci, dirci, raccontarci, in chat, un attimo|secondo
  answered: grazie per la risposta|spiegazione|conferma, grazie per la tua|sua risposta, grazie della risposta|conferma, grazie per aver risposto|confermato, grazie per il chiarimento|riscontro
  delivered: in allegato, allego, ecco, come promesso, ho inviato|mandato|pagato|prenotato|firmato, appena inviato|mandato|pagato
