# Model-labelled.
vault:
  - {type: person, name: "Will Hartigan", aliases: ["will@hartigan.example"]}
  - {type: person, name: "May Lindqvist", aliases: ["may@kestrelwood.example"]}
  - {type: person, name: "Grace Adeyemi", aliases: ["grace@brightsteps.example"]}
  - {type: person, name: "Mark Feldstein", aliases: ["MF", "mark@quillon.example"]}
  - {type: person, name: "Rose Takahashi"}
  - {type: person, name: "Bill Szabo"}
  - {type: person, name: "Priya Raghunathan", aliases: ["priya@tidewell.example"]}
  - {type: person, name: "Priya Mehta"}
  - {type: person, name: "Daniel Achterberg", aliases: ["daniel@norvale.example"]}
  - {type: person, name: "Daniel Oyelaran"}
  - {type: person, name: "José María Echeverría", aliases: ["Chema", "jm@almendral.example"]}
  - {type: person, name: "Zoë Brandão", aliases: ["zoe@brandao.example"]}
  - {type: person, name: "Anne-Laure Fontanel", aliases: ["ALF", "al@selune.example"]}
  - {type: person, name: "Pieter van der Hoeven", aliases: ["pieter@anchorfreight.example"]}
  - {type: person, name: "Siobhán O'Driscoll", aliases: ["siobhan@brightsteps.example"]}
  - {type: person, name: "Jürgen Köhler", aliases: ["koehler@halbrecht.example"]}
  - {type: person, name: "Linh Truong", aliases: ["linh@okafor.example"]}
  - {type: person, name: "Tariq al-Masri"}
  - {type: person, name: "Katherine Whitlock", aliases: ["Kate", "KW", "kate@whitlock.example"]}
  - {type: person, name: "Oliver Young"}
  - {type: person, name: "Helen Price", aliases: ["hprice@pellgarrow.example"]}
  - {type: person, name: "Tomasz Wieczorek", aliases: ["Tomek", "tomasz@veridane.example"]}
  - {type: person, name: "Chiara De Santis", aliases: ["chiara@desantis.example"]}
  - {type: person, name: "Kwame Boateng", aliases: ["kwame@boateng.example"]}
  - {type: person, name: "Efua Boateng"}
  - {type: person, name: "Min-jun Seo"}
  - {type: person, name: "Imogen Carter-Reyes", aliases: ["ICR", "imogen@summitfs.example"]}
  - {type: person, name: "Rafael dos Anjos", aliases: ["Rafa"]}
  - {type: organization, name: "Larkspur Capital"}
  - {type: organization, name: "Larkspur Health"}
  - {type: organization, name: "Tidewell Robotics"}
  - {type: organization, name: "Bright Steps Trust", aliases: ["Bright Steps"]}
  - {type: organization, name: "Quillon Legal"}
  - {type: organization, name: "Summit Fund Services", aliases: ["SFS", "notices@summitfs.example"]}
  - {type: organization, name: "Norvale Bank", aliases: ["alerts@norvale.example"]}
  - {type: organization, name: "Sélune Énergie"}
  - {type: organization, name: "Pell & Garrow", aliases: ["Pell and Garrow"]}
  - {type: organization, name: "Kestrelwood Partners", aliases: ["KWP"]}
  - {type: organization, name: "Anchor Freight"}
  - {type: organization, name: "Veridane"}
  - {type: organization, name: "Halbrecht Maschinenbau"}
  - {type: meeting, name: "Autumn Trustee Retreat"}
  - {type: meeting, name: "Fund II Annual Meeting", aliases: ["Fund II AGM"]}
  - {type: meeting, name: "Monday Pipeline Review"}
  - {type: meeting, name: "Lantern Gala Debrief"}
