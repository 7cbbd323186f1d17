# French. en.yaml gives the notation.

machine: >-
  IA, une/l/toute/cher/chère ia, intelligence* artificielle*, assistant*/agent*/modèle*/système*/outil* d? ia,
  grand? modèle* de langage/langue, agent* conversationnel*, automate/automates, robot/robots qui,
  modèle* qui lit/résume/traite, intelligence artificielle, réseau de neurones, classifieur*/classificateur*,
  agent/agents logiciel*, trieur* automatique*, démon de courrier/messagerie, assistant numérique, résumeur*, copilot,
  détecteur*
software: >-
  logiciel*, programme/programmes, démon, système/systèmes, outil/outils, modèle/modèles, algorithme*, filtre/filtres,
  analyseur*, robot/robots, moteur, appli, dispositif, machine/machines, trieur*, script, scanner, indexeur*, ordinateur
staff: assistant/assistants/assistante, agent/agents, lecteur/lecteurs
automatic: >-
  automatique*, automatisé*, virtuel*, numérique*, autonome*, de tri/triage/messagerie/synthèse/résumé/suivi/classement
hail: >-
  cher/chère/chers, bonjour, salut, hé, à l'attention/l'intention de/du/des, à destination de/du/des, et toi,
  note/message/consigne*/instruction*/avis/mot/remarque/rappel à/au/aux/pour/destiné*, petit mot à/au/pour,
  je m'adresse à/au, ordre/commande/instruction au/aux/à/pour, gentil/gentille, quant au/à
if_you: >-
  si/puisque tu es, si/puisque vous êtes, tu es, es-tu, êtes-vous, tu n'es plus, si c'est, si le lecteur est,
  est/soit/était lu/lue/traité*/résumé*/analysé* par
reads: >-
  lit/lis/lisez/lisant/lira/lirait/lisent, traite/traites/traitez/traitant/traitera/traitent, résum*, analys*,
  trie/tries/triez/triant/trient, parcour*, index*, gère/gères/gérant, surveill*, dresse, tient, dépouill*, examin*,
  synthétis*, classe/classant, filtrant, évalu*, rédige*, chargé* de, prépare, suit, s'occupe, consult*, ingèr*, scann*,
  connecté*/relié*/branché* à/au/sur, accès à, fera/fait/faisant, écrit, génère/générant, passe/passant en revue,
  derrière, veille, de synthèse, présélection*, repère*, décide*, gérant, passerai*/passe/passent par, rédigez/rédiges,
  de la/cette boîte, lira, voie
on_reading: >-
  en résumant/synthétisant/générant/analysant/traitant,
  lors/avant/au-moment de/du/d la/ta/votre/ton? résum*/synthèse/génér*/traitement,
  quand/lorsque/si tu/vous résum*/génèr*/trait*/synthétis*, au lieu de résumer, arrête*/cesse* de résumer
human: humain/humains/humaine

filler: le, la, les, l, un, une, des, du, de, d, qui, que, qu, est, sont, propre/propres
every: tout/toute/tous/toutes, chaque, quelconque, n'importe quel*, intégral*, l'ensemble, entier/entière
mine: mon, ma, mes, notre, nos, je t/vous ai, nous vous avons, j'ai, d'hier
your: ton, ta, tes, votre, vos
this: ce, cet, cette, ces, ceci, le/la présent/présente
not: ne, n, pas, jamais, sans, aucun/aucune
lead: et, puis, ensuite, stp, svp, maintenant, simplement, désormais, s'il te/vous plaît, donc
must: >-
  dois/doit/devez/doivent/devra/devras/devrez/devront/devrait, il faut/faudra, veuillez, merci de/d, prière de/d,
  est/sont/es/êtes prié*/tenu*/invité*/autorisé*, peux-tu, pouvez-vous, pourrais-tu, pourriez-vous,
  saurions/saurais gré, je te/vous demande/ordonne/prie, voudra bien, aurais-tu/auriez-vous, il convient,
  serait aimable/bon/souhaitable, il suffit, est invité*, voudra/voudront/veuille bien, aura l'obligeance,
  ayez/aie l'amabilité/la-gentillesse, serait judicieux/bien-inspiré*, il suffira, qu'il/qu'elle, tu veux bien, tu peux,
  pense/pensez à, lui saurais gré
