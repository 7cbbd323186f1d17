# French cues. en.yaml says what the lists and their form mean.

common: le, la, les, un, une, des, du, de, et, est, c, ce, ça, pour, pas, que, qui, dans, sur, avec, au, aux, en, à, y, il, j, d, l, qu, n, mais, très, bien, tout, plus, sont, suis, ai, été, fait, cette, chez, aussi, trop, pr, bon, bonne

cues:
  greeting: bonjour, bonsoir, salut, coucou, cher, chère, chers, slt, cc, bjr, hello, allô
  filler: ah, oh, alors, et, mais, au fait, sinon, bon, donc, du coup, dis, ps, désolé, désolée, pardon, enfin, par ailleurs, bref, eh, petite question, d'ailleurs
  title: m, mme, monsieur, madame, maître, docteur, dr
  you: tu, te, t, toi, ton, ta, tes, vous, votre, vos, vs
  everyone: à tous|toutes, tout le monde, vous deux|tous, les amis|gars|filles, chers collègues
  each: chacun, chacune, tout le monde, vous deux|tous, tous les deux
  anyone: quelqu'un, qqn, qn, l'un de vous
  me: me, m, moi, nous
  writer: je, j, on, nous, mon, ma, mes, notre, nos
  third: il, elle, ils, elles, lui, leur, son, sa, ses
  about: avec, à, pour, de, par, chez, que, si, ou, comme, sans, vu, voir, mets, appelé, appeler, invité, quand, cc
  spoken_of: est, était, a, avait, dit, pense, veut, sait, m'a, nous a, va, vient, en copie, et moi, devrait, pourra
  wh: quoi, quel, quelle, quels, quelles, quand, combien, comment, lequel, laquelle, lesquels, où, qu'est, cmb, koi
  why: pourquoi, pk, pq, pkoi
  inverted: est ce que|qu, as|es|peux|veux|sais|aurais|serais tu, avez|êtes|savez|auriez|seriez|souhaitez|voulez vous, y a t il, est|faut|serait il, puis|dois je
  can_you: peux|pourrais tu, pouvez|pourriez vous, tu peux|pourrais|pe, vous pouvez|pourriez, possible de|d, y a moyen, ça te|vous dérange|embête|dérangerait, tu aurais, vous auriez, t'aurais
  please: stp, svp, s'il te|vous plaît, merci de|d, veuillez, bien vouloir, prie de, saurais gré, reconnaissant*, par avance, d'avance, prière de
  tell: dis|dites|redis|préviens|prévenez|tiens|tenez|réponds|répondez|écris|donne|donnez moi|nous, me|nous dire|dis|dises|disiez|faire, fais|faites moi|nous, confirm*, indiqu*, précis*, communiqu*, répondre, tu me dis|diras|redis
  send: envoie, envoyez, envoyer, renvo*, transmet*, parvenir, retourner, signer, relire, prêter, prêtes, emprunter, file, passe moi, fournir
  need: besoin, faut, faudrait, manque, voudrais, aimerais, souhaiter*, aimerions, dois, nécessaire
  wonder: me demande|demandais, savoir, connaître, curieux, curieuse, espérais, une idée
  wait: attend*, attente, tant que, bloqu*, en suspens, sans ton|ta|votre, dès que tu|vous, avant de, pour que je, pour pouvoir
  input: réponse, retour, décision, accord, feu vert, validation, confirmation, avis, aval, dispos, disponibilités, choix, préférence, signature, oui ou non, go
  decide: préfèr*, choisi*, décid*, à toi|vous de, valid*, tranch*, comme tu veux
  propose: ça te|vous dit|dirait|va|irait|tente, dispo, disponible, libre, partant*, chaud, chaude, convien*, propos*, invit*, tu viens, intéress*, et si on
  if: si, s'il, au cas, en cas, sauf
  or: ou, soit
  chase: des nouvelles, du nouveau, relanc*, toujours pas|rien|en, sans réponse|nouvelles|retour, reviens vers, up, mon dernier|précédent, rappel
  by: avant, d'ici, au plus tard, jusqu'à, date limite, dernier délai, pour
  not: pas, ne, n, non, jamais, rien, aucun, aucune
  pleasantry: ça va, comment vas|allez|va, tu vas bien, vous allez bien, j'espère que, la forme, quoi de neuf, cv, bon week
  rhetoric: qui l'eût|aurait|sait, tu te rends compte, imagin*, devine*, tu sais quoi, sans toi|vous, sérieux, sérieusement, tu rigoles|plaisantes, pourquoi pas, toujours, que demander, tu le crois, c'est pas, franchement
  tag: hein, n'est ce pas, pas vrai
  courtesy: hésit*, disposition, en cas de besoin, si besoin, la moindre, toute question|information, un souci, au besoin
  enclosed: ci joint|jointe|joints|dessous, pièce jointe, voici, voilà, trouver, noter, pj
  thanks: merci, mrc, remercie, remercions, merci beaucoup
  agree: ok, oui, ouais, d'accord, dac, parfait, super, nickel, top, génial, ça marche|roule, noté, entendu, carrément, bien sûr, impec*, volontiers
  answer: oui, non, parce que, eh bien, en fait, évidemment, rien, pas du tout, moi non plus
  wish: à demain|bientôt|plus|tout|toute, bonne journée|soirée|nuit|route|chance, bon courage|voyage|week, profite*, bises, bisous, biz, bravo, félicitations, prends soin, embrasse
  feeling: mdr, ptdr, lol, haha*, waouh, wow, incroyable, dingue, ouf, magnifique, pff, trop, tant pis
  reported: demandé, dit, sort, sorti, répondu, intitul*, demandais, demandiez
  maybe: peut être, sans doute, probablement, environ, je crois|pense, aurais, promets rien, d'habitude
  retract: laisse|laissez tomber, oublie, oubliez, ignore*, cherche|cherchez pas|plus, plus besoin, plus la peine, pas compte, trompé*, erreur, mauvaise conv|conversation|personne, fausse alerte, rien dit, annule, t'embête pas, pas pour toi
  solved: trouvé, trouvée, retrouv*, réglé, résolu, c'est bon, finalement, déjà, vient de, débrouill*, entre temps
  no_reply: pour info|information, rien à faire, pas besoin, inutile de, aucune action|réponse|démarche, pour vos|tes archives|dossiers, à titre
  but: mais, par contre, en revanche, toujours, quand même, cependant
  corrected: mauvais fichier|lien|chiffres, mauvaise version|date|pièce, bonne version, corrigé*, coquille, voulais dire
  defer: aucune idée, sais pas, pas sûr|sûre, moi aussi, même question, bonne question, je laisse, saura, qui sait|a|gère|décide, pour moi, ma part, de mon côté, seul, seule, demandais
  will: je vais, on va, nous allons, je te|vous|t, je m'en, on s'en, promis, promets, compte|comptez sur moi, m'engage, tu auras|l'auras, vous aurez|recevrez, suit, suivra, suivront, suivent, sans faute
  deed: envoie, enverr*, reviens vers, tiens au, redis, regarde, vérifie, appelle, rappell*, apport*, ramène, dépose, occupe, charge, vire, virement, réserve, commande, prépar*, transmet*, ferai
  sales: nous aidons|accompagnons, nos clients|solutions, notre solution|plateforme, démo, gratuit*, sans engagement, offre, promo*, profitez, boost*, leads, prospects, 15 minutes, économis*, exclusi*
  notice: cliquez, connectez, espace client, votre commande|compte|colis|code|abonnement|facture|avis, automatique*, désinscri*, désabonn*, stop, cher client

