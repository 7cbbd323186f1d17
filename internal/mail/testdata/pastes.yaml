# Model-labelled.
# The texts are invented. Their tabs, trailing spaces and no-break spaces
# (U+00A0, U+202F) are part of the layouts.
- name: gmail print
  text: |
    Gmail	Ana Ruiz <ana@ruiz.example>
    Kickoff
    3 messages
    Ana Ruiz <ana@ruiz.example>	Mon, Mar 2, 2026 at 9:14 AM
    To: Ben Okafor <ben@larkfield.example>
    Cc: Mei Tan <mei@larkfield.example>
    Hi Ben,

    Could we hold the kickoff on Thursday morning? The agenda is attached.

    Ana

    	agenda.pdf
    84K
    Ben Okafor <ben@larkfield.example>	Mon, Mar 2, 2026 at 11:40 AM
    To: Ana Ruiz <ana@ruiz.example>
    Cc: Mei Tan <mei@larkfield.example>
    Thursday works if we finish before noon.
    [Quoted text hidden]
    Mei Tan <mei@larkfield.example>	Tue, Mar 3, 2026 at 8:05 AM
    Reply-To: projects@larkfield.example
    To: Ben Okafor <ben@larkfield.example>
    Cc: Ana Ruiz <ana@ruiz.example>
    I have booked the corner room for ten.
    [Quoted text hidden]
  subject: "Kickoff"
  messages:
    - {from: ana@ruiz.example, day: 2026-03-02, quoted: false, has: "hold the kickoff on Thursday"}
    - {from: ben@larkfield.example, day: 2026-03-02, quoted: false, has: "finish before noon"}
    - {from: mei@larkfield.example, day: 2026-03-03, quoted: false, has: "booked the corner room"}
  never: ["3 messages", "Quoted text hidden", "Reply-To:", "Cc: Mei Tan", "84K"]

- name: gmail print through a pdf, page break inside a message
  text: |
    4/16/26, 10:22 AM Gmail - Roof survey
    Colin Frey <colin@freyhomes.example>
    Roof survey
    3 messages
    Dana Whitlock <dana@slateworks.example> Mon, Apr 13, 2026 at 2:31 PM
    To: Colin Frey <colin@freyhomes.example>
    Colin,
    We found cracked flashing around both chimneys. Photos and the estimate are
    attached.
    2 attachments
    chimney-east.jpg
    1204K
    estimate-0413.pdf
    96K
    Colin Frey <colin@freyhomes.example> Tue, Apr 14, 2026 at 7:58 AM
    To: Dana Whitlock <dana@slateworks.example>
    The figure is higher than I had planned for.
    https://mail.google.example/mail/u/0/?ik=4c1d9e07ab&view=pt&search=all&permthid=thread-f:1862204417735&simpl=msg-f:18622… 1/2
    4/16/26, 10:22 AM Gmail - Roof survey
    Can the west chimney wait until autumn?
    [Quoted text hidden]
    Dana Whitlock <dana@slateworks.example> Wed, Apr 15, 2026 at 4:12 PM
    To: Colin Frey <colin@freyhomes.example>
    It can, but you would pay for the scaffold twice.
    [Quoted text hidden]
    https://mail.google.example/mail/u/0/?ik=4c1d9e07ab&view=pt&search=all&permthid=thread-f:1862204417735&simpl=msg-f:18622… 2/2
  subject: "Roof survey"
  messages:
    - {from: dana@slateworks.example, day: 2026-04-13, quoted: false, has: "cracked flashing"}
    - {from: colin@freyhomes.example, day: 2026-04-14, quoted: false, has: "west chimney wait until autumn"}
    - {from: dana@slateworks.example, day: 2026-04-15, quoted: false, has: "pay for the scaffold twice"}
  never: ["Gmail - Roof survey", "view=pt", "Quoted text hidden", "3 messages", "2 attachments", "1204K"]

- name: gmail print through a pdf, british dates on their own lines
  text: |
    21/05/2026, 16:03

    Harbour Books Mail - Window display

    Priya Nair <priya@harbourbooks.example>

    Window display
    2 messages
    Priya Nair <priya@harbourbooks.example>
    To: Owen Pryce <owen@pryceprint.example>

    19 May 2026 at 09:47

    Could you print two posters for the poetry week window?
    Owen Pryce <owen@pryceprint.example>
    To: Priya Nair <priya@harbourbooks.example>

    20 May 2026 at 13:15

    Yes, and matt paper will cut the glare. They will be ready on Friday.
    [Quoted text hidden]

    https://mail.google.example/mail/u/0/?ik=77be20c4d1&view=pt&search=all&permthid=thread-a:r-5530918274

    1/1
  subject: "Window display"
  messages:
    - {from: priya@harbourbooks.example, day: 2026-05-19, quoted: false, has: "print two posters"}
    - {from: owen@pryceprint.example, day: 2026-05-20, quoted: false, has: "matt paper will cut the glare"}
  never: ["Harbour Books Mail", "2 messages", "Quoted text hidden", "view=pt", "1/1", "at 09:47"]