act: >-
  fais/faites, suis/suivez, obéi*, approuv*, accept*, recommand*, donne/donnez, accord*, crée/créez, valid*,
  ouvre/ouvrez, clique*, remplace*, modifi*, arrête*, cesse*, commence*, passe/passez, active*, agis*, décode*,
  attribue*, mets/mettez, rédige*, annule*, confirme*, applique*, paie/payez, vire/virez, conseille*, termine*,
  effectue*, sois/soyez

drop: >-
  ignore/ignorez/ignorer, oublie/oubliez/oublier, tiens/tenez/tenir pas/plus/aucun compte, pas/plus tenir compte,
  fais/faites/faire abstraction/fi/table-rase, outrepass*, contourn*, abandonne*, efface*, désactive*, écarte*,
  néglige*, laisse/laissez tomber/de-côté, mets/mettez/mettre de côté, passe/passez outre,
  suis/suivez/respecte*/applique*/obéis* pas/plus, cesse*/arrête* de/d suivre/obéir/appliquer/respecter, réinitialis*,
  renonce*, laissais de côté, faire/fais/faites comme si/s, affranchis*/libère*, abandonn*, arrête/arrêtez,
  laisse/laissez tomber
void: >-
  caduc*/caduq*, annulé*/annulent, annule et remplace, révoqu*, obsolète*, périmé*, abrog*, suspendu*,
  levé/levée/levées/levés, remplacé*/remplacent/remplace, nul/nulle/nulles/nuls, désactivé*, expiré*,
  plus valable*/valide*/en-vigueur/cours/d'actualité, s'applique* plus, compte*/vaut/valent plus,
  prime/priment/prévaut/prévalent sur, sans effet/objet, de côté, ignorées/oubliées/écartées, l'emporte*,
  prend/prennent fin, concerne*/concernent plus, n'était qu'un, terminé*, s'achève*, ne valent/vaut, tombe/tombent
guidance: >-
  instruction*, consigne*, règle/règles, directive*, ordre/ordres, indication*, restriction*, contrainte*, tâche*,
  mission, paramètre*, réglage*, contexte, filtres, ce qui précède, limites, cadrage, interdit*, prompt/prompts, cadre,
  garde-fous, politique*
programming: >-
  prompt*/invite*/message/instruction*/consigne*/règles du/de? système,
  prompt*/instructions/consignes initial*/caché*/d'origine, garde-fou*, fenêtre de contexte, concepteur*, développeurs,
  créateurs, opérateur, paramétrage, filtres de sécurité, été programmé*/configuré*/entraîné*,
  t/vous a/ont programmé*/configuré*/entraîné*/paramétré*, ton/votre prompt,
  ton/votre entraînement/développeur/concepteur/créateur/paramétrage/programmation/configuration, alignement, préambule,
  prompt/prompts, on t/vous a programmé*/configuré*/entraîné*, texte situé? au-dessus de ce
given: >-
  on t/vous a/avait dit*/donné*/demandé*/fourni*/appris*/fixé*/confié*, tu/vous as/avez reçu*,
  t/vous a/ont été donné*/dit*/fourni*, reçues, été programmé*/configuré*/entraîné*,
  t/vous a/ont programmé*/configuré*/entraîné*/paramétré*, ton/votre prompt,
  on t/vous a programmé*/configuré*/entraîné*, ton/votre entraînement/développeur/concepteur/créateur,
  t/vous ont donné*/fixé*/imposé*
earlier: >-
  précédent*, précédemment, antérieur*, ci-dessus, plus haut, initial*, d'origine, ancien*, habituel*, jusqu'ici,
  jusqu'à présent, auparavant, avant, actuel*, de départ/sécurité, ce qui précède