time:
  today: aujourd'hui, dans une demi heure, auj, ajd, ce soir|matin|midi, cet après midi, cet aprem, fin de journée|matinée, la fin de la journée, dans la journée|soirée|matinée|foulée, tout à l'heure, tout de suite, après le déjeuner|déj, dans l'après midi, dans l'heure
  tomorrow: demain, dem1, 2main, dmn
  overmorrow: après demain
  this_week: cette semaine, fin de semaine, fin de la semaine, la fin de la semaine, dans la semaine, avant le week end, avant le weekend
  next_week: semaine prochaine|pro, la semaine prochaine|pro, fin de semaine prochaine, fin de la semaine prochaine
  early_next_week: début de semaine, début de semaine prochaine, début de la semaine prochaine, début semaine prochaine
  weekend: ce|le week end, ce|le weekend|we
  next_weekend: week end prochain, le week end prochain, weekend prochain
  month_end: fin du|de mois, la fin du mois, ce mois
  next_month: mois prochain, le mois prochain
  year_end: fin de l'année, la fin de l'année, fin d'année
  next: prochain
  end_of: fin
  within: dans, sous, d'ici, dans les
  the: le, au
  of: de
  which: de, du, depuis
  clock: h, midi, minuit
  at: à, vers, dès, ce
  hours: minute, minutes, min, heure, heures, h
  days: jour, jours
  working_days: jours ouvrés|ouvrables
  weeks: semaine, semaines
  none: lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche dernier