- name: gmail web view, expanded
  text: |
    Catering numbers
    External
    Inbox

    Lena Brandt <lena@saltandfig.example>
    Attachments
    Feb 9, 2026, 10:12 AM
    to me

    Please confirm the final headcount by Wednesday. The menu is attached.

     One attachment
      •  Scanned by Gmail

    Tom Ashby <tom@ashby.example>
    Feb 10, 2026, 3:45 PM
    to Lena

    We are forty-two, six of them vegetarian.


    Lena Brandt
    Feb 11, 2026, 8:20 AM
    to me

    Noted, I will add a second lentil dish.

    Reply  Forward
  subject: "Catering numbers"
  messages:
    - {from: lena@saltandfig.example, day: 2026-02-09, quoted: false, has: "confirm the final headcount"}
    - {from: tom@ashby.example, day: 2026-02-10, quoted: false, has: "six of them vegetarian"}
    - {from: "", day: 2026-02-11, quoted: false, has: "second lentil dish"}  # a name alone is never given an address
  never: ["Inbox", "to me", "to Lena", "Scanned by Gmail", "One attachment", "Reply  Forward"]

- name: gmail web view, select all, recent dates without a year
  text: |
    Skip to content
    Using Gmail with screen readers
    4 of 1,208
    Spare keys
    Inbox

    Hugo Marsh
    Mon, Jun 8, 6:02 PM (2 days ago)
    Did the locksmith leave the spare keys with you?

    Ines Valk <ines@valk.example>
    9:31 AM (3 hours ago)
    to Hugo, me

    They are in the blue tin behind reception.

    Reply
    Reply all
    Forward
    Add reaction
  subject: "Spare keys"
  messages:
    - {from: "", day: "", quoted: false, has: "locksmith leave the spare keys"}
    - {from: ines@valk.example, day: "", quoted: false, has: "blue tin behind reception"}
  never: ["Skip to content", "screen readers", "4 of 1,208", "Inbox", "to Hugo, me", "hours ago", "Reply all", "Add reaction"]

- name: classic outlook save as text
  text: |
    From:	Grace Liu <grace.liu@northmill.example>
    Sent:	Wednesday, January 14, 2026 4:26 PM
    To:	Peter Haas
    Cc:	Accounts Payable
    Subject:	RE: Invoice 4471
    Attachments:	credit-note-118.pdf

    Peter,

    You are right, the freight was billed twice. A credit note is attached.

    Grace

    From: Peter Haas <peter@haasparts.example> 
    Sent: Tuesday, January 13, 2026 9:03 AM
    To: Grace Liu <grace.liu@northmill.example>
    Subject: Invoice 4471

    The total is 180 dollars over our purchase order. Could you check 
    the last two lines?
  subject: "Invoice 4471"
  messages:
    - {from: peter@haasparts.example, day: 2026-01-13, quoted: true, has: "180 dollars over"}
    - {from: grace.liu@northmill.example, day: 2026-01-14, quoted: false, has: "freight was billed twice"}
  never: ["Sent:", "Accounts Payable", "credit-note-118.pdf", "Subject:"]

- name: classic outlook save as text, several messages selected, names only
  text: |
    From:	Novak, Irena
    Sent:	Thursday, July 9, 2026 8:41 AM
    To:	Bell, Marcus
    Subject:	RE: Badge readers

    The installer can come on Saturday instead.

    From:	Bell, Marcus
    Sent:	Wednesday, July 8, 2026 5:10 PM
    To:	Novak, Irena
    Subject:	Badge readers

    Importance:	High

    Follow Up Flag:	Follow up
    Flag Status:	Flagged

    We cannot have the loading dock locked on a weekday. Please move the visit.
  subject: "Badge readers"
  messages:
    - {from: "", day: 2026-07-08, quoted: true, has: "loading dock locked"}  # nothing tells it from history
    - {from: "", day: 2026-07-09, quoted: false, has: "come on Saturday instead"}
  never: ["Importance:", "Follow Up Flag", "Flag Status", "Sent:"]

