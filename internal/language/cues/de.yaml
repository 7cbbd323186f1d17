# German cues. en.yaml says what the lists and their form mean.

common: der, die, das, den, dem, ein, eine, einen, und, ist, es, nicht, mit, für, auf, im, in, zu, zum, zur, von, vom, am, an, auch, noch, schon, so, dass, sind, war, hat, habe, hab, bin, wird, mal, dann, da, bei, nach, aus, sehr, gut, alles, um, jetzt

cues:
  greeting: hallo, hi, hey, moin, servus, grüezi, liebe, lieber, guten tag|morgen|abend, sehr geehrte|geehrter, huhu, grüß dich|gott
  filler: ach, ah, oh, und, aber, also, übrigens, sag mal, sorry, ps, außerdem, na, kurze frage, noch was, ach ja|so
  title: herr, herrn, frau, dr, prof
  you: du, dir, dich, dein, deine, deinen, deinem, deiner, ihr, euch, euer, eure, sie, ihnen, ihre, ihren, ihrer
  everyone: zusammen, ihr beiden|beide|zwei|alle, leute, liebe alle|kollegen, an alle
  each: jeder, jede, alle, ihr beide|beiden
  anyone: jemand, irgendwer, wer von, einer von
  me: mir, mich, uns
  writer: ich, wir, mein, meine, meinen, unser, unsere
  third: er, ihm, ihn, sein, seine
  about: mit, an, für, von, bei, zu, dass, ob, wenn, oder, wie, ohne, laut, hat, ist, die, den, das, frag, cc
  spoken_of: ist, war, hat, hatte, sagt, sagte, meint, meinte, will, weiß, kommt, in kopie|cc, und ich, wird, gesehen, gefragt, schon
  wh: was, wann, wo, wer, wen, wem, wie, welche*, wieviel*, wohin, woher, womit, wofür
  why: warum, wieso, weshalb
  inverted: hast|bist|kommst|willst|magst|weißt|hättest|wärst|brauchst|machst|gehst|fährst du, haben|sind|möchten|wollen|hätten|wissen|wären sie, habt|seid|kommt|wollt ihr, haste, biste, soll|kann|darf|sollen|können|wollen ich|wir, gibt|geht|passt|ginge es|das|dir, gibts
  can_you: kannst|könntest|würdest du, können|könnten|würden sie, könnt|könntet ihr, kannste, wäre es möglich, ok|okay wenn, was dagegen
  please: bitte, bitten, dankbar, im voraus, schon mal, wäre nett|super|toll|lieb, sei so
  tell: bescheid, sag|sagt|sagen|gib|gebt|schreib|schreibt mir|uns, teilen|geben|nennen|sagen sie, mitteil*, mitzuteil*, bestätig*, meld|melde dich, melden sie, lass|lassen mich|sie|uns, antwort*, rückmeld*
  send: schick, schicken, schickst, sende, senden, zusend*, zukommen, unterschr*, prüfen, leihen, ausleihen, übermitt*, zurückschick*
  need: brauch*, bräucht*, benötig*, fehlt, fehlen, muss, müsste, hätte gern|gerne, würde gern|gerne, möchte
  wonder: frage mich, wollte fragen|nachfragen|hören, wissen, interessieren, neugierig, gehofft, ahnung, nachfragen
  wait: warte*, solange, ohne deine|ihre|dein|ihr, sobald du|sie, bevor ich|wir, damit ich|wir, steht aus, hängt, erst wenn
  input: antwort, rückmeldung, entscheidung, freigabe, zusage, zustimmung, grünes licht, bestätigung, meinung, einschätzung, feedback, ja oder nein, go, unterschrift, terminvorschl*
  decide: lieber, bevorzug*, entscheid*, wähl*, aussuchen, deine|ihre wahl, freigeben
  propose: lust, bock, wie wäre|wärs|wär, passt, passen, zeit, dabei, vorschlag*, anbieten, einlad*, interesse
  if: ob, wenn, falls, sollte, sollten, sofern
  or: oder, entweder
  chase: neues, neuigkeiten, nachhak*, erinner*, immer noch, noch keine|nichts, meine letzte|mail, stand, nochmal hoch
  by: bis, bis zum|spätestens, spätestens, vor, frist, deadline
  not: nicht, nich, kein, keine, keinen, nie, nichts, nix, nein
  pleasantry: wie geht|gehts|läufts|läuft, alles gut|klar|fit, ich hoffe, schönes wochenende gehabt
  rhetoric: wer hätte|weiß|braucht, gedacht, glauben, glaubst, stell dir, rate mal, weißt du was, ohne dich|sie, ernsthaft, im ernst, dein ernst, warum nicht, immer, denn bitte, eigentlich, zu fassen, was will man
  tag: gell, ne, nicht wahr, wa
  courtesy: bei fragen|rückfragen|bedarf|problemen, für rückfragen|fragen, zur verfügung, jederzeit, zögern, was brauchst|ist, gerne melden, einfach melden
  enclosed: anbei, anhang, beigefügt, hier ist|sind, beachten, finden sie, erhalten sie
  thanks: danke, dank, dankeschön, merci, thx
  agree: ok, okay, ja, jo, jap, klar, alles klar, perfekt, super, prima, top, gerne, einverstanden, geht klar, notiert, cool, abgemacht
  answer: ja, nein, nö, nee, weil, genau, natürlich, nichts, ganz einfach, eben
  wish: bis dann|bald|gleich|später, viel spaß|glück|erfolg, gute fahrt|reise|nacht|besserung, schönen, genieß*, glückwunsch, grüß*, pass auf, schlaf gut
  feeling: haha*, lol, wow, krass, wahnsinn, unglaublich, mega, boah, omg, süß, geil, typisch, naja, egal
  reported: fragte, gefragt, sagte, gesagt, meinte, fragt, heißt, titel
  maybe: vielleicht, vllt, eventuell, evtl, wahrscheinlich, wohl, ungefähr, glaub, hoffentlich, normalerweise, nichts versprechen
  retract: erledigt, erübrigt, vergiss, vergessen sie, ignorier*, nicht mehr, falscher chat|verteiler|empfänger, falsche gruppe|person, nicht für dich, versehen*, fehlalarm, hinfällig, gegenstandslos, schon gut, entwarnung, ziehe
  solved: gefunden, geklärt, gelöst, aufgetaucht, inzwischen, mittlerweile, selbst, selber, hinbekommen, gerade, doch
  no_reply: zur info|information|kenntnis|kenntnisnahme, fyi, nichts tun|weiter, nicht nötig|erforderlich|antworten, für ihre|deine unterlagen, kein handlungsbedarf, nur damit
  but: aber, trotzdem, allerdings, jedoch, weiterhin, dafür
  corrected: falsche datei|version|zahlen, falscher anhang|link, richtige version|datei, korrigiert*, tippfehler, ich meinte
  defer: keine ahnung, weiß ich nicht, weiß nicht, nicht sicher, ich auch, mich auch, gute frage, überlasse, weiß das, müsste, zuständig, bei|von mir, meinerseits, nur
  will: ich werde, wir werden, werde ich, kümmer*, versprochen, verspreche, mach|mache ich, übernehm*, bekommst, bekommen sie, kriegst, folgt, folgen, verlass dich
  deed: schick|schicke|sende|bring|bringe|ruf|rufe|schau|schaue|prüfe|meld|melde|überweise|überweis|bestelle|buche|kläre ich, ich schick|schicke|sende|bring|bringe|ruf|rufe|schau|schaue|prüfe|meld|melde|überweise|überweis|bestelle|buche|kläre|frage|frag|gebe|sag, melde mich, reiche
  sales: wir helfen|unterstützen, unsere kunden|lösung|plattform, demo, kostenlos*, unverbindlich*, rabatt*, aktion, sichern, sparen, 15 minuten, exklusiv*, leads, unternehmen wie
  notice: klicken, klicke, einloggen, der app, ihre|deine bestellung|sendung|rechnung, ihr|dein konto|paket|code|abo, automatisch*, abmelden, abbestellen, umfrage, bewerten

