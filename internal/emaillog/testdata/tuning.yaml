# Model-labelled.
vault:
  - {type: person, name: "Ana Ruiz", aliases: ["AR", "ana@ruiz.example"]}
  - {type: person, name: "Will Hartley", aliases: ["will@harborlane.example"]}
  - {type: person, name: "May Tanaka", aliases: ["may@bluefen.example"]}
  - {type: person, name: "Mark Delaney", aliases: ["mark@summitridge.example"]}
  - {type: person, name: "Grace Adeyemi", aliases: ["g.adeyemi@brightwick.example"]}
  - {type: person, name: "Bill Sorensen"}
  - {type: person, name: "Priya Raman", aliases: ["priya@tessaly.example"]}
  - {type: person, name: "Priya Nair", aliases: ["pnair@firstcalder.example"]}
  - {type: person, name: "Daniel Cho", aliases: ["dcho@vantorra.example"]}
  - {type: person, name: "Daniel Weiss"}
  - {type: person, name: "José Álvarez", aliases: ["jose@alvarez.example"]}
  - {type: person, name: "Zoë Lindqvist", aliases: ["zoe@quillfeather.example"]}
  - {type: person, name: "Jean-Luc Moreau", aliases: ["jl@verdanne.example"]}
  - {type: person, name: "Pieter van der Meer", aliases: ["pieter@harborpoint.example"]}
  - {type: person, name: "Siobhán O'Connell", aliases: ["soconnell@okonjoplatt.example"]}
  - {type: person, name: "Fatima al-Hassan", aliases: ["fatima@alhassan.example"]}
  - {type: person, name: "Jürgen Köhler", aliases: ["koehler@muellerhof.example"]}
  - {type: person, name: "Giulia De Santis", aliases: ["giulia@desantis.example"]}
  - {type: person, name: "João Figueiredo", aliases: ["joao@figueiredo.example"]}
  - {type: person, name: "Katherine Boyd-Ellis", aliases: ["Kate", "KBE", "kate@boydellis.example"]}
  - {type: person, name: "Thomas Jankowski", aliases: ["TJ", "tj@jankowski.example"]}
  - {type: person, name: "Rose Mbeki", aliases: ["rose@copperkiln.example"]}
  - {type: person, name: "Wei Zhang", aliases: ["wei@zhang.example"]}
  - {type: person, name: "Olivia Price", aliases: ["olivia@price.example"]}
  - {type: person, name: "Marcus Young"}
  - {type: person, name: "Nguyễn Thị Lan", aliases: ["Lan", "lan@nguyen.example"]}
  - {type: person, name: "Robert Castellano", aliases: ["Bob", "bob@castellano.example"]}
  - {type: person, name: "Hélène Dubois"}
  - {type: organization, name: "Harbor Lane Capital", aliases: ["HLC"]}
  - {type: organization, name: "Harbor Point Logistics"}
  - {type: organization, name: "Quillfeather Press"}
  - {type: organization, name: "Tessaly Robotics"}
  - {type: organization, name: "Summit Ridge Roofing", aliases: ["Summit Ridge"]}
  - {type: organization, name: "Brightwick Primary School", aliases: ["BPS"]}
  - {type: organization, name: "Okonjo & Platt LLP", aliases: ["Okonjo & Platt", "O&P"]}
  - {type: organization, name: "Vantorra", aliases: ["billing@vantorra.example"]}
  - {type: organization, name: "Müllerhof Maschinenbau GmbH"}
  - {type: organization, name: "Atelier Verdanne", aliases: ["Verdanne"]}
  - {type: organization, name: "Bluefen Analytics"}
  - {type: organization, name: "First Calder Bank", aliases: ["FCB", "First Calder"]}
  - {type: organization, name: "Copper Kiln Foods", aliases: ["Copper Kiln", "orders@copperkiln.example"]}
  - {type: meeting, name: "Q3 Board Review"}
  - {type: meeting, name: "Monday Pipeline Sync", aliases: ["pipeline sync"]}
  - {type: meeting, name: "Lisbon Offsite"}
  - {type: meeting, name: "Elm Street Site Meeting"}