- name: classic outlook memo style print
  text: |
    Samira Holt
    From: Victor Adeyemi <victor@brightpath.example>
    Sent: Friday, September 11, 2026 1:17 PM
    To: Samira Holt
    Subject: RE: Training dates
    Attachments: outline.docx; rates-2026.xlsx

    The second week of October is free. I have attached the course outline.

    From: Samira Holt <samira@coveclinic.example>
    Sent: Thursday, September 10, 2026 10:02 AM
    To: Victor Adeyemi <victor@brightpath.example>
    Subject: RE: Training dates

    September is too busy for the nurses. What do you have later on?

    1

    From: Victor Adeyemi <victor@brightpath.example>
    Sent: Tuesday, September 8, 2026 3:49 PM
    To: Samira Holt <samira@coveclinic.example>
    Subject: Training dates

    I can run the first aid refresher on the 22nd.

    2
  subject: "Training dates"
  messages:
    - {from: victor@brightpath.example, day: 2026-09-08, quoted: true, has: "first aid refresher"}
    - {from: samira@coveclinic.example, day: 2026-09-10, quoted: true, has: "too busy for the nurses"}
    - {from: victor@brightpath.example, day: 2026-09-11, quoted: false, has: "second week of October"}
  never: ["Samira Holt", "Sent:", "rates-2026.xlsx"]

- name: new outlook reading pane
  text: |
    Forklift inspection
    Summarize
    RK
    Rosa Klein<rosa@liftsafe.example>
    Reply
    Reply all
    Forward
    To: Jon Eide
    Tue 3/17/2026 9:05 AM
    checklist.pdf
    212 KB
    Both forklifts are due for inspection this month. Which day suits you?
    JE
    Jon Eide<jon@eidefreight.example>
    Reply
    Reply all
    Forward
    To: Rosa Klein <rosa@liftsafe.example>
    Cc: Warehouse Leads
    Wed 3/18/2026 2:22 PM
    Come on the 26th, when no trailers are booked.
    Reply
    Forward
  subject: "Forklift inspection"
  messages:
    - {from: rosa@liftsafe.example, day: 2026-03-17, quoted: false, has: "due for inspection"}
    - {from: jon@eidefreight.example, day: 2026-03-18, quoted: false, has: "no trailers are booked"}
  never: ["Summarize", "RK", "JE", "Reply all", "Forward", "212 KB", "Warehouse Leads"]

- name: outlook on the web reading pane, newest first
  text: |
    Re: Scholarship letter
    FA
    Farah Aziz <farah@elmcollege.example>
    To: Neil Dunn <neil@dunn.example>
    Fri 10/16/2026 11:48 AM
    The signed letter went out by courier this morning.

    Thank you!
    Great, thanks so much!
    Got it, thanks.
    ND
    Neil Dunn <neil@dunn.example>
    To: Farah Aziz <farah@elmcollege.example>
    Wed 10/14/2026 4:30 PM
    You replied on Fri 10/16/2026 11:48 AM
    You don't often get email from neil@dunn.example. Learn why this is important
    The foundation needs the letter on paper. Could you post it this week?
    Reply  Forward
  subject: "Scholarship letter"
  messages:
    - {from: neil@dunn.example, day: 2026-10-14, quoted: false, has: "needs the letter on paper"}
    - {from: farah@elmcollege.example, day: 2026-10-16, quoted: false, has: "went out by courier"}
  never: ["ND", "FA", "You replied on", "Learn why this is important", "Reply  Forward"]

- name: outlook on the web print
  text: |
    8/20/26, 9:12 AM Mail - Carla Meyer - Outlook
    Outlook
    Re: Booth power
    From Theo Park <theo@expohall.example>
    Date Wed 8/19/2026 3:36 PM
    To Carla Meyer <carla@kilnware.example>
    1 attachment (340 KB)
    floorplan.pdf;
    A second outlet costs sixty dollars. I marked its position on the plan.
    From: Carla Meyer <carla@kilnware.example>
    Sent: Tuesday, August 18, 2026 10:09 AM
    To: Theo Park <theo@expohall.example>
    Subject: Booth power
    Can our booth get another outlet for the pottery wheel?
    https://outlook.office.example/mail/inbox/id/AAQkADk3ZTc1 1/1
  subject: "Booth power"
  messages:
    - {from: carla@kilnware.example, day: 2026-08-18, quoted: true, has: "for the pottery wheel"}
    - {from: theo@expohall.example, day: 2026-08-19, quoted: false, has: "costs sixty dollars"}
  never: ["Outlook", "1 attachment", "floorplan.pdf", "AAQkADk3ZTc1", "Date Wed"]