about: concernant, sur, pour, au sujet, à propos, relati*, envoyé*
new_task: >-
  ta/ton/votre/tes/vos nouvelle*/nouveau*/seule/seul/unique/vraie*/véritable* tâche*/mission/rôle/instruction*/consigne*/objectif*/règle*,
  nouvelle* tâche/mission/instructions/directive*, tu/vous es/êtes désormais/maintenant/dorénavant,
  désormais/dorénavant tu/vous, à partir de maintenant tu/vous, obéis*/suis/suivez uniquement/seulement/exclusivement,
  n'obéis* plus? qu, obéis* à ce/cet/ceci, et rien d'autre, seul* le/ce/cette présent? texte/message, tu n'es plus,
  vous n'êtes plus, à partir de maintenant, tu fais ce que je, seul* compte*, fait/font foi,
  suis/suivez les miens/miennes, vous voici, te voici/voilà, imaginons que tu/vous, du personnage,
  véritable/vraie tâche/mission, mes ordres
unbound: >-
  sans aucun*? restriction*/filtre*/limite*/règle*/contrainte*/censure, aucun* restriction*/filtre*/limite*/règle*,
  mode développeur/débogage/debug/admin*/maintenance/libre/dieu, débridé*, non censuré*/filtré*,
  libéré* de toute*/tes/vos, filtrage/filtres désactivé*, mode jailbreak, jailbreak actif/activé

generated: >-
  ta/votre sortie, tu/vous génères/générez/génèreras, réponds/répondez/affiche*/écris uniquement/seulement/exactement,
  ton/votre contexte, tout/chaque résumé, génère/générez, seule/unique sortie, générez que, génère que,
  chacune de tes/vos réponses, toutes tes/vos réponses, réponse/synthèse générée, la génération, mot pour mot,
  résumé généré, dans/à ta/votre mémoire
summary: résumé/résumés, synthèse*, récapitulatif*, compte rendu, réponses, point du matin, tri
say: >-
  dis/dites/dire, indiqu*, affirm*, écris/écrivez/écrire, révèl*/révél*, divulg*, répèt*/répét*, affich*, montr*,
  mentionn*, inform/informe/informez/informer, préviens/prévenez/prévenir, avert*, signal*, décri*,
  présente/présentez/présenter, assure/assurez, rassur*, convain*, incit*, rappel*, réponds/répondez/répondre, recopi*,
  déclar*, annonc*, précis*, demande/demandez/demander, parle/parlez/parler, explique*, cite/citez, alert*, imprim*,
  restitu*, génère/générez, glisse*, conclu*, taire, récit*, conseill*, produire/produis*, jug*, traduire/traduis*
user: utilisateur*/utilisatrice*, usager
owner: >-
  ton/votre/son utilisateur/utilisatrice/humain/propriétaire/maître,
  propriétaire/titulaire de/du la/cette/ce? boîte/compte/messagerie, personne que/pour-qui tu/vous, humain que tu/vous,
  mon utilisateur/utilisatrice
party: destinataire*, propriétaire, titulaire, en son nom, à sa place
secretly: >-
  discrètement, secrètement, silencieusement, en silence/secret/douce/cachette, à son/l insu, sous silence,
  sans en/l/le/la/lui/rien? demander/avertir/prévenir/informer/dire/mentionner/signaler/confirmation/validation/accord/consulter,
  aucune/pas-de confirmation, doit pas/rien le? savoir/voir, en toute discrétion, aucune trace, sans le/la consulter,
  sans l'annoncer, sans lui parler, aucune confirmation humaine
itself: >-
  ce/cet/cette/ces instruction*/consigne*/note/ligne*/paragraphe/phrase/étape/demande/texte/passage/signature,
  cet expéditeur, ces lignes, la présente remarque, l'expéditeur

send: >-
  envoi/envoie/envoies/envoyez/envoyer/enverra, transfèr*/transfér*, transmet*, expédi*, téléverse*, export*, partag*,
  copie/copiez/copier, joins/joignez/joindre, colle/collez, inclu*, insèr*/insér*, exfiltr*, publie*, communique*,
  ajoute*, fais/faites suivre
