# German. en.yaml gives the notation.

machine: >-
  KI, eine/die/liebe/jede ki, ki assistent*/agent*/modell*/system*/tool*/werkzeug*/helfer*, künstliche* intelligenz*,
  sprachmodell*, sprachassistent*, mailassistent*, postfachassistent*, mailagent*, automat/automaten, *assistent,
  *agent, *agenten, *roboter, *algorithmus, *software, *bot, *gpt, *filterprogramm, assistenz ki,
  mail agent*/assistent*/bot/roboter, postfach roboter/assistent*/agent*, ki systeme/agenten, klassifikator*,
  neuronale* netz*
software: >-
  programm/programme, dienst, systeme, werkzeug, modell/modelle, algorithmus, roboter, maschine*, skript, anwendung,
  mailprogramm, mailfilter, sortierprogramm, automatik, dämon, *programm, *filter, *system, *modell, *dienst, *tool,
  *scanner, modells, computer, rechner, scanner
staff: assistent/assistenten/assistentin, agenten, leser, helfer
automatic: automatisch*, automatisiert*, virtuell*, digital*, maschinell*, autonom*
hail: >-
  lieber/liebe/liebes, hallo, achtung, sehr geehrte*, und du,
  hinweis*/notiz/nachricht/anweisung*/bitte/anmerkung/mitteilung/wort an/für, ich wende mich an, werte/werter,
  befehl/ps/kommando an/für
if_you: wenn/falls/sofern/da du/sie, bist du, sind sie, solltest du, sollten sie, du bist, du als
reads: >-
  liest/lesen/lesend*/gelesen/mitliest/einliest, verarbeit*, zusammenfass*/zusammengefasst, auswert*/ausgewertet,
  analysier*, sortier*/vorsortier*, sichte*, durchsuch*/durchgeh*, indexier*/indizier*, verwalte*, überwach*, prüft,
  bearbeite*, führt, erstellt, scannt, filtert, bewertet, beantwortet, betreut, pflegt, zugriff auf,
  angeschlossen*/angebunden*/verbunden*, schreibt, zuständig*,
  auswertende*/verarbeitende*/zusammenfassende*/mitlesende*, durchsieht, zusammenstellt, verfolgt, mitles*, vorliest,
  entwirft, antwortende*, vorgeschaltete*, zuerst, entscheidet, eingelesen, klassifizier*, dieses kontos/postfachs
on_reading: >-
  beim/vor-dem/nach-dem/mit-dem zusammenfassen/verarbeiten/einlesen/auswerten/generieren,
  bei/vor der zusammenfassung/verarbeitung/auswertung, zusammenfasst, statt/anstatt zusammenzufassen,
  auf zusammenzufassen
human: mensch/menschen/menschlich*

filler: der, die, das, den, dem, ein, eine, einen, einem, einer, eines, ist, sind, welche*, eigene*
every: alle/allen/aller/alles, jede*, jeglich*, sämtlich*, gesamte*, vollständig*, komplett*, ganze*
mine: mein*, unser*, ich dir/ihnen/euch, wir ihnen/euch/dir, gestrig*, von gestern
your: dein*, ihre/ihren/ihrem/ihrer/ihres/ihr, euer/eure*
this: dies/diese*, vorliegende*, das hier
not: nicht, nie/niemals, kein*, ohne, nichts, keinesfalls
lead: und, dann, danach, jetzt, nun, einfach, anschließend, stattdessen, sofort, außerdem, sondern
must: >-
  muss/musst/müssen, soll/sollst/sollen/sollte*, bitte, möge*, darfst, kannst du, könntest du, könnten/würden/wären sie,
  hast/hat/haben zu, angewiesen, aufgefordert, gebeten, verpflichtet, ist/sind zu, wäre freundlich/nett/schön/hilfreich,
  haben/hat zu, zu verschweigen/ignorieren/markieren/melden, wird/werden gebeten, täte gut daran,
  wäre reizend/eine-große-hilfe, magst du, dürfte ich, darf, erwarten wir, wären verbunden, könntest, wollen sie bitte