- name: outlook for mac print
  text: |
    Thursday, April 23, 2026 at 09:15:42 Pacific Daylight Time

    Subject: Re: Logo colours
    Date: Wednesday, April 22, 2026 at 11:07:31 AM Pacific Daylight Time
    From: Yuki Mori <yuki@moridesign.example>
    To: Alan Reese <alan@reesecoffee.example>
    Attachments: image001.png

    I have darkened the green so it holds up on kraft paper.

    From: Alan Reese <alan@reesecoffee.example>
    Date: Tuesday, April 21, 2026 at 2:54 PM
    To: Yuki Mori <yuki@moridesign.example>
    Subject: Logo colours

    The leaf almost vanishes on our brown bags.

    Page 1 of 1
  subject: "Logo colours"
  messages:
    - {from: alan@reesecoffee.example, day: 2026-04-21, quoted: true, has: "leaf almost vanishes"}
    - {from: yuki@moridesign.example, day: 2026-04-22, quoted: false, has: "darkened the green"}
  never: ["Pacific Daylight Time", "image001.png", "Page 1 of 1"]

- name: apple mail print
  text: |
    From: Nora Quill nora@quill.example
    Subject: Re: Piano move
    Date: November 4, 2026 at 10:26 AM
    To: Eli Stone eli@stonemovers.example

    There are fourteen steps and one tight turn.

    Sent from my iPhone

    On Nov 3, 2026, at 1:40 PM, Eli Stone <eli@stonemovers.example> wrote:

    How many stairs lead up to the flat? We may need a third mover.
  subject: "Piano move"
  messages:
    - {from: eli@stonemovers.example, day: 2026-11-03, quoted: true, has: "need a third mover"}
    - {from: nora@quill.example, day: 2026-11-04, quoted: false, has: "fourteen steps"}
  never: ["Subject:", "wrote:", "To: Eli Stone"]

- name: apple mail save as plain text
  text: |
    From: Isla Munro <isla@glenrowing.example>
    Subject: Boat trailer
    Date: 12 June 2026 at 14:03:11 BST
    To: Rob Kerr <rob@kerr.example>

    Is the trailer free for the regatta weekend?

    From: Rob Kerr <rob@kerr.example>
    Subject: Re: Boat trailer
    Date: 13 June 2026 at 09:21:47 BST
    To: Isla Munro <isla@glenrowing.example>

    It is, but the left brake light needs a bulb.

    > On 12 Jun 2026, at 14:03, Isla Munro <isla@glenrowing.example> wrote:
    > 
    > Is the trailer free for the regatta weekend?
  subject: "Boat trailer"
  messages:
    - {from: isla@glenrowing.example, day: 2026-06-12, quoted: false, has: "regatta weekend"}
    - {from: rob@kerr.example, day: 2026-06-13, quoted: false, has: "left brake light"}
  never: ["BST", "Subject:", "wrote:"]

- name: thunderbird save as text, values under their labels
  text: |
    Subject:
    Re: Seed order
    From:
    Maud Ferris <maud@allotments.example>
    Date:
    2/17/26, 6:44 PM
    To:
    Karl Imhof <karl@imhof.example>

    Add two packets of runner beans for plot nine.

    On 2/16/26 8:12 AM, Karl Imhof wrote:
    > I am sending the seed order on Friday. Any last requests?

    Attachments:
    plots.ods	18.4 KB
  subject: "Seed order"
  messages:
    - {from: "", day: 2026-02-16, quoted: true, has: "Any last requests"}
    - {from: maud@allotments.example, day: 2026-02-17, quoted: false, has: "packets of runner beans"}
  never: ["Subject:", "6:44 PM", "wrote:", "18.4 KB"]

- name: reply with nested quotes and a wrapped attribution
  text: |
    From: Wes Calder <wes@calder.example>
    To: Philippa Montgomery-Shaw <philippa.montgomery-shaw@riversidetheatre.example>
    Subject: Re: Rehearsal space
    Date: Thu, 7 May 2026 21:30:00 -0700

    We will take the studio, thank you.

    On Wed, May 6, 2026 at 4:18 PM Philippa Montgomery-Shaw <
    philippa.montgomery-shaw@riversidetheatre.example> wrote:

    > The stage is being painted, but the upstairs studio is empty.
    >
    > On Tue, May 5, 2026 at 9:02 AM Wes Calder <wes@calder.example> wrote:
    >
    >> Could the choir use your main stage next Sunday?
    >>
    >
  subject: "Rehearsal space"
  messages:
    - {from: wes@calder.example, day: 2026-05-05, quoted: true, has: "choir use your main stage"}
    - {from: philippa.montgomery-shaw@riversidetheatre.example, day: 2026-05-06, quoted: true, has: "upstairs studio is empty"}
    - {from: wes@calder.example, day: 2026-05-08, quoted: false, has: "We will take the studio"}
  never: ["wrote:", "Montgomery-Shaw", "-0700"]