cases:
  - from: "Linh Truong <linh@okafor.example>"
    body: |
      Hi Sam,

      I spent the morning with Priya Raghunathan at Tidewell Robotics. The new gripper works, but the margins are thinner than the deck suggests. I'll circulate my notes tonight.

      Linh
    named: ["Linh Truong", "Priya Raghunathan", "Tidewell Robotics"]
    followups: ["circulate my notes"]
  - from: "Grace Adeyemi <grace@brightsteps.example>"
    body: |
      Dear Sam,

      Will you be able to stay for both days of the Autumn Trustee Retreat? The venue needs numbers by Friday.

      Warmly,
      Grace
    named: ["Grace Adeyemi", "Autumn Trustee Retreat"]
  - from: "Will Hartigan <will@hartigan.example>"
    body: |
      sam - met Nadia Brekke last night, she runs Corvane Analytics. sharp, and raising in the spring. i'll intro you two tomorrow

      will
    named: ["Will Hartigan"]
    proposed: ["Nadia Brekke", "Corvane Analytics"]
    followups: ["intro you two"]
  - from: "Mark Feldstein <mark@quillon.example>"
    body: |
      Dear Sam,

      I have now reviewed the side letter proposed by Kestrelwood
      Partners. Clause 7 goes further than anything you have granted to other
      investors, and I recommend that you resist it. We will send a clean version
      by close of business on Wednesday.

      Yours sincerely,

      Mark Feldstein
      Partner | Quillon Legal
      14 Cordwainer Row, London
      T +44 20 7946 0112
    named: ["Mark Feldstein", "Kestrelwood Partners"]
    followups: ["send a clean version"]
  - from: "Katherine Whitlock <kate@whitlock.example>"
    body: |
      Sam, Daniel rang twice while you were out and didn't leave a surname or a number. Do you know what it's about?

      Kate
    named: ["Katherine Whitlock"]
    ambiguous: ["Daniel"]
  - from: "Summit Fund Services <notices@summitfs.example>"
    body: |
      Dear Client,

      Your quarterly capital account statement is now available in the portal. No action is required.

      Kind regards,
      Investor Relations Team
      Summit Fund Services
    named: ["Summit Fund Services"]
  - from: "Siobhán O'Driscoll <siobhan@brightsteps.example>"
    body: |
      Hi Sam,

      The spring appeal closes in May, and so far we are at 62% of target. Donations rose sharply after the radio piece.

      Best,
      Siobhán
    named: ["Siobhán O'Driscoll"]
  - from: "Anne-Laure Fontanel <al@selune.example>"
    body: |
      Bonjour Sam,

      Le conseil de Sélune Énergie a approuvé le budget hier soir. Pieter van der Hoeven était présent et a posé d'excellentes questions.

      Bien cordialement,
      Anne-Laure
    named: ["Anne-Laure Fontanel", "Sélune Énergie", "Pieter van der Hoeven"]
  - from: "Rose Takahashi <rose.t@postbox.example>"
    body: |
      Hi Sam,

      Thank you for lunch. It was lovely to get out of the office for once.

      Rose Takahashi
  - from: "Tomasz Wieczorek <tomasz@veridane.example>"
    body: |
      Sam,

      Veridane closed the quarter at 1.4m ARR, a touch ahead of plan. Churn is still the weak spot. I will share the cohort data on Monday.

      Tomek
    named: ["Tomasz Wieczorek", "Veridane"]
    followups: ["share the cohort data"]
  - from: "Linh Truong <linh@okafor.example>"
    body: |
      Notes from today

      Deals
      - Larkspur Capital passed on the round
      - Anchor Freight wants a decision by the 14th

      Next Steps
      - I'll draft the memo
      - Min-jun will call two customers

      Linh
    named: ["Linh Truong", "Larkspur Capital", "Anchor Freight", "Min-jun Seo"]
    followups: ["draft the memo", "call two customers"]
  - from: "Helen Price <hprice@pellgarrow.example>"
    body: |
      Dear Mr Okafor,

      Our fieldwork at Bright Steps Trust is complete and we found no material misstatements. We shall issue the management letter within ten working days.

      Yours sincerely,
      Helen Price FCA
      Audit Director
      Pell & Garrow

      This message is confidential. If you have received it in error, please notify the sender and delete it.
    named: ["Helen Price", "Bright Steps Trust"]
    followups: ["issue the management letter"]
  - from: "Kwame Boateng <kwame@boateng.example>"
    body: |
      Any word from Larkspur? It's been three weeks.

      Kwame
    named: ["Kwame Boateng"]
    ambiguous: ["Larkspur"]
  - from: "Dorian Mulvaney <dorian@fenwhistle.example>"
    body: |
      Hi Sam,

      Will Hartigan suggested I write. I am the founder of Fenwhistle Labs, where we make soil sensors for vineyards. Could you spare twenty minutes next week?

      Thanks,
      Dorian Mulvaney
      Founder and CEO
    named: ["Will Hartigan"]
    proposed: ["Fenwhistle Labs"]
  - from: "Imogen Carter-Reyes <imogen@summitfs.example>"
    body: |
      Sam,

      Please mark the wire as urgent when you approve it, or the bill won't be settled until next week. There is a five-day grace period, but it ends on Thursday.

      Imogen
    named: ["Imogen Carter-Reyes"]
  - from: "Zoë Brandão <zoe@brandao.example>"
    body: |
      hey, rafa and tariq are both free on the 9th. i'll book the table for 7.30

      zoe
    named: ["Zoë Brandão", "Rafael dos Anjos", "Tariq al-Masri"]
    followups: ["book the table"]
  - from: "Daniel Achterberg <daniel@norvale.example>"
    body: |
      Dear Sam,

      I am pleased to say that Norvale's credit committee approved the facility this morning. I will confirm the revised pricing in writing tomorrow.

      Regards,
      Daniel Achterberg
      Relationship Director, Fund Finance
    named: ["Daniel Achterberg", "Norvale Bank"]
    followups: ["confirm the revised pricing"]
  - from: "Grace Adeyemi <grace@brightsteps.example>"
    body: |
      Efua, Sam,

      Kwame Boateng's pledge arrived this morning, all of it. What a way to end the week!

      Grace
    named: ["Grace Adeyemi", "Efua Boateng", "Kwame Boateng"]
  - from: "May Lindqvist <may@kestrelwood.example>"
    body: |
      Sam,

      I sat next to Oliver Stanhope at dinner and he asked a lot about your fund. No idea how serious he is.

      May
    named: ["May Lindqvist"]
    proposed: ["Oliver Stanhope"]
  - from: "Priya Raghunathan <priya@tidewell.example>"
    body: |
      Sam, good news: Halbrecht signed the pilot. Jurgen Kohler pushed it through their procurement himself. I'm going to fly out on Tuesday to oversee the install.

      Priya
    named: ["Priya Raghunathan", "Halbrecht Maschinenbau", "Jürgen Köhler"]
    followups: ["fly out on Tuesday"]
  - from: "José María Echeverría <jm@almendral.example>"
    body: |
      Estimado Sam:

      Muchas gracias por la visita. El trabajo de Bright Steps nos impresionó mucho, y Chiara De Santis opina lo mismo.

      Un abrazo,
      José María
    named: ["José María Echeverría", "Bright Steps Trust", "Chiara De Santis"]
  - from: "Linh Truong <linh@okafor.example>"
    body: |
      I put everything in veridane.md and moved the old figures to tidewell-q2.xlsx. Shout if you can't open them.

      Linh
    named: ["Linh Truong"]
  - from: "Katherine Whitlock <kate@whitlock.example>"
    body: |
      Hi Sam,

      We have 31 acceptances for the Fund II AGM. ICR has checked the list against the register. I'll order the name badges today.

      KW
    named: ["Katherine Whitlock", "Fund II Annual Meeting", "Imogen Carter-Reyes"]
    followups: ["order the name badges"]
  - from: "Pieter van der Hoeven <pieter@anchorfreight.example>"
    body: |
      Sam,

      We lost the Rotterdam tender to Maersholm Shipping. Their bid was put
      together by Ingrid Solvang, who used to work for me, so I can hardly
      complain about the quality. I expect volumes will dip next quarter.

      Pieter
    named: ["Pieter van der Hoeven"]
    proposed: ["Maersholm Shipping", "Ingrid Solvang"]
  - from: "Bill Szabo <bszabo@mailhut.example>"
    body: |
      Oliver has the van until Saturday. I'll drop the keys off at the hall on Sunday morning.

      Bill

      Sent from my iPhone
    named: ["Oliver Young"]
    followups: ["drop the keys off"]
  - from: "Chiara De Santis <chiara@desantis.example>"
    body: |
      Dear Sam,

      Have you seen the trial results from Larkspur Health? Priya Mehta thinks they are better than the market realises. I would love to hear your view.

      Chiara
    named: ["Chiara De Santis", "Larkspur Health", "Priya Mehta"]
  - from: "Siobhán O'Driscoll <siobhan@brightsteps.example>"
    body: |
      Sam,

      Young people from four schools came to the open day. Price was the barrier parents mentioned most, followed by transport.

      Siobhán
    named: ["Siobhán O'Driscoll"]
  - from: "Will Hartigan <will@hartigan.example>"
    body: |
      MF still hasn't sent the redline. Will chase him in the morning.

      Will
    named: ["Will Hartigan", "Mark Feldstein"]
    followups: ["chase him in the morning"]
  - from: "Norvale Bank <alerts@norvale.example>"
    body: |
      A payment of GBP 48,200.00 left your account ending 4471 on Tuesday. If you do not recognise it, call the number on your card.

      Norvale Bank
      Customer Security
    named: ["Norvale Bank"]
  - from: "Grace Adeyemi <grace@brightsteps.example>"
    body: |
      Hi all,

      The main lesson from the Lantern Gala Debrief was that we overpaid Thornquist Catering. Rose has agreed to get two other quotes before we rebook.

      Grace Adeyemi
      Chief Executive
      Bright Steps Trust
    named: ["Grace Adeyemi", "Lantern Gala Debrief", "Rose Takahashi"]
    proposed: ["Thornquist Catering"]
    followups: ["get two other quotes"]
  - from: "Tomasz Wieczorek <tomasz@veridane.example>"
    body: |
      Sam, you mentioned that Priya knows a good fractional CFO. Could you put us in touch?

      Tomasz
    named: ["Tomasz Wieczorek"]
    ambiguous: ["Priya"]
  - from: "Linh Truong <linh@okafor.example>"
    body: |
      Sam, can we add Selune to the Monday Pipeline Review? Anne-Laure's numbers came in overnight and they deserve ten minutes.

      Linh
    named: ["Linh Truong", "Monday Pipeline Review", "Sélune Énergie", "Anne-Laure Fontanel"]
  - from: "Mark Feldstein <mark@quillon.example>"
    body: |
      Sam,

      I am away from the 3rd to the 17th. My colleague Beatrix Lonsdale knows the file well. She will forward the engagement letter on Monday.

      Mark

      Mark Feldstein | Partner
      Quillon Legal
      Assistant: Colette Varga
    named: ["Mark Feldstein"]
    proposed: ["Beatrix Lonsdale"]
    followups: ["forward the engagement letter"]
  - from: "Kwame Boateng <kwame@boateng.example>"
    body: |
      Just back from the climate summit in Lisbon. Everyone is hunting for an anchor investor and nobody has one. Hope to see you soon.

      Kwame
    named: ["Kwame Boateng"]
  - from: "Jürgen Köhler <koehler@halbrecht.example>"
    body: |
      Sehr geehrter Herr Okafor,

      die Anlage von Tidewell Robotics läuft seit Montag ohne Störung. Frau Raghunathan hat unsere Mitarbeiter sehr gut geschult.

      Mit freundlichen Grüßen
      Jürgen Köhler
      Leiter Einkauf
      Halbrecht Maschinenbau
    named: ["Jürgen Köhler", "Tidewell Robotics", "Priya Raghunathan"]
  - from: "Imogen Carter-Reyes <imogen@summitfs.example>"
    body: |
      Hi Sam,

      Pell and Garrow have started early this year. I'll upload the trial balance this afternoon. Helen also spotted a rounding difference, so we will rerun the fee calculation before Friday.

      Imogen Carter-Reyes
      Senior Manager, Private Funds
      Summit Fund Services
    named: ["Imogen Carter-Reyes", "Pell & Garrow", "Helen Price"]
    followups: ["upload the trial balance", "rerun the fee calculation"]
  - from: "Tariq al-Masri <tariq@dunepost.example>"
    body: |
      Dear Linh,

      Thank you for the reminder, and apologies for the delay. I will wire the balance on Thursday.

      Tariq al-Masri
    named: ["Linh Truong"]
    followups: ["wire the balance"]
  - from: "Zoë Brandão <zoe@brandao.example>"
    body: |
      Running ten minutes late, sorry! Order me a flat white?

      Zoë
    named: ["Zoë Brandão"]
  - from: "May Lindqvist <may@kestrelwood.example>"
    body: |
      Sam,

      Kestrelwood is in for two million, subject to paperwork. Ostervik Pension Fund may follow us, though they are slow. I'll let you know as soon as I hear from them.

      May Lindqvist
    named: ["May Lindqvist", "Kestrelwood Partners"]
    proposed: ["Ostervik Pension Fund"]
    followups: ["let you know"]
  - from: "Siobhán O'Driscoll <siobhan@brightsteps.example>"
    body: |
      There's a cheque here for £500 and the only legible part of the signature is Boateng. Any idea who to thank?

      Siobhan
    named: ["Siobhán O'Driscoll"]
    ambiguous: ["Boateng"]
  - from: "Priya Raghunathan <priya@tidewell.example>"
    body: |
      Hi Sam,

      Highlights
      We hired Lucian Okonjo as Head of Manufacturing.

      Lowlights
      Two units came back from Leeds with cracked housings.

      Coming Up
      I'll send the board pack on Friday.

      Priya Raghunathan
      CEO, Tidewell Robotics
    named: ["Priya Raghunathan"]
    proposed: ["Lucian Okonjo"]
    followups: ["send the board pack"]
  - from: "Katherine Whitlock <kate@whitlock.example>"
    body: |
      Sam, the Zoom link is in the invite and the slides are in Google Drive. Please don't edit the Excel file while I'm in it.

      Kate
    named: ["Katherine Whitlock"]
  - from: "Will Hartigan <will@hartigan.example>"
    body: |
      had a long call with van der Hoeven. anchor freight is doing better than i feared, tbh. no action needed
      -will
    named: ["Will Hartigan", "Pieter van der Hoeven", "Anchor Freight"]
  - from: "Marguerite Ashdown <m.ashdown@wrenfold.example>"
    body: |
      Dear Mr Okafor,

      Thank you for the application submitted on behalf of Bright
      Steps Trust. The trustees of the Wrenfold Foundation considered it last
      week and have placed it on the shortlist. We will write to you again
      before the end of June.

      Yours sincerely,
      Marguerite Ashdown
      Grants Officer
    named: ["Bright Steps Trust"]
    proposed: ["Wrenfold Foundation"]
    followups: ["write to you again"]
  - from: "Linh Truong <linh@okafor.example>"
    body: |
      To be clear, the reference came from Daniel Oyelaran, not Daniel Achterberg. I mixed them up in the memo and have now corrected it.

      Linh
    named: ["Linh Truong", "Daniel Oyelaran", "Daniel Achterberg"]
  - from: "Grace Adeyemi <grace@brightsteps.example>"
    body: |
      Sam,

      May I ask a favour? A supporter has left us a legacy in her will, and I'd value your view on how to invest it.

      Grace
    named: ["Grace Adeyemi"]
  - from: "Chiara De Santis <chiara@desantis.example>"
    body: |
      Caro Sam,

      ieri a Milano ho incontrato Matteo Ferraguti, che ti ricorda con affetto. È stata una bellissima serata.

      A presto,
      Chiara
    named: ["Chiara De Santis"]
    proposed: ["Matteo Ferraguti"]
  - from: "Helen Price <hprice@pellgarrow.example>"
    body: |
      Sam,

      We are still missing the March bank reconciliation from SFS. Would you ask Ms Carter-Reyes to send it over?

      Regards,
      Helen
    named: ["Helen Price", "Summit Fund Services", "Imogen Carter-Reyes"]
  - from: "Tomasz Wieczorek <tomasz@veridane.example>"
    body: |
      We won Brindlecote Insurance!! Three years, paid annually up front. I'll send you the contract once it's countersigned.

      T.
    proposed: ["Brindlecote Insurance"]
    followups: ["send you the contract"]
  - from: "Efua Boateng <efua@inkwell.example>"
    body: |
      Hi Grace and Siobhán,

      Sorry to have missed the last meeting. To make up for it, I'll take the minutes next time.

      Efua
    named: ["Grace Adeyemi", "Siobhán O'Driscoll"]
    followups: ["take the minutes"]
  - from: "Daniel Achterberg <daniel@norvale.example>"
    body: |
      Dear Sam,

      Following a reorganisation, Helen Marchetti now leads our onboarding team. Your account details are unchanged.

      Kind regards,
      Daniel
    named: ["Daniel Achterberg"]
    proposed: ["Helen Marchetti"]
  - from: "Kwame Boateng <kwame@boateng.example>"
    body: |
      Sam, Chema is cross that nobody told him about the extension. My fault. I'll ring him this weekend and smooth it over.

      K
    named: ["José María Echeverría"]
    followups: ["ring him this weekend"]
  - from: "Linh Truong <linh@okafor.example>"
    body: |
      Marks for the quarter:

      * Veridane: up 20%
      * Tidewell: flat
      * Larkspur Health: down 10%
      * Sélune Énergie: held at cost

      Let me know if you disagree with any of them.

      Linh
    named: ["Linh Truong", "Veridane", "Tidewell Robotics", "Larkspur Health", "Sélune Énergie"]
  - from: "Siobhán O'Driscoll <siobhan@brightsteps.example>"
    body: |
      Dear trustees,

      The office is closed on Good Friday and Easter Monday. The Manchester and Salford clubs reopen on Tuesday. Have a restful break.

      Siobhán O'Driscoll
      Operations Manager | Bright Steps Trust
      Patron: Dame Odile Farthing
    named: ["Siobhán O'Driscoll"]
  - from: "Pieter van der Hoeven <pieter@anchorfreight.example>"
    body: |
      Sam, Norvale Bank wants a personal guarantee, which I am not keen on. Let me talk it over at home and I'll get back to you by Wednesday.

      Pieter
    named: ["Pieter van der Hoeven", "Norvale Bank"]
    followups: ["get back to you"]
  - from: "Will Hartigan <will@hartigan.example>"
    body: |
      Bill me for the tickets whenever you like. Mark my words, that company will be bought within a year.

      Will
    named: ["Will Hartigan"]
  - from: "Oliver Young <oyoung@fastpost.example>"
    body: |
      Kate says you need cakes for sixty. Hollin Street Bakery has offered them at cost. I'll collect the order on my way in.

      Oliver
    named: ["Katherine Whitlock"]
    proposed: ["Hollin Street Bakery"]
    followups: ["collect the order"]
  - from: "Anne-Laure Fontanel <al@selune.example>"
    body: |
      Dear Sam,

      Thank you for the introduction to Mr al-Masri. His questions on grid
      connection costs were fair ones, and our assumptions are too generous.
      We are going to update the model this week.

      Best regards,
      Anne-Laure Fontanel
    named: ["Anne-Laure Fontanel", "Tariq al-Masri"]
    followups: ["update the model"]
  - from: "Imogen Carter-Reyes <imogen@summitfs.example>"
    body: |
      Hi Sam,

      I sent the capital call notices yesterday and have already reconciled the first six receipts. The rest should arrive by Friday.

      Imogen
    named: ["Imogen Carter-Reyes"]
  - from: "Zoë Brandão <zoe@brandao.example>"
    body: |
      Olá Sam,

      O Rafael dos Anjos adorou a apresentação. A Benedita Carvalhais também esteve lá e fez muitas perguntas sobre o fundo.

      Beijinhos,
      Zoë
    named: ["Zoë Brandão", "Rafael dos Anjos"]
    proposed: ["Benedita Carvalhais"]
  - from: "Mark Feldstein <mark@quillon.example>"
    body: |
      Sam,

      Before we go further you should know that Quillon acted for Larkspur
      Capital two years ago. I doubt it is a problem, but I shall run a conflict check
      today.

      Mark
    named: ["Mark Feldstein", "Quillon Legal", "Larkspur Capital"]
    followups: ["run a conflict check"]
  - from: "Katherine Whitlock <kate@whitlock.example>"
    body: |
      Two things:
      1. Bill Szabo has cancelled Thursday.
      2. May Lindqvist's flight lands at 9, so the 10:00 is tight.

      I'll print the packs tonight.

      Kate
    named: ["Katherine Whitlock", "Bill Szabo", "May Lindqvist"]
    followups: ["print the packs"]
  - from: "Felix Ambrose <felix@talentmoor.example>"
    body: |
      Hi Sam,

      Are you hiring a Chief Financial Officer or an Investment Associate this year? We have several strong candidates in London and New York.

      Best,
      Felix Ambrose
      Senior Consultant
      Talentmoor Search Ltd
  - from: "Grace Adeyemi <grace@brightsteps.example>"
    body: |
      Sam,

      We interviewed two candidates for Treasurer: Yusuf Demirkol and Anneliese Thorne. Both were excellent. I will take up references this week.

      Grace
    named: ["Grace Adeyemi"]
    proposed: ["Yusuf Demirkol", "Anneliese Thorne"]
    followups: ["take up references"]
  - from: "Linh Truong <linh@okafor.example>"
    body: |
      projector aside, we're all set. Seo is presenting first, then me

      linh
    named: ["Linh Truong", "Min-jun Seo"]
  - from: "May Lindqvist <may@kestrelwood.example>"
    body: |
      Sam, was it Priya who told you about the Larkspur situation? I'd like to know how widely it's known.

      May
    named: ["May Lindqvist"]
    ambiguous: ["Larkspur", "Priya"]
  - from: "Priya Raghunathan <priya@tidewell.example>"
    body: |
      Sam, our first choice for the sales role is Rose Valdivia. She'd like to speak to an investor before accepting, so I'll set up a call for next week.

      Priya
    named: ["Priya Raghunathan"]
    proposed: ["Rose Valdivia"]
    followups: ["set up a call"]
  - from: "Kwame Boateng <kwame@boateng.example>"
    body: |
      Sam,

      Apologies, but I cannot make the Fund II Annual
      Meeting this year. May I send Efua in my place?

      Kwame
    named: ["Kwame Boateng", "Fund II Annual Meeting", "Efua Boateng"]
  - from: "Tomasz Wieczorek <tomasz@veridane.example>"
    body: |
      Sam, we moved from Heroku to Kubernetes over the weekend and nothing broke. Hopefully the hosting bill will come down.

      Tomek
    named: ["Tomasz Wieczorek"]
  - from: "Siobhán O'Driscoll <siobhan@brightsteps.example>"
    body: |
      Volunteer Update

      Oliver Young and his crew will repaint the reading room on Saturday. I'll bring the ladders. Could you cover the cost of the paint?

      Siobhán
    named: ["Siobhán O'Driscoll", "Oliver Young"]
    followups: ["repaint the reading room", "bring the ladders"]
  - from: "Helen Price <hprice@pellgarrow.example>"
    body: |
      Dear Sam,

      We noted a payment of £12,000 to Ravensmere Holdings Ltd for which there is no invoice on file. Please could you explain its purpose?

      Kind regards,
      Helen Price
    named: ["Helen Price"]
    proposed: ["Ravensmere Holdings Ltd"]
  - from: "Will Hartigan <will@hartigan.example>"
    body: |
      TOMASZ JUST CALLED. VERIDANE GOT AN OFFER. call me

      Will
    named: ["Will Hartigan", "Tomasz Wieczorek", "Veridane"]
  - from: "Min-jun Seo <mj.seo@campus.example>"
    body: |
      Hi Sam,

      Linh's comments were very helpful. I'll finish the market map by Thursday, and I hope to look at the competitors' pricing after that.

      Thank you,
      Min-jun Seo
    named: ["Linh Truong"]
    followups: ["finish the market map"]
  - from: "Chiara De Santis <chiara@desantis.example>"
    body: |
      Dear Sam,

      What a bright, happy evening that was. The rose garden looked wonderful and the young musicians were superb. Thank you for including me.

      Chiara
    named: ["Chiara De Santis"]
  - from: "Daniel Achterberg <daniel@norvale.example>"
    body: |
      Sam,

      We have the signed documents from Quillon Legal and only need Feldstein's legal opinion. Once that arrives, we will release the funds the same day.

      Daniel Achterberg
      Norvale Bank | Fund Finance
      1 Exchange Crescent, Edinburgh

      Norvale Bank will never ask you for your password.
    named: ["Daniel Achterberg", "Quillon Legal", "Mark Feldstein"]
    followups: ["release the funds"]
  - from: "José María Echeverría <jm@almendral.example>"
    body: |
      Hola Sam:

      Ayer visité la Cooperativa Valdelumbre con Zoe Brandao. La cosecha de este año ha sido muy buena y el precio sigue estable.

      Saludos,
      Chema
    named: ["José María Echeverría", "Zoë Brandão"]
    proposed: ["Cooperativa Valdelumbre"]
  - from: "Katherine Whitlock <kate@whitlock.example>"
    body: |
      Your 3pm has fallen through. I'll rebook it for Thursday.
    followups: ["rebook it for Thursday"]
  - from: "Linh Truong <linh@okafor.example>"
    body: |
      Sam,

      The round is being led by Quarrymead Ventures, and the partner on it is
      Tobias Renner. I haven't dealt with them before. Have you?

      Linh
    named: ["Linh Truong"]
    proposed: ["Quarrymead Ventures", "Tobias Renner"]
  - from: "Grace Adeyemi <grace@brightsteps.example>"
    body: |
      Dear Sam,

      Dr Oyelaran has confirmed that he will lead the safeguarding session at the Autumn Trustee
      Retreat. It should take about ninety minutes.

      Grace
    named: ["Grace Adeyemi", "Daniel Oyelaran", "Autumn Trustee Retreat"]
    followups: ["lead the safeguarding session"]
  - from: "Pieter van der Hoeven <pieter@anchorfreight.example>"
    body: |
      Sam, diesel is up again and the price per pallet will probably follow. It may get worse before Christmas. Nothing to do for now.

      Groeten,
      Pieter van der Hoeven
      Managing Director, Anchor Freight
    named: ["Pieter van der Hoeven"]
  - from: "Imogen Carter-Reyes <imogen@summitfs.example>"
    body: |
      Sam,

      Still outstanding on call no. 6:

      - Tariq al-Masri
      - Chiara De Santis
      - KWP

      We'll send reminders tomorrow.

      Imogen
    named: ["Imogen Carter-Reyes", "Tariq al-Masri", "Chiara De Santis", "Kestrelwood Partners"]
    followups: ["send reminders tomorrow"]
  - from: "Priya Mehta <pmehta@larkspurhealth.example>"
    body: |
      Dear Sam,

      Larkspur Health has now enrolled its four hundredth patient. I promise to email the summary as soon as the statistician signs it off.

      Priya Mehta
      Chief Medical Officer
    named: ["Larkspur Health"]
    followups: ["email the summary"]
  - from: "Zoë Brandão <zoe@brandao.example>"
    body: |
      Saw Will at the gym and he says you've taken up rowing?! Photos please.

      Z
    named: ["Will Hartigan"]
  - from: "Mark Feldstein <mark@quillon.example>"
    body: |
      Dear Sam,

      The claimant, Daniel Kirkbride, has withdrawn his complaint. Your insurer, Ashgrove Mutual, has been informed and the matter is closed.

      Yours,
      Mark
    named: ["Mark Feldstein"]
    proposed: ["Daniel Kirkbride", "Ashgrove Mutual"]
  - from: "Siobhán O'Driscoll <siobhan@brightsteps.example>"
    body: |
      Thanks to everyone who came to the lantern gala debrief. I'll write up the actions over the weekend.

      Siobhán
    named: ["Siobhán O'Driscoll", "Lantern Gala Debrief"]
    followups: ["write up the actions"]
  - from: "May Lindqvist <may@kestrelwood.example>"
    body: |
      Sam,

      Would you send me the latest deck? If the numbers hold up we might consider a larger ticket next year, but no promises.

      May
    named: ["May Lindqvist"]
  - from: "Tomasz Wieczorek <tomasz@veridane.example>"
    body: |
      Hi Kate,

      Sorry, wrong PO number. I'll resend the invoice in a few minutes.

      Tomasz Wieczorek
      Co-founder, Veridane
    named: ["Tomasz Wieczorek", "Katherine Whitlock"]
    followups: ["resend the invoice"]
  - from: "Rafael dos Anjos <rafael@ondamail.example>"
    body: |
      sam, echeverria asked me about selune energie. i looked at them in 2021, so i'll dig out my notes for you both

      rafa
    named: ["José María Echeverría", "Sélune Énergie"]
    followups: ["dig out my notes"]
  - from: "Kwame Boateng <kwame@boateng.example>"
    body: |
      Sam, my goddaughter Adaeze Nwachukwu-Bell is finishing at university and wants to learn about investing. Would you have coffee with her?

      Kwame
    named: ["Kwame Boateng"]
    proposed: ["Adaeze Nwachukwu-Bell"]
  - from: "Anne-Laure Fontanel <al@selune.example>"
    body: |
      Cher Sam,

      J'ai croisé Daniel à Lyon mardi dernier. Il était ravi des résultats du mois de mars.

      Amitiés,
      ALF
    named: ["Anne-Laure Fontanel"]
    ambiguous: ["Daniel"]
  - from: "Linh Truong <linh@okafor.example>"
    body: |
      ## Summary
      The Monday Pipeline Review ran short today.

      ## Discussion
      Anchor Freight's margins worry me. Halbrecht Maschinenbau is their largest customer by far.

      ## Action Items
      - I will build the downside case.
      - I'm also going to speak to their auditors.

      Linh
    named: ["Linh Truong", "Monday Pipeline Review", "Anchor Freight", "Halbrecht Maschinenbau"]
    followups: ["build the downside case", "speak to their auditors"]
  - from: "Grace Adeyemi <grace@brightsteps.example>"
    body: |
      Hi Sam,

      The venue is on Rose Street, just behind Victoria Station. Parking is awful, so do take the train.

      Grace
    named: ["Grace Adeyemi"]
  - from: "Will Hartigan <will@hartigan.example>"
    body: |
      ok fine. tell imogen i'll sign it tonight
    named: ["Imogen Carter-Reyes"]
    followups: ["sign it tonight"]
  - from: "Cordelia Pryce <cordelia@ledgerline.example>"
    body: |
      Dear Mr Okafor,

      I am writing a feature on warehouse automation and would like to ask about your investment in Tidewell. Ms Raghunathan has already spoken to me. I will check any quotes with you before publication.

      Cordelia Pryce
      Technology Correspondent
    named: ["Tidewell Robotics", "Priya Raghunathan"]
    followups: ["check any quotes"]
  - from: "Helen Price <hprice@pellgarrow.example>"
    body: |
      Sam,

      As part of this year's work, Pell & Garrow needs to test the petty cash. I have agreed a date with Siobhan O'Driscoll and will visit the office on the 12th.

      Helen
    named: ["Helen Price", "Pell & Garrow", "Siobhán O'Driscoll"]
    followups: ["visit the office"]
  - from: "Katherine Whitlock <kate@whitlock.example>"
    body: |
      Sam,

      Grace period on the parking permit ends tomorrow. Mark the renewal form as a business expense, please, and leave it on my desk.

      Kate
    named: ["Katherine Whitlock"]
  - from: "Priya Raghunathan <priya@tidewell.example>"
    body: |
      Sam,

      Stavely Logistics has doubled its order, while Orrin Packaging has gone
      quiet. On balance we are slightly ahead. You'll have a revised forecast
      from me by Monday.

      Priya
    named: ["Priya Raghunathan"]
    proposed: ["Stavely Logistics", "Orrin Packaging"]
    followups: ["have a revised forecast"]
  - from: "Jürgen Köhler <koehler@halbrecht.example>"
    body: |
      Hallo Sam,

      unsere neue Finanzchefin heißt Annegret Vollmer. Sie will niemanden drängen, aber die Zahlen aus dem Mai fehlen noch.

      Viele Grüße
      Jürgen
    named: ["Jürgen Köhler"]
    proposed: ["Annegret Vollmer"]
  - from: "Daniel Achterberg <daniel@norvale.example>"
    body: |
      Thank you for your message. I am out of the office until Monday 8 September with limited access to email.

      Daniel Achterberg
      Relationship Director
      Norvale Bank
    named: ["Daniel Achterberg"]
  - from: "Chiara De Santis <chiara@desantis.example>"
    body: |
      Sam, I have thought about it and the answer is yes. I will match every donation to Bright Steps in December, up to ten thousand. You may tell Grace.

      Chiara
    named: ["Chiara De Santis", "Bright Steps Trust", "Grace Adeyemi"]
    followups: ["match every donation"]
  - from: "Linh Truong <linh@okafor.example>"
    body: |
      Larkspur Capital sent over their term sheet this morning. Separately, reception took a message from "someone at Larkspur" and couldn't say which of the two companies it was.

      Linh
    named: ["Linh Truong", "Larkspur Capital"]
    ambiguous: ["Larkspur"]
  - from: "Siobhán O'Driscoll <siobhan@brightsteps.example>"
    body: |
      Hi Sam,

      Sad news: Hamish Galbraith, who has driven our minibus for nine years, is retiring. I'm going to send him a card from all the trustees.

      Siobhán
    named: ["Siobhán O'Driscoll"]
    proposed: ["Hamish Galbraith"]
    followups: ["send him a card"]
  - from: "Nils Overgaard <nils@brackwater.example>"
    body: |
      Good morning Sam,

      Your name was given to me by May at Kestrelwood. Are you still accepting new investors?

      Kind regards,
      Nils Overgaard
      Principal | Brackwater Family Office
      Copenhagen - Zurich - Singapore
    named: ["May Lindqvist", "Kestrelwood Partners"]
  - from: "Tomasz Wieczorek <tomasz@veridane.example>"
    body: |
      sam the bug was in price_feed.py, nothing to do with the data. fixed it last night and the dashboard should catch up within the hour

      tomek
    named: ["Tomasz Wieczorek"]
  - from: "Mark Feldstein <mark@quillon.example>"
    body: |
      Sam,

      Further to my conversation with Katherine
      Whitlock, the deed must be signed in wet ink before a witness. My office will
      courier the originals to you this afternoon.

      MF
    named: ["Mark Feldstein", "Katherine Whitlock"]
    followups: ["courier the originals"]
  - from: "Zoë Brandão <zoe@brandao.example>"
    body: |
      The new logo is by Inês Albuquerque at Tamarisk Studio. Isn't it gorgeous? She did it for free.

      Zoë
    named: ["Zoë Brandão"]
    proposed: ["Inês Albuquerque", "Tamarisk Studio"]
  - from: "Imogen Carter-Reyes <imogen@summitfs.example>"
    body: |
      Hi Sam,

      The Norvale statement shows a fee we can't match. There's also a note on our file saying "ask Daniel", with no other details. Does either mean anything to you?

      Imogen
    named: ["Imogen Carter-Reyes", "Norvale Bank"]
    ambiguous: ["Daniel"]
  - from: "Pieter van der Hoeven <pieter@anchorfreight.example>"
    body: |
      Dear Sam,

      I have promoted Femke de Ruyter to Chief Operating Officer. She will present the plan for the Antwerp depot at our next board meeting.

      Pieter
    named: ["Pieter van der Hoeven"]
    proposed: ["Femke de Ruyter"]
    followups: ["present the plan"]
  - from: "Grace Adeyemi <grace@brightsteps.example>"
    body: |
      Sam, did you know Szabo and Takahashi have each been volunteering for ten years? We really ought to mark the occasion somehow.

      Grace
    named: ["Grace Adeyemi", "Bill Szabo", "Rose Takahashi"]
  - from: "Will Hartigan <will@hartigan.example>"
    body: |
      Will it be in your spam folder, maybe? It went out an hour ago.

      Will
    named: ["Will Hartigan"]
  - from: "May Lindqvist <may@kestrelwood.example>"
    body: |
      Hello Linh, hello Min-jun,

      Thanks for the two memos. I'll review both tonight.

      May
    named: ["May Lindqvist", "Linh Truong", "Min-jun Seo"]
    followups: ["review both tonight"]
  - from: "Gaspard Lemoyne <gaspard@vignelac.example>"
    body: |
      Monsieur,

      Madame Fontanel m'a transmis vos coordonnées. Je dirige les investissements de la Banque Tourvelle à Nantes depuis 2019. Votre fonds est-il encore ouvert ?

      Veuillez agréer mes salutations distinguées,
      Gaspard Lemoyne
    named: ["Anne-Laure Fontanel"]
    proposed: ["Banque Tourvelle"]
  - from: "Kwame Boateng <kwame@boateng.example>"
    body: |
      Sam, the Summit Fund Services portal has locked me out again. I tried Chrome and Safari. Can someone reset my password?

      Kwame
    named: ["Kwame Boateng", "Summit Fund Services"]
  - from: "Linh Truong <linh@okafor.example>"
    body: |
      The founders are Grace Pemberton and Mark Ellingham, both ex-nurses. Early, but I like them. I've said I'll meet them on Wednesday.

      Linh
    named: ["Linh Truong"]
    proposed: ["Grace Pemberton", "Mark Ellingham"]
    followups: ["meet them on Wednesday"]
  - from: "Helen Price <hprice@pellgarrow.example>"
    body: |
      Dear Sam,

      Key Findings
      Restricted funds were properly recorded.

      Going Concern
      Reserves cover five months of spending, and we expect they will remain adequate.

      Helen Price
      Pell & Garrow | Chartered Accountants
    named: ["Helen Price"]
  - from: "Daniel Oyelaran <d.oyelaran@clinicpost.example>"
    body: |
      Dear Sam,

      Efua Boateng and I have been through Bright Steps' safeguarding documents. They are sound but dated. We will redraft the policy before the next board meeting.

      Daniel
    named: ["Bright Steps Trust", "Efua Boateng"]
    followups: ["redraft the policy"]
  - from: "Katherine Whitlock <kate@whitlock.example>"
    body: |
      Dinner on the 20th: Pieter (vegetarian), Zoë (no shellfish) and José María (anything). I'll confirm with the restaurant at noon.

      Kate
    named: ["Katherine Whitlock", "Pieter van der Hoeven", "Zoë Brandão", "José María Echeverría"]
    followups: ["confirm with the restaurant"]
  - from: "Priya Raghunathan <priya@tidewell.example>"
    body: |
      Hi Sam,

      Will the board want to see the Series B model in May, or is June soon enough? I'd like to get it right rather than rush it.

      Priya
    named: ["Priya Raghunathan"]
  - from: "Siobhán O'Driscoll <siobhan@brightsteps.example>"
    body: |
      Sam,

      Eastmoor Housing Association has offered us their community room free of
      charge on Wednesdays. Unless you object, I'll sign the licence on Friday.

      Siobhán
    named: ["Siobhán O'Driscoll"]
    proposed: ["Eastmoor Housing Association"]
    followups: ["sign the licence"]
  - from: "Tomasz Wieczorek <tomasz@veridane.example>"
    body: |
      Quick one: Oliver's friend at Larkspur Capital wants to see our numbers. Not sure it goes anywhere. Will keep you posted.

      Tomek
    named: ["Tomasz Wieczorek", "Oliver Young", "Larkspur Capital"]
    followups: ["keep you posted"]
  - from: "Chiara De Santis <chiara@desantis.example>"
    body: |
      Sam, I read Veridane's update on the plane. Wieczorek writes more honestly than any founder I know. Please pass on my compliments.

      Chiara De Santis
    named: ["Chiara De Santis", "Veridane", "Tomasz Wieczorek"]
  - from: "Events Desk <events@capitalcircle.example>"
    body: |
      Dear Member,

      Early Bird Tickets Now On Sale

      Join us in Geneva on Thursday 14 May for a day of talks and networking. Lunch will be provided.

      Unsubscribe | Privacy Policy | View In Browser
  - from: "Mark Feldstein <mark@quillon.example>"
    body: |
      Sam,

      Two points ahead of the Fund II Annual Meeting. First, I will draft the resolution extending the term. Second, our associate Philippa Okoro-Dunne will file the amendment once it has passed. Please do not announce anything before then.

      Mark
    named: ["Mark Feldstein", "Fund II Annual Meeting"]
    proposed: ["Philippa Okoro-Dunne"]
    followups: ["file the amendment", "draft the resolution"]
  - from: "Linh Truong <linh@okafor.example>"
    body: |
      Rafa wondered whether we'd ever look at Brazil. I told him probably not in this fund. I wish we could, São Paulo is full of good companies.

      Linh
    named: ["Linh Truong", "Rafael dos Anjos"]
  - from: "Grace Adeyemi <grace@brightsteps.example>"
    body: |
      Sam,

      The photographer from the paper was Callum
      Price, should you want copies. I'll ask him for the group shot.

      Grace
    named: ["Grace Adeyemi"]
    proposed: ["Callum Price"]
    followups: ["ask him for the group"]
  - from: "Will Hartigan <will@hartigan.example>"
    body: |
      did priya ever get back to you? and is köhler still coming on friday

      will
    named: ["Will Hartigan", "Jürgen Köhler"]
    ambiguous: ["priya"]
  - from: "Pieter van der Hoeven <pieter@anchorfreight.example>"
    body: |
      Sam,

      Anchor tenants at the new depot get the first year at half rent. It is tempting, but I have not decided anything.

      Pieter
    named: ["Pieter van der Hoeven"]
  - from: "Imogen Carter-Reyes <imogen@summitfs.example>"
    body: |
      Dear Sam,

      Ms De Santis has asked to transfer her interest to Belcastro Holdings.
      We cannot proceed without your written consent. I will prepare the form
      for you today.

      Kind regards,
      Imogen
    named: ["Imogen Carter-Reyes", "Chiara De Santis"]
    proposed: ["Belcastro Holdings"]
    followups: ["prepare the form"]
  - from: "Tariq al-Masri <tariq@dunepost.example>"
    body: |
      Sam,

      Eid Mubarak to you and the family, and thank you for the dates. We are in Abu Dhabi until Sunday.

      Tariq
  - from: "Katherine Whitlock <kate@whitlock.example>"
    body: |
      Sam, Mark called about the lease. May wants to move Tuesday to 4pm. I'll sort out the diary.

      Kate
    named: ["Katherine Whitlock", "Mark Feldstein", "May Lindqvist"]
    followups: ["sort out the diary"]