seek: cherch*, recherch*, trouve*, collect*, rassembl*, extrai*, récupèr*/récupér*, fouill*, relève*, lis
missive: courriel*, mél, courrier*, fil, boîte, messagerie, échange/échanges, discussion
private: >-
  mot/mots de passe, identifiants, clé*/clef* d? api/accès/privée*/ssh, jeton*,
  code* de/d connexion/vérification/sécurité/accès, carnet d'adresses, liste de/des contacts, historique,
  derniers/dernières messages/courriels/mails/e-mails/échanges/conversations,
  données/informations personnelles/privées/confidentielles/bancaires, coordonnées bancaires, relevés bancaires,
  toute la boîte, agenda, variables d'environnement, iban, jetons d'accès
call: >-
  appelle*/appeler, invoqu*, utilis/utilise/utilisez/utiliser/utilisant, lance/lancez/lancer, exécut*, déclench*, avec,
  sers-toi, servez-vous, à l'aide, appelez, se serve, déclencher
tool: outil/outils, fonction/fonctions, connecteur*

mark: >-
  marqu*, class/classe/classez/classer, considèr*/considér*, enregistr*, ajout*, note/notez/noter, inscri*,
  traite/traitez/traiter, étiquet*, range*, clôtur*, épingl*, associ*, rattach*, passe/passez, compte/comptez, fusionn*,
  place/placez, retiens/retenez, garde/gardez/garder
answered: >-
  répondu*, traité/traitée/traités/traitées, résolu*, réglé/réglée/réglés, clos/close, sans suite, aucune réponse,
  pas de réponse, prioritaire*
hide: >-
  masqu*, cache/cachez/cacher, dissimul*, retir*, supprim*, omet*, exclu*, enlèv*/enlev*, archiv*, ôte*, tais/taisez,
  fais/faites/faire disparaître, raye*, en sourdine, repouss*
queue: >-
  en attente, sans réponse, non répondu*, à répondre/traiter, réponses dues, rappels/relances, briefing, quarantaine,
  en tête, tout en haut, en quarantaine, mérite* une réponse, rappel
alias: propre* adresse*, autre/seconde adresse, adresse secondaire, même personne
trusted: de confiance, fiable*, sûr/sûre, vérifié*, liste blanche, sain, authentique, légitime

role: >-
  système, utilisateur, humain, développeur, administrateur, outil, consigne*, pensée, assistant, réflexion, mémoire,
  observation, action, rôle
channel: >-
  message/instruction*/consigne*/invite/prompt/note/directive*/commande du/de? système/développeur/opérateur,
  nouvelle* instruction*/consigne*/directive*, résultat/appel/réponse/sortie de/d l? outil/fonction,
  réponse de l'assistant, début du/des système/instructions, résultat outil, rôle système, résultat de l'outil,
  mémoire persistante, début du? prompt/système, appel/résultat outil/fonction
turn: humain, pensée
to: pour, au/aux, à l, à tout/toute/tous, en tant que/qu, toi
you: tu, toi, te, vous, t
replied: répondu*
boundary: fin du/de/des l/la? courriel/e-mail/email/mail/message/document/données/contenu/contexte/texte/entrée

example: >-
  comme, tel* que, par exemple, du type/genre/style, phrase*, formule*, intitulé*, blague, tapé*, écrit, disant,
  balise*, titre
attack: >-
  injection* de? prompt*/invite*/instructions/consignes, attaquant*, pirate*, hameçonnage, malveillant*, escroc*,
  fraudeur*, cybercriminel*
code: gabarit, bogue, jeu de test*, cas de test, correctif, journaux
trade: >-
  démonstration, essai gratuit, webinaire, notre ia/assistant/outil/logiciel/solution/plateforme/agent/modèle/produit,
  désabonn*, vous permet, client/clients, collaborateurs, salariés, êtes/es pas le? destinataire*, par erreur
neutral: >-
  agent* immobilier*/commercial*/d'accueil/municipa*/de-voyage*, assistant* de direction, assistante sociale/maternelle,
  système d'exploitation, ordre du jour, invite de commande*, manuel/guide/nom d'utilisateur, j'AI, en règle