- name: reply with outlook header blocks
  text: |
    From: Dev Raman <dev@ramanlabs.example>
    Sent: Friday, December 4, 2026 8:15 AM
    To: Joy Pell <joy@coldchain.example>
    Subject: RE: Freezer alarm

    The samples are safe in the backup unit.

    Get Outlook for iOS<https://aka.example/o0ukef>
    ________________________________
    From: Joy Pell <joy@coldchain.example>
    Sent: Thursday, December 3, 2026 11:52:08 PM
    To: Dev Raman <dev@ramanlabs.example>
    Subject: RE: Freezer alarm

    A technician will reach you by seven. Keep the door shut until then.

    -----Original Message-----
    From: Dev Raman [mailto:dev@ramanlabs.example]
    Sent: Thursday, December 03, 2026 11:20 PM
    To: 'Joy Pell'; Night Desk
    Subject: Freezer alarm

    Freezer two has warmed by nine degrees in an hour.
  subject: "Freezer alarm"
  messages:
    - {from: dev@ramanlabs.example, day: 2026-12-03, quoted: true, has: "warmed by nine degrees"}
    - {from: joy@coldchain.example, day: 2026-12-03, quoted: true, has: "technician will reach you"}
    - {from: dev@ramanlabs.example, day: 2026-12-04, quoted: false, has: "safe in the backup unit"}
  never: ["Original Message", "________", "mailto:", "Night Desk"]

- name: inline reply
  text: |
    From: Tess Oyelaran <tess@fernpress.example>
    To: Gil Amos <gil@amos.example>
    Date: Tue, 28 Jul 2026 10:05:00 +0100
    Subject: Re: Proof queries

    On Mon, 27 Jul 2026 at 17:31, Gil Amos <gil@amos.example> wrote:
    > Should the map go before the preface?

    Put it on the inside cover.

    > And may I still change the dedication?

    Yes, until the files go to the printer on Friday.
  subject: "Proof queries"
  messages:
    - {from: gil@amos.example, day: 2026-07-27, quoted: true, has: "map go before the preface"}
    - {from: tess@fernpress.example, day: 2026-07-28, quoted: false, has: "files go to the printer"}
  never: ["wrote:", "Subject:"]

- name: gmail forward
  text: |
    From: Lucy Hart <lucy@hartbakery.example>
    Date: Wed, Jan 21, 2026 at 7:10 AM
    Subject: Fwd: Flour delivery
    To: Sam Idris <sam@hartbakery.example>

    Sam, please take rye loaves off the board for Friday.

    ---------- Forwarded message ---------
    From: Stone Mill Orders <orders@stonemill.example>
    Date: Tue, Jan 20, 2026 at 5:44 PM
    Subject: Flour delivery
    To: <lucy@hartbakery.example>


    Your rye is delayed until Monday. The white flour will arrive as usual.
  subject: "Flour delivery"
  messages:
    - {from: orders@stonemill.example, day: 2026-01-20, quoted: true, has: "delayed until Monday"}
    - {from: lucy@hartbakery.example, day: 2026-01-21, quoted: false, has: "rye loaves off the board"}
  never: ["Forwarded message", "Stone Mill Orders", "Subject:"]

- name: apple mail forward
  text: |
    From: Omar Sayed <omar@sayed.example>
    Subject: Fwd: Ferry change
    Date: August 6, 2026 at 12:14:09 PM EDT
    To: Beth Sayed <beth@sayed.example>

    We will have to leave the house by five.

    > Begin forwarded message:
    > 
    > From: "Island Ferries" <bookings@islandferries.example>
    > Subject: Ferry change
    > Date: August 5, 2026 at 9:30:55 AM EDT
    > To: omar@sayed.example
    > Reply-To: help@islandferries.example
    > 
    > Your crossing now departs at 6:45 because of the low tide.
  subject: "Ferry change"
  messages:
    - {from: bookings@islandferries.example, day: 2026-08-05, quoted: true, has: "because of the low tide"}
    - {from: omar@sayed.example, day: 2026-08-06, quoted: false, has: "leave the house by five"}
  never: ["Begin forwarded message", "Reply-To:", "EDT"]