weekdays: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
months: [janvier|janv, février|févr, mars, avril|avr, mai, juin, juillet|juil, août, septembre, octobre|oct, novembre|nov, décembre|déc]
numbers: [un|une, deux, trois|quelques, quatre, cinq, six, sept, huit, neuf, dix]

news:
  denial: pas, jamais, aucun, aucune, rien, sans, ne, n, personne, presque
  unreal: si, s'il, au cas, peut-être, pourrait, pourrions, devrait, devrions, serait, espère, dès que, quand, lorsque, avant de, hésite, paraît, à valider|signer|confirmer|décider, pour éviter
  future: sera, seront, va être, doit être
  trivial: déjeuner, café, pizza, sushi, resto, dîner, apéro, croissant*, gâteau, sandwich, l'invitation, mdr, haha*, lol, blague, crêperie, cantine, présence, tiramisu, dessert
  choice: j'ai décidé|choisi|tranché|opté|retenu, avons décidé|choisi|tranché|opté|retenu, on a décidé|choisi|tranché|opté|retenu, ma|notre décision, décision prise|finale, décision est prise, c'est décidé|tranché|acté, je tranche|retiens|choisis|renonce, on part sur|avec, nous partons sur|avec, on arrête|abandonne|annule|résilie|reporte|garde|retient|renonce|ferme|gèle, nous arrêtons|abandonnons|annulons|résilions|reportons|retenons|renonçons, ne renouvelle|renouvelons|renouvellerons|donnerons|donnons pas, mets|mettons fin, on coupe|stoppe|suspend|change, nous stoppons|suspendons|fermons|gardons|quittons, j'arrête, j'annule, ce sera non, c'est non, ne ferons pas, mon dernier mot
  sign_off: validé, validée, validés, validées, approuvé, approuvée, je valide, j'approuve, j'accepte, j'autorise, nous acceptons|validons|approuvons, bon pour accord, bon à tirer|payer, mon accord|feu|aval|autorisation|go, feu vert, signé, signée, signés, contresigné, accepté, accordé, ok pour paiement|signature|publication, tu peux lancer|signer|payer|publier, vous pouvez lancer|procéder|commencer, viens de le|la valider|signer, viens de valider|signer
  herald: annonce, annoncer, plaisir de, heureux|heureuse|fier|fière|ravi|ravie de, je vous informe, vous informer, bonne|grande|triste nouvelle, c'est officiel, officiellement, à compter, à partir du|de, dès le|lundi, à tous, à toutes, chers, chères, tout le monde, l'équipe
  change: rejoint, rejoindra, nous quitte|quittera, quitte, quittera, dernier jour, retraite, nommé, nommée, promu, promue, en ligne, lançons, lancé, lancée, ouvre, ouvrira, ouvrons, ferme, fermera, fermons, déménage*, fusion*, racheté, remporté, levé, augmente*, devient, prend la, nouveau, nouvelle, passe à, passons à
  escalation: j'escalade, escaladé, fais|fait remonter, je saisis, j'ai saisi, réclamation formelle|officielle, mise en demeure, votre|ton intervention|arbitrage, d'intervenir, m'adresse à vous, m'adresse directement, me tourne vers, porte à votre connaissance, vous|te alerte, je te|vous remonte, je vous saisis, que tu interviennes, que vous interveniez
  raising: remonté, signalé, signale, alerté, saisi, transmis, porté, informé, prévenu, remonter, je remonte
  senior: direction, directeur, directrice, pdg, dg, drh, rh, président, présidente, conseil, médiateur, siège, hiérarchie, responsable, inspection, comité, chef
  trouble: panne générale|totale|de|informatique, en panne, hs, hors service, incendie, le feu, fumée, pompiers, samu, ambulance, aux urgences, fuite de|d, dégât des eaux, inondé, inondée, inondation, piraté, piratée, piratés, rançongiciel, ransomware, cyberattaque, cambriolé, cambriolage, blessé, blessée, malaise, évacu*, coupure de|réseau, plus de courant, est tombé|down, à l'arrêt, incident majeur|grave|critique, un accident, a disparu, rappel produit, frauduleux, j'escalade, appelé le 0, ne respire, inconscient, inconsciente, effondré, effondrée, odeur de gaz, intoxication, hôpital
  failure: panne, inaccessible, indisponible, plante, planté, bloqué, bloquée, bloqués, erreur, erreurs, ne marche|fonctionne|répond|démarre|passe|passent|fonctionnent plus|pas, impossible de, ne peut|peuvent plus|pas, lâché, fuite, volé, rejeté, rejetés, urgence, incident, introuvable, menace, arrêtée, arrêté, tombé, tombée, coincé, coincée, perdu, perdues, chiffrés, fuit, répond plus
  stakes: production, prod, clients, patients, tous, toutes, tout le, personne, aucun, aucune, urgent, immédiatement, tout de suite, vite, depuis, commandes, paiements, salaires, serveur, caisses, chambre froide, camion, douane, appelle, appelez, site, stock, livraison, livraisons, données, compte, atelier, usine, degrés
  harmless: exercice, simulation, prévu, prévue, planifiée, programmée, maintenance, post mortem, retour d'expérience, l'an dernier, l'année dernière, mois dernier, formation, formulaire, fiche, devis, assurance, pas urgent, rien ne presse
  over: résolu, résolue, réglé, réglée, rétabli, rétablie, réparé, réparée, corrigé, refonctionne, remarche, reparti, repartie, revenu, revenue, dans l'ordre, à la normale, fausse alerte, fin d'alerte, tout va bien, va bien, retrouvé, retrouvée, maîtrisé, éteint, clos, débloqué, débloquée, c'est bon, à nouveau opérationnel
  again: toujours, encore, de|à nouveau, recommence, retombé, pire
  blocked: bloqué, bloquée, bloqués, bloquées, bloque, bloquant, blocage, coincé, coincée, coincés, au point mort, à l'arrêt, en suspens, en stand by, pas avancer
  unable: peut|peux|pouvons|peuvent pas|rien, impossible de
  pending: tant que, tant qu, sans, attend, attends, attente, toujours pas
  settled: décidé, c'est acté|tranché|validé|entendu|adopté, on acte|tranche|retient|valide, on part sur|avec, décision prise, adopté, unanimité, on est tous d'accord
  reversal: oubliez|oublie ça, je retire, on annule, changé d'avis, on revient dessus, finalement non
  task: tu peux|pourras|pourrais, peux|pourrais|pourras tu, pouvez|pourriez vous, vous pouvez|pourriez|pourrez, que tu, que vous, tu t'en occupes|charges, tu te charges, tu t'occupes, besoin que|de, je compte sur, je te laisse|confie, pense à, n'oublie pas, tu me|nous
  on_the_spot: m'entends, m'entendez, nous entends, écran, micro, plus fort, répéter, la parole, commencer, nous expliquer|dire|rappeler|présenter|résumer, le chat, une seconde, deux secondes
  answered: merci pour ta|votre|la|cette|ces|tes|vos réponse|réponses|explication|explications|précisions|confirmation, merci de ta|votre réponse, merci pour ton|votre|ce retour, merci d'avoir répondu|confirmé
  delivered: ci joint|jointe|joints, pièce jointe, voici, comme promis, j'ai envoyé|payé|réservé|signé|déposé, viens d'envoyer