cases:
  - from: "Ana Ruiz <ana@ruiz.example>"
    body: |
      Hi Sam,

      Good call with Tessaly Robotics this morning. Priya Raman wants a pilot in two warehouses before they commit. I'll send the deck tonight.

      Ana
    named: ["Ana Ruiz", "Tessaly Robotics", "Priya Raman"]
    followups: ["send the deck"]
  - from: "Ana Ruiz <ana@ruiz.example>"
    body: |
      Will you have ten minutes after lunch? The lease renews in May and I can't make sense of clause 9.
  - from: "Will Hartley <will@harborlane.example>"
    body: |
      Sam,

      The committee approved the Bluefen investment at the revised valuation. We will circulate the term sheet by Thursday. Please keep this to yourself until then.

      Regards,

      Will Hartley
      Partner | Harbor Lane Capital
      20 Chandler Row, Boston, MA
    named: ["Will Hartley", "Bluefen Analytics"]
    followups: ["circulate the term sheet"]
  - from: "Thomas Jankowski <tj@jankowski.example>"
    body: |
      just got off with priya, she's fine w the numbers. i'll update the forecast after lunch

      tj
    named: ["Thomas Jankowski"]
    ambiguous: ["priya"]
    followups: ["update the forecast"]
  - from: "Olivia Price <olivia@price.example>"
    body: |
      Hi Sam,

      I interviewed Casey Nolan for the Senior Product Manager role yesterday and was impressed. Casey spent four years at Driftmoor Software and knows our market well. I'll check references this week.

      Best,
      Olivia
    named: ["Olivia Price"]
    proposed: ["Casey Nolan", "Driftmoor Software"]
    followups: ["check references"]
  - from: "Mark Delaney <mark@summitridge.example>"
    body: |
      Morning Sam,

      Scaffold is up and the old tiles are off. We found rot in two rafters on the north side, photos attached. I'll get you a price for the extra timber by Friday.

      Mark Delaney
      Summit Ridge Roofing
      Licensed and Insured
    named: ["Mark Delaney"]
    followups: ["get you a price"]
  - from: "Grace Adeyemi <g.adeyemi@brightwick.example>"
    body: |
      Dear Parents and Carers,

      Brightwick Primary School is closed on Monday for staff training. Please mark the date in your calendars. We are also delighted to welcome Imogen Thackeray, who joined us this week as Deputy Head.

      Kind regards,
      Grace Adeyemi
      Head Teacher
    named: ["Brightwick Primary School", "Grace Adeyemi"]
    proposed: ["Imogen Thackeray"]
  - from: "Jean-Luc Moreau <jl@verdanne.example>"
    body: |
      Bonjour Sam,

      Hélène Dubois a beaucoup aimé les échantillons. Le devis de Müllerhof reste cependant trop élevé pour nous. Qu'en pensez-vous ?

      Bien cordialement,
      Jean-Luc Moreau
      Atelier Verdanne
    named: ["Jean-Luc Moreau", "Hélène Dubois", "Müllerhof Maschinenbau GmbH"]
  - from: "Wei Zhang <wei@zhang.example>"
    body: |
      The migration steps are in notes.md and the cost model is in price.xlsx. Can you look over both before Wednesday?

      Wei
    named: ["Wei Zhang"]
  - from: "Katherine Boyd-Ellis <kate@boydellis.example>"
    body: |
      Sam, someone from Harbor rang while you were out and didn't leave a number. Any idea what it was about?

      Kate
    named: ["Katherine Boyd-Ellis"]
    ambiguous: ["Harbor"]
  - from: "Siobhán O'Connell <soconnell@okonjoplatt.example>"
    body: |
      Dear Mr Okafor,

      Further to our call, I enclose the draft facility agreement with First
      Calder Bank. The guarantee in schedule 2 is wider than the one Priya
      Nair described to you in October. I shall raise this with their counsel
      tomorrow.

      Yours sincerely,

      Siobhán O'Connell
      Partner, Commercial Finance
      Okonjo & Platt LLP

      This message is confidential and may be legally privileged. If you have
      received it in error, please notify the sender and delete it.
    named: ["Siobhán O'Connell", "First Calder Bank", "Priya Nair"]
    followups: ["raise this with their counsel"]
  - from: "Rose Mbeki <rose@copperkiln.example>"
    body: |
      Hi Sam,

      Flour costs rose again last quarter, so the price per case is now 18.40. The bill for November is attached.

      Thanks,
      Rose
    named: ["Rose Mbeki"]
  - from: "Robert Castellano <bob@castellano.example>"
    body: |
      Met Ana Petrovic at the trade show. She runs purchasing for Oakhollow Grocers and is looking for a second supplier. I'll introduce you by email on Monday.

      Bob
    named: ["Robert Castellano"]
    proposed: ["Ana Petrovic", "Oakhollow Grocers"]
    followups: ["introduce you by email"]
  - from: "Marcus Young <marcus.y@postbox.example>"
    body: |
      Hi Sam,

      Thanks for lunch. It was good to hear that things are going well.

      Marcus Young
  - from: "Fatima al-Hassan <fatima@alhassan.example>"
    body: |
      Hi Zoe, hi Sam,

      The proofs arrived and the colours look right this time. I'll sign them off this afternoon.

      Fatima
    named: ["Zoë Lindqvist", "Fatima al-Hassan"]
    followups: ["sign them off"]
  - from: "Vantorra Billing <billing@vantorra.example>"
    body: |
      Hello,

      Your invoice for December is attached. Payment is due within 30 days.

      Kind regards,
      Accounts Receivable
      Vantorra
    named: ["Vantorra"]
  - from: "May Tanaka <may@bluefen.example>"
    body: |
      Notes from the Monday Pipeline Sync

      Key Updates
      - Vantorra renewal is signed
      - Copper Kiln has gone quiet

      Next Steps
      - Wei will rebuild the churn report
      - I will call Rose on Wednesday

      May
    named: ["Monday Pipeline Sync", "Vantorra", "Copper Kiln Foods", "Wei Zhang", "Rose Mbeki", "May Tanaka"]
    followups: ["rebuild the churn report", "call Rose on Wednesday"]
  - from: "José Álvarez <jose@alvarez.example>"
    body: |
      Hola Sam:

      Ayer estuve con Lucía Barrenechea, la nueva directora de compras de Cerámicas Valdeluz. Conoce a Ana Ruiz desde hace años y habla muy bien de ella.

      Un abrazo,
      José
    named: ["José Álvarez", "Ana Ruiz"]
    proposed: ["Lucía Barrenechea", "Cerámicas Valdeluz"]
  - from: "Pieter van der Meer <pieter@harborpoint.example>"
    body: |
      Sam,

      The container cleared customs in Rotterdam last night. It will probably reach Leeds on Thursday, though the weather may slow the ferry.

      Pieter van der Meer
      Operations Director
      Harbor Point Logistics
    named: ["Pieter van der Meer"]
  - from: "Ana Ruiz <ana@ruiz.example>"
    body: |
      Spoke to Will about the bridge round. He's keen but wants to see May's retention numbers first.
    named: ["Will Hartley", "May Tanaka"]
  - from: "Daniel Cho <dcho@vantorra.example>"
    body: |
      Hi Sam,

      Sorry about the outage on Tuesday. The cause was an expired certificate, which we have replaced. We'll credit your account for the lost day, and I'll write up the incident by Friday.

      Daniel Cho
      Customer Success Lead, Vantorra
    named: ["Daniel Cho"]
    followups: ["credit your account", "write up the incident"]
  - from: "Olivia Price <olivia@price.example>"
    body: |
      Daniel says the second candidate has withdrawn. Do you want to reopen the posting or go with the shortlist we have?
    ambiguous: ["Daniel"]
  - from: "Thomas Jankowski <tj@jankowski.example>"
    body: |
      can u ask jose alvarez if the pallets went out? tessaly keep chasing me
    named: ["José Álvarez", "Tessaly Robotics"]
  - from: "Nguyễn Thị Lan <lan@nguyen.example>"
    body: |
      Hi Sam,

      I moved the budget from Google Sheets into Microsoft Excel because the formulas kept breaking. It's in the shared folder now. Let me know if anything looks off.

      Lan
    named: ["Nguyễn Thị Lan"]
  - from: "Nadia Ferreira <nadia@lumenshaw.example>"
    body: |
      Dear Sam,

      Giulia De Santis suggested I write to you. My firm, Lumenshaw Consulting, helps small manufacturers cut their energy costs. Would you be open to a short call in January?

      Best wishes,
      Nadia Ferreira
      Managing Director
    named: ["Giulia De Santis"]
    proposed: ["Lumenshaw Consulting"]
  - from: "Zoë Lindqvist <zoe@quillfeather.example>"
    body: |
      Sam,

      Chapter four is much stronger. Our fact checker, Mark Ellison, couldn't find a source for the opening quotation. I'll return the edited manuscript on the 14th.

      Zoë
    named: ["Zoë Lindqvist"]
    proposed: ["Mark Ellison"]
    followups: ["return the edited manuscript"]
  - from: "Priya Nair <pnair@firstcalder.example>"
    body: |
      Dear Sam,

      Your overdraft has been renewed on the same terms. There is a grace period of ten days on the first payment. No action is needed on your part.

      Yours sincerely,
      Priya Nair
      Relationship Manager | Business Banking
      First Calder Bank
      Registered Office: 4 Exchange Square, Manchester
    named: ["Priya Nair"]
  - from: "Katherine Boyd-Ellis <kate@boydellis.example>"
    body: |
      For the Q3 Board Review, AR is covering sales and TJ has operations. I'll print the packs the night before.

      KBE
    named: ["Q3 Board Review", "Ana Ruiz", "Thomas Jankowski", "Katherine Boyd-Ellis"]
    followups: ["print the packs"]
  - from: "Jürgen Köhler <koehler@muellerhof.example>"
    body: |
      Guten Tag Herr Okafor,

      die Ersatzteile sind gestern bei Harbor Point Logistics eingetroffen. Die Prüfung hat unsere Kollegin Annika Brandstetter durchgeführt. Das Protokoll finden Sie im Anhang.

      Mit freundlichen Grüßen
      Jürgen Köhler
      Leiter Vertrieb
      Müllerhof Maschinenbau GmbH
    named: ["Jürgen Köhler", "Harbor Point Logistics"]
    proposed: ["Annika Brandstetter"]
  - from: "Robert Castellano <bob@castellano.example>"
    body: |
      Bill came by the site and says the footings are fine. Mark's crew finished the felt yesterday. I'm going to order the windows today.
    named: ["Bill Sorensen", "Mark Delaney"]
    followups: ["order the windows"]
  - from: "Wei Zhang <wei@zhang.example>"
    body: |
      The office LAN was down for an hour, so the nightly export failed. I reran it and the totals match.
  - from: "Giulia De Santis <giulia@desantis.example>"
    body: |
      Hi Sam,

      I hope we can get the contract signed before Easter. It would be lovely to see you in Milan if you're passing through.

      Warmly,
      Giulia
    named: ["Giulia De Santis"]
  - from: "Ana Ruiz <ana@ruiz.example>"
    body: |
      Sam,

      Two things came out of dinner last night. Harbor Lane Capital would lead
      if we can bring in a second fund, and they suggested we talk to Rafael
      Quintero at Stonebriar Ventures. I'll ask for an introduction tomorrow.

      Ana
    named: ["Ana Ruiz", "Harbor Lane Capital"]
    proposed: ["Rafael Quintero", "Stonebriar Ventures"]
    followups: ["ask for an introduction"]
  - from: "Rose Mbeki <rose@copperkiln.example>"
    body: |
      Hi Daniel,

      Copying Sam so everyone has the same version. The label artwork is approved as it stands.

      Rose
    named: ["Rose Mbeki"]
    ambiguous: ["Daniel"]
  - from: "Fatima al-Hassan <fatima@alhassan.example>"
    body: |
      O'Connell's markup came back and it's lighter than I feared. Could you read the indemnity section? I'll handle the rest.
    named: ["Siobhán O'Connell"]
    followups: ["handle the rest"]
  - from: "Olivia Price <olivia@price.example>"
    body: |
      Hi Sam,

      The shortlist is a young team's dream: lots of energy, not much experience. First impressions are in the attached sheet. Mark any you'd like to meet.

      Olivia
    named: ["Olivia Price"]
  - from: "Copper Kiln Orders <orders@copperkiln.example>"
    body: |
      Thank you for your order of 40 cases. We will email a tracking number once it leaves the warehouse.

      Customer Care Team
      Copper Kiln Foods
    named: ["Copper Kiln Foods"]
    followups: ["email a tracking number"]
  - from: "Thomas Jankowski <tj@jankowski.example>"
    body: |
      running late, start without me
  - from: "Grace Adeyemi <g.adeyemi@brightwick.example>"
    body: |
      Dear Sam,

      Thank you for offering to help with the Year Five trip. The coach is booked with Fernleigh Coaches, and Tobias Wren is the teacher in charge. I will send the risk assessment next week.

      Best wishes,
      Grace
    named: ["Grace Adeyemi"]
    proposed: ["Fernleigh Coaches", "Tobias Wren"]
    followups: ["send the risk assessment"]
  - from: "João Figueiredo <joao@figueiredo.example>"
    body: |
      Olá Sam,

      A reunião com a Bluefen Analytics correu muito bem. A Beatriz Saldanha também esteve presente e gostou da proposta. Segue em anexo a ata.

      Um abraço,
      João
    named: ["João Figueiredo", "Bluefen Analytics"]
    proposed: ["Beatriz Saldanha"]
  - from: "Will Hartley <will@harborlane.example>"
    body: |
      Had a good chat with Daniel Weiss on the train. Daniel Cho, oddly enough, was in the same carriage. Small world.

      Will
    named: ["Daniel Weiss", "Daniel Cho", "Will Hartley"]
  - from: "Katherine Boyd-Ellis <kate@boydellis.example>"
    body: |
      Hi all,

      Rooms for the Lisbon Offsite are confirmed. Joao's office is free for the second day. I'll book the flights once everyone has sent passport details.

      Kate
    named: ["Lisbon Offsite", "João Figueiredo", "Katherine Boyd-Ellis"]
    followups: ["book the flights"]
  - from: "Nguyễn Thị Lan <lan@nguyen.example>"
    body: |
      I'm in Lisbon until Tuesday visiting family. Signal is patchy, so text if it's urgent.

      Sent from my iPhone
  - from: "Mark Delaney <mark@summitridge.example>"
    body: |
      Sam - skip arrives tomorrow so please move the car. My electrician Owen Pritchard will disconnect the solar panels first thing. Cheers, Mark
    named: ["Mark Delaney"]
    proposed: ["Owen Pritchard"]
    followups: ["disconnect the solar panels"]
  - from: "Priya Raman <priya@tessaly.example>"
    body: |
      Hi Sam,

      We compared your quote with one from Kestrelle Automation and yours came out ahead on service. Our Chief Financial Officer still has to approve it. I'll let you know either way by Friday.

      Priya Raman
      VP Engineering
      Tessaly Robotics
      +1 555 0142
    named: ["Priya Raman"]
    proposed: ["Kestrelle Automation"]
    followups: ["let you know either way"]
  - from: "Ana Ruiz <ana@ruiz.example>"
    body: |
      I don't want to harbor any illusions about this one. The summit in Geneva produced plenty of business cards and no leads.
  - from: "Wei Zhang <wei@zhang.example>"
    body: |
      Status for the week:

      * Bluefen's connector is live
      * Lan fixed the rounding bug
      * Still waiting on Vantorra for API keys

      I'll chase the keys on Monday.
    named: ["Bluefen Analytics", "Nguyễn Thị Lan", "Vantorra"]
    followups: ["chase the keys"]
  - from: "Hélène Dubois <helene.dubois@courrier.example>"
    body: |
      Dear Sam,

      Jean-Luc passed on your question about the linen. It is woven in Normandy and washes well at forty degrees. I will post you a swatch tomorrow.

      Hélène Dubois
      Atelier Verdanne
    named: ["Jean-Luc Moreau"]
    followups: ["post you a swatch"]
  - from: "Robert Castellano <bob@castellano.example>"
    body: |
      The inspector, Gordon Price, failed the stair rail because it's 30mm too low. We'll refit it on Thursday at no charge.

      Bob
    named: ["Robert Castellano"]
    proposed: ["Gordon Price"]
    followups: ["refit it on Thursday"]
  - from: "Fatima al-Hassan <fatima@alhassan.example>"
    body: |
      Sam, please send the signed NDA to Quillfeather and copy Siobhan. They need it before the end of the week.

      Thanks,
      Fatima
    named: ["Quillfeather Press", "Siobhán O'Connell", "Fatima al-Hassan"]
  - from: "May Tanaka <may@bluefen.example>"
    body: |
      Hi Sam,

      May I suggest we push the review to April? You may find the numbers more useful with a full quarter behind them.

      Best,
      May Tanaka
      Head of Data Science
      Bluefen Analytics
    named: ["May Tanaka"]
  - from: "Thomas Jankowski <tj@jankowski.example>"
    body: |
      talked to van der meer about the damaged crates. he's going to file the insurance claim today. i already sent him the photos
    named: ["Pieter van der Meer"]
    followups: ["file the insurance claim"]
  - from: "Giulia De Santis <giulia@desantis.example>"
    body: |
      Ciao Sam,

      ieri ho incontrato Matteo Bellandi a Torino. Ha lavorato per anni con Tessaly Robotics e conosce bene il settore. Ti allego il suo curriculum.

      A presto,
      Giulia
    named: ["Giulia De Santis", "Tessaly Robotics"]
    proposed: ["Matteo Bellandi"]
  - from: "Olivia Price <olivia@price.example>"
    body: |
      Hello Marguerite,

      Thank you for coming in on Tuesday. The panel enjoyed meeting you. We will give you a decision by the end of the month.

      Kind regards,
      Olivia Price
      Talent Acquisition Partner
    named: ["Olivia Price"]
    followups: ["give you a decision"]
  - from: "Siobhán O'Connell <soconnell@okonjoplatt.example>"
    body: |
      Sam,

      HLC have accepted the cap on warranties. Their only open point is the board seat, which Hartley wants in writing. I'll redraft clause 12 overnight.

      Siobhán
    named: ["Harbor Lane Capital", "Will Hartley", "Siobhán O'Connell"]
    followups: ["redraft clause 12"]
  - from: "Zoë Lindqvist <zoe@quillfeather.example>"
    body: |
      Happy New Year! Hope the break was restful. No news here, which for once is Good News.

      Z
  - from: "Katherine Boyd-Ellis <kate@boydellis.example>"
    body: |
      Priya's flight is delayed, so the Harbor call has moved to four. I've updated the invite.
    ambiguous: ["Priya", "Harbor"]
  - from: "José Álvarez <jose@alvarez.example>"
    body: |
      Sam,

      Our usual carton supplier has doubled its lead time, so I asked Pellworth
      Packaging Ltd for a quote. Their sales manager, Ingrid Halvorsen, came
      back within the hour and is about eight percent cheaper. I will place a
      trial order on Monday.

      Jose
    named: ["José Álvarez"]
    proposed: ["Pellworth Packaging Ltd", "Ingrid Halvorsen"]
    followups: ["trial order on Monday"]
  - from: "Robert Castellano <bob@castellano.example>"
    body: |
      Minutes of the Elm Street Site Meeting

      Work Completed
      Drainage is in and has been tested.

      Open Issues
      The copper pipe delivery was short by six lengths.

      Actions
      Sorensen will revise the drawings by Friday.
      Summit Ridge will replace the cracked flashing.
    named: ["Elm Street Site Meeting", "Bill Sorensen", "Summit Ridge Roofing"]
    followups: ["revise the drawings", "replace the cracked flashing"]
  - from: "Ana Ruiz <ana@ruiz.example>"
    body: |
      You'll like the new office. It's on Rose Street, five minutes from Waverley Station, and there's a decent bakery downstairs.
  - from: "Daniel Weiss <dweiss@weissadvisory.example>"
    body: |
      Sam,

      I reviewed the accounts and found nothing alarming. Marcus Young's valuation looks about right to me. My invoice is attached.

      Daniel Weiss
      Chartered Accountant
    named: ["Marcus Young"]
  - from: "Wei Zhang <wei@zhang.example>"
    body: |
      URGENT: VANTORRA IS DOWN AGAIN. I'll switch us to the backup now.
    named: ["Vantorra"]
    followups: ["switch us to the backup"]
  - from: "Rose Mbeki <rose@copperkiln.example>"
    body: |
      Hi Sam,

      Grace Whitlock has taken over our wholesale accounts from this week. She will phone you on Thursday to go through the spring range.

      Rose Mbeki
      Commercial Director
      Copper Kiln Foods
      Winner, Regional Bakery Awards
    named: ["Rose Mbeki"]
    proposed: ["Grace Whitlock"]
    followups: ["phone you on Thursday"]
  - from: "Pieter van der Meer <pieter@harborpoint.example>"
    body: |
      Dear Sam,

      Freight rates will rise in the spring, as they do every year. I expect the ports will be congested through March. You might want to book early.

      Kind regards,
      Pieter
    named: ["Pieter van der Meer"]
  - from: "Nguyễn Thị Lan <lan@nguyen.example>"
    body: |
      Kate and Bob both approved the budget. I sent the purchase order to Mullerhof this morning.

      Lan
    named: ["Katherine Boyd-Ellis", "Robert Castellano", "Müllerhof Maschinenbau GmbH", "Nguyễn Thị Lan"]
  - from: "Colette Marchand <colette@imprimerie-marchand.example>"
    body: |
      Bonjour Zoë, bonjour Sam,

      Le papier rose est en rupture de stock depuis lundi. Avez-vous une préférence entre l'ivoire et le gris ?

      Cordialement,
      Colette Marchand
      Responsable Fabrication
    named: ["Zoë Lindqvist"]
  - from: "Will Hartley <will@harborlane.example>"
    body: |
      I'll talk to my partners on Monday. Meanwhile, could you share the cap table?

      Will
    named: ["Will Hartley"]
    followups: ["talk to my partners"]
  - from: "Fatima al-Hassan <fatima@alhassan.example>"
    body: |
      The bill from O&P is higher than the estimate. Will that be a problem for this month's cash flow?
    named: ["Okonjo & Platt LLP"]
  - from: "Thomas Jankowski <tj@jankowski.example>"
    body: |
      hey, bumped into Devika Menon at the gym, she's left her job and is freelancing now. worth a coffee? i'll dig out her number
    proposed: ["Devika Menon"]
    followups: ["dig out her number"]
  - from: "Grace Adeyemi <g.adeyemi@brightwick.example>"
    body: |
      Dear Governors,

      The Ashcombe Education Trust has awarded BPS a grant for the new library. Our thanks go to Fatima al-Hassan, who wrote most of the application. I will present the spending plan at our next meeting.

      Grace Adeyemi
      Head Teacher
    named: ["Brightwick Primary School", "Fatima al-Hassan", "Grace Adeyemi"]
    proposed: ["Ashcombe Education Trust"]
    followups: ["present the spending plan"]
  - from: "Olivia Price <olivia@price.example>"
    body: |
      I won't be able to join on Friday, sorry. Wei has my notes on both candidates.
    named: ["Wei Zhang"]
  - from: "Ana Ruiz <ana@ruiz.example>"
    body: |
      Sam,

      Having slept on it, I think the offer is fair. I ran it past Katherine
      Boyd-Ellis and she agrees, though she would like Okonjo &
      Platt to look at the earn-out before anyone signs.

      Ana
    named: ["Ana Ruiz", "Katherine Boyd-Ellis", "Okonjo & Platt LLP"]
  - from: "Leon Abara <leon@harborlane.example>"
    body: |
      Hi Sam,

      Does 3pm on Wednesday suit you for the follow-up call?

      Leon Abara
      Executive Assistant to Will Hartley
      Harbor Lane Capital
      T: +1 555 0177
      Please consider the environment before printing this email.
  - from: "Daniel Cho <dcho@vantorra.example>"
    body: |
      Sam, the fix is in the latest release. If you still see the error in Chrome or Safari, clear the cache and try again. Setup notes are at https://docs.vantorra.example/setup.
  - from: "Mark Delaney <mark@summitridge.example>"
    body: |
      slates came from Penrhos Stone Supplies this morning, half of them chipped. i'll ring round for replacements tomorrow
    proposed: ["Penrhos Stone Supplies"]
    followups: ["ring round for replacements"]
  - from: "Katherine Boyd-Ellis <kate@boydellis.example>"
    body: |
      Dear Dr. Zhang,

      Thank you for agreeing to speak in June. We will cover your travel and one night's accommodation. Sam, copied here, is your contact on the day.

      Yours,
      Katherine Boyd-Ellis
    named: ["Wei Zhang", "Katherine Boyd-Ellis"]
    followups: ["cover your travel"]
  - from: "Ana Ruiz <ana@ruiz.example>"
    body: |
      Sam, ¿sabes si Daniel ya firmó el contrato? En Quillfeather Press dicen que no han recibido nada desde mayo.

      Gracias,
      Ana
    named: ["Ana Ruiz", "Quillfeather Press"]
    ambiguous: ["Daniel"]
  - from: "Priya Raman <priya@tessaly.example>"
    body: |
      Thanks, received. I'll review it over the weekend.
    followups: ["review it over the weekend"]
  - from: "Robert Castellano <bob@castellano.example>"
    body: |
      Price is the sticking point, not the schedule. Bill me for the permit separately and we can call it even.
  - from: "Zoë Lindqvist <zoe@quillfeather.example>"
    body: |
      Hi Sam,

      Good news: Marrowgate Books has ordered 500 copies. Their buyer, Anne-Sophie Leclerc, also asked about a signing in Edinburgh. Would a Saturday in October work for you?

      Zoë Lindqvist
      Senior Editor, Quillfeather Press
    named: ["Zoë Lindqvist"]
    proposed: ["Marrowgate Books", "Anne-Sophie Leclerc"]
  - from: "Wei Zhang <wei@zhang.example>"
    body: |
      Agenda for tomorrow's pipeline sync:

      1. Open Deals
      2. Hiring Update
      3. Any Other Business

      Shout if I've missed something.
    named: ["Monday Pipeline Sync"]
  - from: "Thomas Jankowski <tj@jankowski.example>"
    body: |
      ask will if he's free thurs, and tell olivia the desk is ready for the new starter
    named: ["Will Hartley", "Olivia Price"]
  - from: "Jürgen Köhler <koehler@muellerhof.example>"
    body: |
      Dear Mr Okafor,

      We regret the delay to your press brake. Our technician Lukas von Arnim will install the unit on 12 February. We will waive the commissioning fee.

      Best regards

      Jürgen Köhler
      Head of Sales
      Müllerhof Maschinenbau GmbH
      Industriestraße 8, 70565 Stuttgart
      Managing Directors: Petra Aumann, Dieter Falk
    named: ["Jürgen Köhler"]
    proposed: ["Lukas von Arnim"]
    followups: ["install the unit", "waive the commissioning fee"]
  - from: "Fatima al-Hassan <fatima@alhassan.example>"
    body: |
      FCB turned down the equipment loan. Nair was apologetic but said the decision came from head office. I'll try two other lenders this week.
    named: ["First Calder Bank", "Priya Nair"]
    followups: ["try two other lenders"]
  - from: "Olivia Price <olivia@price.example>"
    body: |
      We still need a Site Manager and two Customer Support Specialists. The ads have been live since Black Friday with very little response. Any ideas?

      Olivia
    named: ["Olivia Price"]
  - from: "May Tanaka <may@bluefen.example>"
    body: |
      Sam,

      The analysis is done, and the market data is better than last year's. The annual figures are remarkable, particularly for the plant in Poland.
  - from: "Giulia De Santis <giulia@desantis.example>"
    body: |
      Dear Sam,

      I visited Verdanne's workshop last week with Helene. The quality is excellent, but Moreau cannot take on more work until autumn. I promise to find you an alternative before the end of the month.

      Giulia
    named: ["Atelier Verdanne", "Hélène Dubois", "Jean-Luc Moreau", "Giulia De Santis"]
    followups: ["find you an alternative"]
  - from: "Nguyễn Thị Lan <lan@nguyen.example>"
    body: |
      Daniel Okoye from the auditors is here and asking for last year's stock count. Do you know where it was filed?
    proposed: ["Daniel Okoye"]
  - from: "Ana Ruiz <ana@ruiz.example>"
    body: |
      Action items from today:

      - Ana to draft the renewal letter
      - TJ will confirm the delivery slots
      - Marcus will update the valuation model

      Thanks everyone.
    named: ["Ana Ruiz", "Thomas Jankowski", "Marcus Young"]
    followups: ["draft the renewal letter", "confirm the delivery slots", "update the valuation model"]
  - from: "Bill Sorensen <bill@sorensen-architects.example>"
    body: |
      Sam,

      Planning permission came through today with no conditions. I'll issue the construction drawings in a fortnight.

      Bill

      Bill Sorensen
      Principal Architect
    followups: ["issue the construction drawings"]
  - from: "Pieter van der Meer <pieter@harborpoint.example>"
    body: |
      Hi Sam,

      Harbor Point Logistics has bought Nordkade Shipping, effective the first of the month. Nothing changes for your account. Your rates and contacts stay the same.

      Pieter
    named: ["Pieter van der Meer", "Harbor Point Logistics"]
    proposed: ["Nordkade Shipping"]
  - from: "Katherine Boyd-Ellis <kate@boydellis.example>"
    body: |
      I said I would send the minutes on Friday and I did, but they bounced. Is your mailbox full?
  - from: "Jürgen Köhler <koehler@muellerhof.example>"
    body: |
      Hallo Sam,

      ich will nicht drängen, aber die Rechnung vom Mai ist noch offen. Laut Frau Ruiz liegt sie seit Wochen in der Buchhaltung. Können Sie bitte nachsehen?

      Viele Grüße
      Jürgen
    named: ["Jürgen Köhler", "Ana Ruiz"]
  - from: "Rose Mbeki <rose@copperkiln.example>"
    body: |
      Morning! Tasting went down a storm. Grace wants the oat bars on the Brightwick lunch menu from next term. I'll drop off samples on Tuesday.

      Rose x
    named: ["Grace Adeyemi", "Brightwick Primary School", "Rose Mbeki"]
    followups: ["drop off samples"]
  - from: "Thomas Jankowski <tj@jankowski.example>"
    body: |
      which daniel did u mean? and is harbor paying for the courier or are we
    ambiguous: ["daniel", "harbor"]
  - from: "Siobhán O'Connell <soconnell@okonjoplatt.example>"
    body: |
      Dear Sam,

      The landlord, Greyfriar Estates Limited, has served notice under the
      break clause. Their solicitor is Alasdair McKinnon, whom I have found
      reasonable in the past. Please do not contact them directly. We will
      prepare a response for your approval by 9 January.

      Kind regards,
      Siobhán
    named: ["Siobhán O'Connell"]
    proposed: ["Greyfriar Estates Limited", "Alasdair McKinnon"]
    followups: ["prepare a response"]
  - from: "Wei Zhang <wei@zhang.example>"
    body: |
      I renamed the branch to fix/mark-as-read and moved the config to grace_period.yaml. Tests pass on Ubuntu and Windows Server.
  - from: "João Figueiredo <joao@figueiredo.example>"
    body: |
      Hi Sam and Kate,

      The venue needs final numbers by Friday. Could one of you confirm? If it rains we might move dinner indoors.

      Joao
    named: ["Katherine Boyd-Ellis", "João Figueiredo"]
  - from: "Will Hartley <will@harborlane.example>"
    body: |
      Sam, meet Yusuf Demirci, who built the sales team at Tessaly. Yusuf, Sam is the founder I told you about. You two have a lot in common.

      Will
    named: ["Tessaly Robotics", "Will Hartley"]
    proposed: ["Yusuf Demirci"]
  - from: "Olivia Price <olivia@price.example>"
    body: |
      Offer accepted! Chidi Nwosu starts on 3 March. I'll set up payroll, and Lan will order a laptop.
    named: ["Nguyễn Thị Lan"]
    proposed: ["Chidi Nwosu"]
    followups: ["set up payroll", "order a laptop"]
  - from: "Robert Castellano <bob@castellano.example>"
    body: |
      Went round with the tape this morning. The old water mark on the cellar wall is about knee high, and the ceiling rose in the hall is beyond saving. Young trees along the fence are fine.

      Bob
    named: ["Robert Castellano"]
  - from: "Ana Ruiz <ana.ruiz@postbox.example>"
    body: |
      Writing from my personal account as I'm locked out of work email. Can you tell Lindqvist I'm running late?

      Ana
    named: ["Zoë Lindqvist"]
  - from: "Fatima al-Hassan <fatima@alhassan.example>"
    body: |
      ## Summary

      Spend is four percent under budget.

      ## Main Risks

      Vantorra's price increase lands in July, and we have no second source for bearings.

      ## Next Steps

      I will negotiate a two-year rate before the Q3 board review.
    named: ["Vantorra", "Q3 Board Review"]
    followups: ["negotiate a two-year rate"]
  - from: "Priya Nair <pnair@firstcalder.example>"
    body: |
      I am out of the office until Monday 6 January with no access to email. For urgent matters, please contact my colleague Howard Lisle on 555 0119.

      Priya Nair
      First Calder Bank
    named: ["Priya Nair"]
    proposed: ["Howard Lisle"]
  - from: "José Álvarez <jose@alvarez.example>"
    body: |
      No problem, will do the stock count tomorrow morning.
    followups: ["do the stock count"]
  - from: "Zoë Lindqvist <zoe@quillfeather.example>"
    body: |
      The cover shows the San José skyline at dusk, set in Times New Roman of all things. Tell me honestly what you think.
  - from: "Katherine Boyd-Ellis <kate@boydellis.example>"
    body: |
      Sam,

      Seating for the dinner: Priya Raman next to you, Jurgen Kohler opposite,
      and De Santis at the far end with al-Hassan. Nobody has any allergies
      that I know of.

      Kate
    named: ["Priya Raman", "Jürgen Köhler", "Giulia De Santis", "Fatima al-Hassan", "Katherine Boyd-Ellis"]
  - from: "Mark Delaney <mark@summitridge.example>"
    body: |
      Sam, rain's forecast all week so it'll be slow going. The tarp should hold. Ring me if you see any drips.

      Mark
    named: ["Mark Delaney"]
  - from: "Daniel Cho <dcho@vantorra.example>"
    body: |
      Hi Sam,

      One of our other customers, Wexcombe Dental Group, had the same sync problem and solved it by splitting the import. Happy to walk you through it if useful.

      Regards,
      Daniel Cho | Customer Success Lead
      Vantorra | Work Better Together
      Singapore - London - New York
    named: ["Daniel Cho"]
    proposed: ["Wexcombe Dental Group"]
  - from: "Thomas Jankowski <tj@jankowski.example>"
    body: |
      bluefen want the raw logs too. gonna zip them up tonight. also castellano's invoice is wrong again
    named: ["Bluefen Analytics", "Robert Castellano"]
    followups: ["zip them up tonight"]
  - from: "Grace Adeyemi <g.adeyemi@brightwick.example>"
    body: |
      Dear Sam,

      Your daughter handled a difficult week with real grace. Her reading has come on well since May, and she got full marks in spelling. You should be very proud.

      Mrs Adeyemi
    named: ["Grace Adeyemi"]
  - from: "Giulia De Santis <giulia@desantis.example>"
    body: |
      Thank You So Much for the flowers! They were waiting on my desk on Monday Morning.
  - from: "Nguyễn Thị Lan <lan@nguyen.example>"
    body: |
      Three quotes are in for the cleaning contract:

      - Sparrowby Services wants 900 a month
      - Tidewell Facilities wants 1,050 but includes windows
      - Our current firm wants 1,200

      I'll visit the first two next week.
    proposed: ["Sparrowby Services", "Tidewell Facilities"]
    followups: ["visit the first two"]
  - from: "Ana Ruiz <ana@ruiz.example>"
    body: |
      Will Pemberton from the council called about the loading bay. He wants a site plan. Can you find the one Bill drew?
    named: ["Bill Sorensen"]
    proposed: ["Will Pemberton"]
  - from: "Jean-Luc Moreau <jl@verdanne.example>"
    body: |
      Dear Sam,

      Thank you for your patience. The twelve chairs are finished, and we will ship them on Friday. Pieter has the collection details.

      Jean-Luc
    named: ["Jean-Luc Moreau", "Pieter van der Meer"]
    followups: ["ship them on Friday"]
  - from: "Wei Zhang <wei@zhang.example>"
    body: |
      Did Priya ever reply about the sensor data? Olivia thought she had, but I can't find it.

      - Wei
    named: ["Olivia Price", "Wei Zhang"]
    ambiguous: ["Priya"]
  - from: "Marta Kowalczyk <marta@brindlecourt.example>"
    body: |
      Dear Sam Okafor,

      Your membership is due for renewal on 1 February. Please return the enclosed form at your convenience.

      Yours faithfully,
      Marta Kowalczyk
      Membership Secretary
      Brindlecourt Business Association
  - from: "Fatima al-Hassan <fatima@alhassan.example>"
    body: |
      Rose called. She can do 17.90 a case if we take a full pallet. I told her we'd think about it.
    named: ["Rose Mbeki"]
  - from: "Robert Castellano <bob@castellano.example>"
    body: |
      Sam,

      Delaney's lads left the side gate open again and next door's dog got into
      the trench. No harm done. The neighbour, Philippa Strand, was very good
      about it. I'll fit a self-closing hinge tomorrow and I'll take her round
      a bottle of something.

      Bob
    named: ["Mark Delaney", "Robert Castellano"]
    proposed: ["Philippa Strand"]
    followups: ["fit a self-closing hinge", "take her round"]
  - from: "Will Hartley <will@harborlane.example>"
    body: |
      If the round had closed in June we would have hired sooner. Will the board see it that way? I doubt it.
  - from: "Olivia Price <olivia@price.example>"
    body: |
      Hi Marcus,

      Thanks for referring Elena Vasquez-Ortiz. Her time at Corvane Medical is just the sort of background we're after. I'm going to schedule a first interview for next week.

      Olivia
    named: ["Marcus Young", "Olivia Price"]
    proposed: ["Elena Vasquez-Ortiz", "Corvane Medical"]
    followups: ["schedule a first interview"]
  - from: "Katherine Boyd-Ellis <kate@boydellis.example>"
    body: |
      Reminder: expenses are due Friday. Receipts go in the blue tray, not to Human Resources. Late claims will be a headache for everyone.
  - from: "May Tanaka <may@bluefen.example>"
    body: |
      Sam, the dashboard Ruiz asked for is ready (Jankowski helped with the warehouse data). I'll record a short walkthrough tomorrow.

      Cheers,
      May
    named: ["Ana Ruiz", "Thomas Jankowski", "May Tanaka"]
    followups: ["record a short walkthrough"]
  - from: "Pieter van der Meer <pieter@harborpoint.example>"
    body: |
      The vessel is stuck outside the harbor at Antwerp because of the strike. I will update you at noon tomorrow.

      Pieter
    named: ["Pieter van der Meer"]
    followups: ["update you at noon"]
  - from: "Thomas Jankowski <tj@jankowski.example>"
    body: |
      fyi Hollin & Marsh have gone into administration, they owe us about 6k. siobhan says don't hold your breath
    named: ["Siobhán O'Connell"]
    proposed: ["Hollin & Marsh"]
  - from: "Priya Raman <priya@tessaly.example>"
    body: |
      Hi Sam,

      After the Lisbon offsite I spoke with Weiss about the licence terms. He has agreed to write a short opinion by the 20th. Could you send him the current contract?

      Thanks,
      Priya Raman
    named: ["Lisbon Offsite", "Daniel Weiss", "Priya Raman"]
    followups: ["write a short opinion"]
  - from: "Rose Mbeki <rose@copperkiln.example>"
    body: |
      First things first: the oven is fixed. May was our best month yet, and June looks better still. Thanks for sticking with us.
  - from: "Zoë Lindqvist <zoe@quillfeather.example>"
    body: |
      Sam,

      Our new publicist is Kwame Asante-Boateng, who came to us from Larkspindle Media. He'll send you a questionnaire this week. Please fill it in even if the questions seem silly.

      Zoe
    named: ["Zoë Lindqvist"]
    proposed: ["Kwame Asante-Boateng", "Larkspindle Media"]
    followups: ["send you a questionnaire"]
  - from: "Ana Ruiz <ana@ruiz.example>"
    body: |
      Harbor Lane Capital wired the money this morning, and Harbor Point Logistics has been paid out of it. That clears everything we owed.

      AR
    named: ["Harbor Lane Capital", "Harbor Point Logistics", "Ana Ruiz"]
  - from: "Olivia Price <olivia@price.example>"
    body: |
      Sam,

      I found a note on my desk that just says "call Priya re: start date".
      Was that you? I'll ask at reception when I get in.

      Olivia
    named: ["Olivia Price"]
    ambiguous: ["Priya"]
    followups: ["ask at reception"]