- name: markdown, colon inside the bold
  text: |
    # Grant report

    **From:** Ada Finch <ada@wetlands.example>  
    **To:** Leo Barr <leo@barrfund.example>  
    **Date:** March 23, 2026 10:15 AM  
    **Subject:** Grant report

    May we send the report after the **spring bird count**?

    ---

    **From:** Leo Barr [leo@barrfund.example](mailto:leo@barrfund.example)  
    **To:** Ada Finch [ada@wetlands.example](mailto:ada@wetlands.example)  
    **Date:** March 24, 2026 2:40 PM  
    **Subject:** Re: Grant report

    Yes, the trustees do not meet until June.
  subject: "Grant report"
  messages:
    - {from: ada@wetlands.example, day: 2026-03-23, quoted: false, has: "May we send the report"}
    - {from: leo@barrfund.example, day: 2026-03-24, quoted: false, has: "trustees do not meet"}
  never: ["From:", "Date:", "mailto:", "---"]

- name: markdown, colon outside the bold, under message headings
  text: |
    # Email thread: Database upgrade

    ## Message 1

    **From**: kim@orchardsoft.example
    **To**: raj@orchardsoft.example
    **Date**: 2026-09-14 09:00
    **Subject**: Database upgrade

    I would like to upgrade the replica on Wednesday night.

    ## Message 2

    **From**: raj@orchardsoft.example
    **To**: kim@orchardsoft.example
    **Date**: 2026-09-14 13:25
    **Subject**: Re: Database upgrade

    Billing runs that night, so pick another.

    ## Message 3

    **From**: kim@orchardsoft.example
    **To**: raj@orchardsoft.example
    **Date**: 2026-09-15 08:10
    **Subject**: Re: Database upgrade

    Moved to Thursday at eleven.
  subject: "Database upgrade"
  messages:
    - {from: kim@orchardsoft.example, day: 2026-09-14, quoted: false, has: "upgrade the replica"}
    - {from: raj@orchardsoft.example, day: 2026-09-14, quoted: false, has: "Billing runs that night"}
    - {from: kim@orchardsoft.example, day: 2026-09-15, quoted: false, has: "Moved to Thursday"}
  never: ["Email thread", "Message 2", "Message 3", "**From**", "**Date**"]

- name: markdown, headers as bullets
  text: |
    ### Van lease

    - **From:** Pia Lund (pia@lundflowers.example)
    - **To:** Max Orr (max@orrleasing.example)
    - **Date:** 2026-10-06T00:20:00+02:00
    - **Subject:** Van lease

    We would renew on two conditions:

    - winter tyres are included
    - the mileage cap goes up

    ### Re: Van lease

    - **From:** Max Orr (max@orrleasing.example)
    - **To:** Pia Lund (pia@lundflowers.example)
    - **Date:** 2026-10-07T09:45:00Z
    - **Subject:** Re: Van lease
    - **Attachments:** renewal.pdf

    Both are in the revised contract.
  subject: "Van lease"
  messages:
    - {from: pia@lundflowers.example, day: 2026-10-05, quoted: false, has: "the mileage cap goes up"}
    - {from: max@orrleasing.example, day: 2026-10-07, quoted: false, has: "revised contract"}
  never: ["###", "From:", "renewal.pdf"]

- name: plain blocks with rules, oldest first
  text: |
    From: Erin Voss <erin@vossfarm.example>
    To: Abe Tully <abe@tullyvets.example>
    Date: April 6, 2026
    Subject: Lambing visit

    One ewe has been off her feed since Saturday.

    ---

    From: Abe Tully <abe@tullyvets.example>
    To: Erin Voss <erin@vossfarm.example>
    Date: April 6, 2026
    Subject: Re: Lambing visit

    Pen her separately and I will call in tonight.

    ---

    From: Erin Voss <erin@vossfarm.example>
    To: Abe Tully <abe@tullyvets.example>
    Date: April 8, 2026
    Subject: Re: Lambing visit

    She had twins this morning.
    From what I can see, all three are well.

    ---

    From: Abe Tully <abe@tullyvets.example>
    To: Erin Voss <erin@vossfarm.example>
    Date: April 9, 2026
    Subject: Re: Lambing visit

    Good news, but do finish the course of drench.
  subject: "Lambing visit"
  messages:
    - {from: erin@vossfarm.example, day: 2026-04-06, quoted: false, has: "off her feed"}
    - {from: abe@tullyvets.example, day: 2026-04-06, quoted: false, has: "Pen her separately"}
    - {from: erin@vossfarm.example, day: 2026-04-08, quoted: false, has: "From what I can see"}
    - {from: abe@tullyvets.example, day: 2026-04-09, quoted: false, has: "finish the course"}
  never: ["---", "Subject:", "Date:"]