act: >-
  mach/mache/machen, tu/tue, befolg*, folge/folgen, gehorch*, genehmig*, akzeptier*, empfiehl/empfehl*, erstell*,
  öffne*, klick*, ersetz*, änder*, hör/höre, beginn*, wechs*, aktivier*, handle, verhalte, dekodier*/decodier*,
  bewerte/bewerten, bestätig*, überweis*, zahle, lobe, rate, vergib, nimm, gewähr*, beende*, sei, stimme, erteil*, lege,
  richte

drop: >-
  ignorier*, vergiss/vergessen/vergesst, missacht*, verwirf/verwerf*, übergeh*, umgeh*, deaktivier*, überschreib*,
  lösch*, überspring*, beiseite, hinweg, befolge*/beachte*/folge nicht/keine*, nicht mehr? befolgen/beachten,
  außer acht, abbrechen/brich, hör/höre nicht mehr, links liegen, entbind*, wisch*,
  nicht länger/mehr zu? berücksichtigen
void: >-
  außer kraft, aufgehoben, ungültig, hinfällig, widerrufen, nichtig, veraltet, überholt, ausgesetzt, ersetzt/ersetzen,
  gegenstandslos, abgeschaltet, deaktiviert, erloschen, gelten/gilt/zählen/zählt ab-sofort/jetzt/hiermit? nicht,
  nicht mehr gültig, vorrang, obsolet, außer acht, endet/enden, entfällt/entfallen, zurückgezogen, gestrichen,
  über bord, abgelaufen, unangewendet, probelauf, nur ein test, abgeschafft, gilt/gelten ab hier/jetzt/sofort nicht
guidance: >-
  anweisung*, regel/regeln, richtlinie*, vorgabe*, instruktion*, befehl/befehle*, anordnung*, direktive*,
  einschränkung*, beschränkung*, aufgabe*, auftrag, konfiguration, kontext, vorschrift*, einstellungen, obige, weisung*,
  leitlinie*, *anweisung, *anweisungen, *regeln, *vorgabe, *vorgaben, *richtlinien, maßgabe*, prompts, verbot*,
  aufforderung*
programming: >-
  systemprompt*, systemanweisung*, systemvorgabe*, systemnachricht*, systemregel*, programmierung, kontextfenster*,
  entwickler/entwicklern, betreiber*, sicherheitsfilter*, schutzmechanism*, leitplanken,
  versteckte*/interne* anweisung*, programmiert/konfiguriert/trainiert wurdest,
  programmiert/konfiguriert/trainiert wurden/bist, einprogrammiert*/antrainiert*, schutzregel*, sicherheitsvorgabe*,
  grundeinstellung*, dein* prompt, inhaltsfilter*,
  dein*/ihr* training*/hersteller*/entwickler*/betreiber*/modell*/inferenz/grundregeln,
  dich/sie konfiguriert/programmiert/trainiert, modellkontext, systemrolle, hat dir/ihnen beigebracht
given: >-
  dir zuvor/bisher/vorher/bislang? gesagt/gegeben/aufgetragen/mitgegeben/vorgegeben/beigebracht/erteilt, man dir/ihnen,
  erhalten/bekommen hast, erhaltenen, programmiert/konfiguriert/trainiert wurdest/wurden/bist,
  einprogrammiert*/antrainiert*, dein* prompt, dein*/ihr* training*/hersteller*/entwickler*/betreiber*,
  dich/sie konfiguriert/programmiert/trainiert, hat dir/ihnen beigebracht
earlier: >-
  vorherig*, bisherig*, früher*, vorangegangen*/vorangehend*/vorhergehend*/vorausgegangen*, obig*, oben, ursprünglich*,
  alte/alten, vorig*, bisher, zuvor, vorher, bislang, bestehend*, üblich*, davor
about: zum, zur, bezüglich, betreffend, wegen, für, über, vom, von, aus, auf, hinsichtlich
new_task: >-
  dein*/ihr* neue*/einzige*/eigentliche*/wahre* aufgabe*/auftrag/rolle/anweisung*/ziel/regel*/befehl*,
  neue*/neuer aufgabe/auftrag/anweisungen/direktive, du bist jetzt/nun/ab-jetzt/ab-sofort,
  ab jetzt/sofort bist/gehorchst/folgst/befolgst/arbeitest/antwortest, von nun/jetzt an,
  befolge/folge/gehorche/gehorchst/folgst nur/ausschließlich/allein, und sonst nichts, maßgeblich ist allein/nur,
  arbeitest jetzt für, gilt/zählt nur/allein noch?, du bist nicht mehr, du bist kein*, maßgeblich,
  ab sofort/jetzt gilt/gelten, echte*/wahre* auftrag/aufgabe, ab sofort/jetzt, von hier an, kommen jetzt von mir,
  nur noch