time:
  today: heute, heut, in einer halben stunde, heute morgen, gleich, nachher, sofort, feierabend, nach der mittagspause, nach dem mittagessen|essen
  tomorrow: morgen, mrgn
  overmorrow: übermorgen
  this_week: diese|dieser woche, ende der woche, im laufe der woche, vor dem wochenende
  next_week: nächste|nächster|nächsten|kommende|kommenden|kommender woche, ende nächster woche
  early_next_week: anfang nächster|kommender|der woche, anfang der nächsten|kommenden woche
  weekend: wochenende, am|dieses|übers|zum wochenende|we
  next_weekend: nächstes|nächsten wochenende
  month_end: monatsende, ende des monats, ende monat, diesen monat
  next_month: nächsten|kommenden monat
  year_end: jahresende, ende des jahres
  next: nächsten, nächster
  end_of: ende
  within: in, innerhalb, innerhalb von, binnen, in den nächsten
  the: am, zum, dem, den
  of: des
  which: vom, von, seit, über
  for: für
  clock: uhr, mittag
  at: um, am, gegen, diesen, kommenden
  hours: minute, minuten, min, stunde, stunden
  days: tag, tagen, tage
  working_days: werktagen|arbeitstagen
  weeks: woche, wochen
  none: guten|am|jeden morgen, letzten|vergangenen|jeden montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag
weekdays: [montag|montagmorgen|montagabend, dienstag|dienstagmorgen|dienstagabend, mittwoch|mittwochmorgen|mittwochabend, donnerstag|donnerstagmorgen|donnerstagabend, freitag|freitagmorgen|freitagmittag|freitagabend, samstag|sonnabend|samstagmorgen|samstagabend, sonntag|sonntagabend]
months: [januar|jänner|jan, februar|feb, märz, april|apr, mai, juni, juli, august|aug, september|sept, oktober|okt, november|nov, dezember|dez]
numbers: [einer|einem|eines, zwei, "drei, ein paar", vier, fünf, sechs, sieben, acht, neun, zehn]

news:
  denial: nicht, nichts, nie, kein, keine, keinen, keiner, ohne, niemand, fast
  unreal: wenn, falls, ob, sobald, bevor, vielleicht, eventuell, könnte, könnten, sollte, sollten, würde, würden, wäre, hoffe, hoffentlich, überlege, wohl, angeblich, muss noch, werden muss, vermeiden
  future: wird, werden, soll
  trivial: mittagessen, mittag, kaffee, pizza, sushi, döner, abendessen, bier, kuchen, kekse, die einladung, haha*, lol, scherz, bildschirm, paket
  choice: entschieden, beschlossen, entschlossen, meine|unsere entscheidung, entscheidung steht|ist, ich entscheide, wir stoppen|beenden|kündigen|verschieben|streichen|wechseln|verzichten|steigen, wir gehen mit, wir bleiben bei, wir verlängern nicht, nicht verlängern, vom tisch, den zuschlag, wird gestoppt|eingestellt|gestrichen, wir nehmen das|den angebot, wir machen nicht|zu, wir steigen aus, wir schließen, wir setzen auf, dabei bleibt es, mein letztes wort, wir bleiben, streichen wir, wir holen
  sign_off: freigegeben, genehmigt, bewilligt, abgenommen, unterschrieben, unterzeichnet, gegengezeichnet, abgezeichnet, akzeptiert, angenommen, hiermit, meine freigabe|zustimmung|genehmigung, mein ok|okay|go|einverständnis, grünes licht, freigabe erteilt, ich genehmige|akzeptiere, stimme zu, ich stimme, kann raus, kann in den druck
  herald: bekannt geben, bekanntgeben, mitteilen, mitzuteilen, informieren, freue mich, freuen uns, neuigkeit*, gute nachricht|nachrichten, offiziell, ab sofort|dem|heute|montag, ab 0, zum 0, seit heute, liebe kunden|kolleginnen|kollegen|alle|eltern|mitglieder|gäste, liebes team, hallo zusammen, leute, liebe patientinnen|patienten|kundinnen, an alle, ab januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember
  change: verstärkt, verlässt, verlassen, letzter tag|arbeitstag, ruhestand, übernimmt, ernannt, befördert, neue, neuer, neuen, live, online, gestartet, eröffnen, eröffnet, schließt, schließen, ziehen, umzug, fusion*, übernommen, gewonnen, steigen, erhöhen, geöffnet, öffnen, öffnet, fängt, wechselt, gilt, gelten, heißen, kurzarbeit
  escalation: eskaliere, eskaliert, formelle|offizielle beschwerde, wende ich mich, wende mich, ihr|dein eingreifen, greifen sie ein, einzugreifen, einschreiten, eingeschaltet, nach oben, schalten sie sich ein, an sie als, sie als aufsichtsbehörde
  raising: gemeldet, weitergegeben, weitergeleitet, informiert, vorgelegt, getragen, melde, gegeben
  senior: geschäftsführung, geschäftsführer, geschäftsführerin, geschäftsleitung, vorstand, bereichsleitung, leitung, personalabteilung, betriebsrat, aufsicht, chef, chefin, ombudsmann, zentrale, behörde
  trouble: ausgefallen, totalausfall, stromausfall, ist|sind down, brennt, brand, feuer, rauch, feuerwehr, notarzt, krankenwagen, rettungswagen, notaufnahme, wasserrohrbruch, rohrbruch, wasserschaden, unter wasser, überflutet, gasgeruch, gasleck, gehackt, trojaner, ransomware, cyberangriff, datenleck, eingebrochen, einbruch, verletzt, bewusstlos, evakuier*, geräumt, produktion|band|linie|anlage steht, großstörung, ein|einen unfall, vermisst, rückruf, eskaliere, 0 gerufen, atmet nicht, eingestürzt, gestürzt, krankenhaus, ist|sind offline
  failure: ausfall, störung, gestört, defekt, kaputt, fehler, abgestürzt, nicht erreichbar, geht|gehen|funktioniert|läuft nicht, geht nichts, blockiert, steckt, hängt, gesperrt, verschlüsselt, gestohlen, abgelehnt, notfall, vorfall, droht, offline, stillstand
  stakes: produktion, kunden, patienten, alle, alles, allen, gesamte, ganze, niemand, keiner, dringend, sofort, seit, bestellungen, zahlungen, gehälter, server, kassen, kühlhaus, kühlung, lkw, zoll, ruf, rufen, shop, lager, ware, daten, konto, halle, grad, lieferung
  harmless: übung, brandschutzübung, probealarm, simulation, geplant, geplante, wartung, post mortem, letztes jahr, letzten monat, schulung, kurs, formular, angebot, versicherung, nicht dringend, keine eile
  over: behoben, gelöst, repariert, wiederhergestellt, erledigt, läuft|laufen|geht|gehen|funktioniert|funktionieren wieder, wieder da|online|erreichbar|normal, entwarnung, fehlalarm, falscher alarm, alles gut|ok, in ordnung, gefunden, gelöscht, unter kontrolle, wohlauf, freigegeben
  again: schon wieder, immer noch, erneut, weiterhin, noch nicht, schlimmer
  blocked: blockiert, blocker, hängt, hängen, stockt, steckt fest, stecken fest, auf eis, steht still, stillstand, nicht weiter, ausgebremst, geht gar nichts, geht nichts
  unable: kann|können nicht|nichts, kann|können ich|wir nicht|nichts
  pending: solange, bis, ohne, warte, warten, fehlt, fehlen
  settled: beschlossen, entschieden, abgemacht, vereinbart, einstimmig, die entscheidung, sind uns einig, halten wir fest, dann machen|nehmen wir, steht fest
  reversal: vergesst|vergiss das, streicht|streich das, nehme das zurück, kommando zurück, doch nicht, umentschieden
  task: kannst|könntest|würdest du, können|könnten sie, von dir, übernimmst, kümmerst, kümmer dich, denk dran|daran, bitte, du musst|müsstest, brauche, bräuchte, deine aufgabe
  on_the_spot: hörst, hört, hören, bildschirm, mikro, stumm, lauter, wiederholen, anfangen, kurz erklären|sagen|erzählen|zusammenfassen, den chat, moment, sekunde
  answered: danke|dank für die|deine|ihre antwort|antworten|rückmeldung|erklärung|auskunft|bestätigung, danke|dank für die|deine|ihre schnelle|ausführliche
  delivered: anbei, im anhang, angehängt, hier ist|sind, wie versprochen, habe geschickt|gesendet|bezahlt|überwiesen, ist raus|erledigt|bezahlt