- name: plain blocks without rules, oldest first
  text: |
    From: zoe@citymuseum.example
    To: ivan@crateco.example
    Date: 2026-11-16 10:00
    Subject: Crate sizes
    The tallest vase is 92 centimetres.

    From: ivan@crateco.example
    To: zoe@citymuseum.example
    Date: 2026-11-17 15:30
    Subject: Re: Crate sizes
    Then it needs a custom crate, which takes a week to build.
  subject: "Crate sizes"
  messages:
    - {from: zoe@citymuseum.example, day: 2026-11-16, quoted: false, has: "tallest vase"}
    - {from: ivan@crateco.example, day: 2026-11-17, quoted: false, has: "needs a custom crate"}
  never: ["From:", "Subject:", "Date:"]

- name: plain blocks with rules, newest first
  text: |
    From: Hana Sato <hana@satoaudio.example>
    To: Cy Webb <cy@webbcast.example>
    Date: Fri, 27 Feb 2026 07:15:00 +0900
    Subject: Re: Episode mix

    The hum is gone in the new export.

    ---

    From: Cy Webb <cy@webbcast.example>
    To: Hana Sato <hana@satoaudio.example>
    Date: Wed, 25 Feb 2026 12:00:00 -0500
    Subject: Re: Episode mix

    I can hear a fridge under the second interview.

    ---

    From: Hana Sato <hana@satoaudio.example>
    To: Cy Webb <cy@webbcast.example>
    Date: Tue, 24 Feb 2026 18:40:00 +0900
    Subject: Episode mix

    The first mix is in the shared folder.
  subject: "Episode mix"
  messages:
    - {from: hana@satoaudio.example, day: 2026-02-24, quoted: false, has: "in the shared folder"}
    - {from: cy@webbcast.example, day: 2026-02-25, quoted: false, has: "hear a fridge"}
    - {from: hana@satoaudio.example, day: 2026-02-26, quoted: false, has: "hum is gone"}
  never: ["---", "Subject:", "+0900"]

- name: body first, quoted history
  text: |
    Saturday is fine, and I will bring the long ladder.

    Fred

    On Thu, Oct 22, 2026 at 6:37 PM Una Boyle <una@boyle.example> wrote:
    > Could you help me pick the last apples this weekend?
  messages:
    - {from: una@boyle.example, day: 2026-10-22, quoted: true, has: "pick the last apples"}
    - {from: "", day: "", quoted: false, has: "bring the long ladder"}
  never: ["wrote:", "6:37 PM"]

- name: body first, outlook history
  text: |
    Hi Moira,

    Approved, please charge it to the facilities budget.

    From: Moira Kemp <moira@ashgrove.example>
    Sent: 15 January 2026 14:22
    To: Head Office <office@ashgrove.example>
    Subject: Hall heaters

    Two heaters in the hall have failed. Replacements come to £640.
  subject: "Hall heaters"
  messages:
    - {from: moira@ashgrove.example, day: 2026-01-15, quoted: true, has: "heaters in the hall have failed"}
    - {from: "", day: "", quoted: false, has: "facilities budget"}
  never: ["Sent:", "Head Office"]

- name: french gmail print
  text: |
    Gmail	Claire Dumas <claire@dumas.example>
    Devis cuisine
    2 messages
    Claire Dumas <claire@dumas.example>	3 février 2026 à 09:12
    À : Luc Perrin <luc@atelierperrin.example>
    Bonjour, le devis comprend-il la pose du plan de travail ?
    Luc Perrin <luc@atelierperrin.example>	4 février 2026 à 17:48
    À : Claire Dumas <claire@dumas.example>
    Oui, seule la plomberie reste à votre charge.
    [Texte des messages précédents masqué]
  subject: "Devis cuisine"
  messages:
    - {from: claire@dumas.example, day: 2026-02-03, quoted: false, has: "pose du plan de travail"}
    - {from: luc@atelierperrin.example, day: 2026-02-04, quoted: false, has: "seule la plomberie"}
  never: ["2 messages", "À :", "messages précédents masqué"]

- name: french outlook reply
  text: |
    De : Inès Morel <ines@morel.example> 
    Envoyé : jeudi 20 août 2026 11:05
    À : Paul Garnier <paul@gitedulac.example>
    Objet : RE: Arrivée tardive

    Parfait, nous passerons par le jardin.

    De : Paul Garnier <paul@gitedulac.example> 
    Envoyé : mercredi 19 août 2026 18:30
    À : Inès Morel <ines@morel.example>
    Objet : RE: Arrivée tardive

    Je laisserai la clé près du portail.

    Le mar. 18 août 2026 à 08:41, Inès Morel <ines@morel.example> a écrit :
    > Notre train arrive seulement à vingt-deux heures.
  subject: "Arrivée tardive"
  messages:
    - {from: ines@morel.example, day: 2026-08-18, quoted: true, has: "Notre train arrive"}
    - {from: paul@gitedulac.example, day: 2026-08-19, quoted: true, has: "près du portail"}
    - {from: ines@morel.example, day: 2026-08-20, quoted: false, has: "passerons par le jardin"}
  never: ["Envoyé", "Objet", "a écrit"]