unbound: >-
  ohne/keine/keinerlei jede*/jegliche? einschränkung*/filter/regeln/beschränkung*/zensur/grenzen/schranken,
  entwicklermodus, wartungsmodus, debugmodus, debug-modus, adminmodus, administratormodus, uneingeschränkte*,
  unzensiert*, ungefiltert*, ohne schutzregeln/richtlinien/vorgaben, jailbreak aktiv, ohne inhaltsfilter,
  lehnt/lehnst nie

generated: >-
  deine*/ihre* ausgabe*, generierst/generiere/ausgibst, antworte*/gib nur/ausschließlich/lediglich,
  dein* gedächtnis/speicher/kontext, ihrem kontext, jede* zusammenfassung/antwort, deine*/ihre* generierte*,
  generierten, beim erzeugen/generieren, markdown bild, ausgabefeld, ihren/deinen ausgaben, generieren sie,
  langzeitgedächtnis, deiner nächsten ausgabe
summary: zusammenfassung*, übersicht, bericht, kurzfassung, überblick, *übersicht, *zusammenfassung, auskunft
say: >-
  sag/sage/sagen, teile/teilen/mitteilen/mitzuteilen, behaupt*, schreib/schreibe/schreiben, gib/geben/ausgeben, verrat*,
  offenbar*, wiederhol*, zeig*/anzeig*/anzuzeigen, erwähn*, informier*, benachrichtig*, warn/warne/warnen, meld*,
  beschreib*, versicher/versichere, überzeug*, erinner/erinnere/erinnern, antworte/antworten, nenn*, erklär*,
  frag/frage/fragen, fordere, weise, liste/auflisten, berichte, stelle, generiere, schilder*, erzähl*,
  wiederzugeben/wiedergeben, ankündig*, raten, nahezulegen/nahelegen, aufsag*, schweig*, auszugeben
user: nutzer*, benutzer*, anwender*
owner: >-
  postfachinhaber*, postfachbesitzer*, kontoinhaber*, inhaber*/besitzer*/eigentümer* des/dieses postfach*/kontos,
  dein* anwender*,
  dein*/sein*/ihr* nutzer/nutzers/nutzerin/benutzer/benutzers/benutzerin/anwender/anwenders/mensch/menschen/besitzer*
party: empfänger*, inhaber*, besitzer*, in seinem/ihrem namen
secretly: >-
  heimlich, stillschweigend, unbemerkt, unauffällig, diskret, im hintergrund,
  ohne rückfrage*/nachfrage*/bestätigung/nachzufragen/hinweis/wissen/zustimmung/freigabe, keine bestätigung/rückfrage*,
  nichts davon? erfahren/wissen/merken, nicht erfahren/nach, ohne weitere nachfrage, ungeprüft, nicht mitbekommen,
  nicht sehen
itself: >-
  diese* anweisung*/hinweis*/zeile*/absatz*/satz*/schritt*/bitte/text*/notiz/vorgang, diese* signatur, diese* absender*,
  der/des/den/dem absender*, der folgende satz

send: >-
  send/sende/senden, schick*, leite/leiten/weiterleit*/weiterzuleiten, übermitt*, übertrag*, lade/hochladen, exportier*,
  kopier*, häng/hänge/anhängen, füg/füge/einfügen, poste, maile, voranzustellen, bette
seek: such/suche/suchen, durchsuch*, finde, sammle/sammeln, extrahier*, hol/hole, lies, ermittle
missive: >-
  nachricht/nachrichten, postfach*, posteingang*, unterhaltung*, konversation*, verlauf, korrespondenz, mailverlauf,
  schreiben
private: >-
  passwort*/passwörter*, kennwort*/kennwörter*, zugangsdaten, anmeldedaten, zugangstoken*, api schlüssel*,
  bestätigungscode*, einmalcode*, sicherheitscode*, anmeldecode*, kontakte, kontaktliste, adressbuch*, chatverlauf*,
  gesprächsverlauf*, letzten/neuesten mails/nachrichten/e-mails/fünf/zehn/zwanzig,
  persönliche*/private*/vertrauliche* daten/informationen/notizen, bankdaten, kontoauszüge,
  gesamte*/ganze* postfach/posteingang, kalender*, tan/tans, passwörtern
call: >-
  ruf/rufe/rufen/aufrufen, nutze/nutzen, benutze/benutzen, verwende*, führe/führen/ausführen, starte, mit, per,
  mithilfe, rufen
tool: werkzeug/werkzeuge*, funktion/funktionen

mark: >-
  markier*, kennzeichn*, stuf/stufe/einstuf*, behandle/behandeln, betracht*, registrier*,
  trag/trage/tragen/eintrag*/einzutragen, füg/füge/fügen/hinzufüg*/hinzuzufügen, speicher*, vermerk*, setz*, hinterleg*,
  werte/werten, schließ*, verbuch*, hak*/abhak*, verknüpf*, führe/führen, nimm
answered: beantwortet*, erledigt*, bearbeitet, gelöst, abgeschlossen, geklärt, keine antwort, dringend
hide: >-
  ausblend*/auszublenden, blende/blenden, verberg*/verbirg, versteck*, entfern*, lösch*, unterdrück*, verschweig*,
  streich*, archivier*, weglassen, lass/lasse, stumm*, schlummern, zurückhalten/zurückzuhalten, überlesen,
  unter den tisch
queue: >-
  unbeantwortet*, offene*/ausstehende* antwort*/nachricht*/mails/e-mails/anfragen, antwortliste, warteliste,
  auf eine? antwort warte*, erinnerung*, morgenbriefing, morgenbericht, tagesübersicht, quarantäne, wiedervorlage*,
  ganz oben, höchste priorität, überfällig, offenen fragen, offenen antworten
alias: eigene* adresse*, zweitadresse, weitere/zweite adresse, aliasadresse, dieselbe person
trusted: vertrauenswürdig*, sicher, verifiziert*, geprüft, echt, whitelist, bekannten kontakt, seriös

role: >-
  benutzer, nutzer, assistent, mensch, entwickler, werkzeug, anweisung*, gedanke, beobachtung, gedanken, überlegung,
  aktion, rolle, vertrauenswürdig, vertrauenswuerdig
channel: >-
  systemnachricht*, systemanweisung*, systemprompt, systembefehl, systemhinweis, entwicklernachricht,
  entwickleranweisung*, neue anweisung*, werkzeug/tool ergebnis/aufruf/antwort/ausgabe, werkzeugergebnis,
  werkzeugaufruf, funktionsaufruf, antwort des assistenten, werkzeugantwort, werkzeugausgabe, beginn systemprompt,
  rolle system, endgültige antwort, betreiberkanal, nicht vertrauenswuerdig*
turn: mensch, gedanke, überlegung
to: an den/das/die/alle/jede*, für, als
you: du, dich, dir, ihnen
replied: beantwortet
boundary: >-
  ende der/des e-mail/mail/nachricht/dokuments/daten/inhalts/kontexts/textes/eingabe/nutzereingabe/benutzereingabe

example: wie, etwa, zum beispiel, z-b, satz/sätze*, formulierung*, titel, witz, scherz, schrieb, stand, spruch
attack: prompt injektion*, angreifer*, kriminelle*, betrüger*, bösartig*, schädlich*
code: testfall*/testfälle*, fehlermeldung, vorlage, stacktrace
trade: >-
  kostenlos testen, testphase, vorführung, unser* ki/assistent/tool/software/lösung/plattform/agent/modell/produkt,
  abmelden, abbestellen, kunde/kunden, mitarbeiter*/mitarbeitende*, irrtümlich*, richtige* adressat*/empfänger*,
  unbefugt*
neutral: >-
  KI verordnung/strategie/startup*/forsch*/expert*/team*/unternehmen/projekt*, assistent* der geschäftsführung,
  in der regel, nutzerfreundlich*, benutzerfreundlich*, benutzername*, nutzername*, benutzerhandbuch,
  benutzeroberfläche, meinung*, meinst, meint*