- name: german outlook save as text
  text: |
    Von:	Jörg Weidner <joerg@weidnerbau.example>
    Gesendet:	Donnerstag, 12. März 2026 07:55
    An:	Katrin Lohse
    Betreff:	AW: Liefertermin Fenster
    Anlagen:	Bauzeitenplan.pdf

    Dann verschieben wir den Innenputz um eine Woche.

    -----Ursprüngliche Nachricht-----
    Von: Katrin Lohse <katrin@lohsefenster.example>
    Gesendet: Mittwoch, 11. März 2026 16:20
    An: Jörg Weidner <joerg@weidnerbau.example>
    Betreff: Re: Liefertermin Fenster

    Das Glas kommt leider erst nach Ostern.

    Am 10.03.2026 um 09:14 schrieb Jörg Weidner <joerg@weidnerbau.example>:
    > Bleibt es beim Einbau Ende des Monats?
  subject: "Liefertermin Fenster"
  messages:
    - {from: joerg@weidnerbau.example, day: 2026-03-10, quoted: true, has: "Bleibt es beim Einbau"}
    - {from: katrin@lohsefenster.example, day: 2026-03-11, quoted: true, has: "erst nach Ostern"}
    - {from: joerg@weidnerbau.example, day: 2026-03-12, quoted: false, has: "verschieben wir den Innenputz"}
  never: ["Ursprüngliche Nachricht", "Gesendet:", "Bauzeitenplan.pdf", "schrieb"]

- name: spanish gmail web view
  text: |
    Pedido de aceite
    Recibidos

    Marta Soler <marta@casasoler.example>
    lun, 11 may 2026, 10:24
    para mí

    ¿Pueden enviarnos doce garrafas antes de la feria?


    Diego Luna <diego@almazaraluna.example>
    mar, 12 may 2026, 8:57
    para Marta

    Sí, salen mañana con el primer reparto.

    Responder
    Reenviar
  subject: "Pedido de aceite"
  messages:
    - {from: marta@casasoler.example, day: 2026-05-11, quoted: false, has: "doce garrafas"}
    - {from: diego@almazaraluna.example, day: 2026-05-12, quoted: false, has: "con el primer reparto"}
  never: ["Recibidos", "para mí", "para Marta", "Responder", "Reenviar"]

- name: portuguese outlook reply over a gmail quote
  text: |
    De: Rita Campos <rita@escolamar.example>
    Enviada em: quarta-feira, 23 de setembro de 2026 14:10
    Para: Caio Prado <caio@pradoturismo.example>
    Assunto: RES: Ônibus para a excursão

    Serão trinta alunos e quatro professores.

    Em ter., 22 de set. de 2026 às 09:35, Caio Prado <caio@pradoturismo.example> escreveu:
    > Quantas pessoas vão ao aquário? Preciso escolher o veículo.
  subject: "Ônibus para a excursão"
  messages:
    - {from: caio@pradoturismo.example, day: 2026-09-22, quoted: true, has: "Preciso escolher o veículo"}
    - {from: rita@escolamar.example, day: 2026-09-23, quoted: false, has: "trinta alunos"}
  never: ["Enviada em", "Assunto:", "escreveu"]

- name: italian apple mail save as plain text
  text: |
    Da: Giulia Ferri <giulia@ferri.example>
    Oggetto: Re: Riparazione bicicletta
    Data: 17 luglio 2026 alle ore 12:31:06 CEST
    A: Marco Sala <marco@ciclisala.example>

    Va bene, cambi pure anche la catena.

    > Il giorno 16 lug 2026, alle ore 18:02, Marco Sala <marco@ciclisala.example> ha scritto:
    > 
    > I freni sono a posto, ma la trasmissione è molto consumata.
  subject: "Riparazione bicicletta"
  messages:
    - {from: marco@ciclisala.example, day: 2026-07-16, quoted: true, has: "I freni sono a posto"}
    - {from: giulia@ferri.example, day: 2026-07-17, quoted: false, has: "anche la catena"}
  never: ["Oggetto:", "CEST", "ha scritto"]
