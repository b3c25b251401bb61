# Model-written. No teacher has reviewed these exercises yet.

- id: prepositions-woon-in
  kind: gap
  level: A1
  nl:
    exercise: Mijn adres is Kerkstraat 5, Rotterdam. Ik woon [in / te ~op ~om ~naar] Rotterdam.
    explanation: Bij een stad of een land gebruik je in.

- id: prepositions-kom-uit
  kind: gap
  level: A1
  nl:
    exercise: Waar ben je geboren? Ik kom [uit ~op ~om ~bij] Marokko.
    explanation: Je komt uit een land of een stad.

- id: prepositions-ga-naar
  kind: gap
  level: A1
  nl:
    exercise: Ik heb brood nodig. Ik ga [naar / langs ~om ~uit ~aan] de bakker.
    explanation: Je gaat naar een plaats toe.

- id: prepositions-om-uur
  kind: gap
  level: A1
  nl:
    exercise: De les begint precies [om ~op ~in ~aan] negen uur.
    explanation: Bij een tijd op de klok gebruik je om.

- id: prepositions-op-maandag
  kind: gap
  level: A1
  nl:
    exercise: Mijn verjaardag is dit jaar [op ~om ~in ~aan] een maandag.
    explanation: Bij een dag gebruik je op.

- id: prepositions-in-mei
  kind: gap
  level: A1
  nl:
    exercise: Ik ben jarig [in ~op ~om ~aan] de maand mei.
    explanation: Bij een maand gebruik je in.

- id: prepositions-met-bus
  kind: gap
  level: A1
  nl:
    exercise: Ik ga [met ~bij ~aan ~om] de trein naar mijn werk.
    explanation: 'Bij vervoer gebruik je met: met de trein.'

- id: prepositions-op-tafel
  kind: gap
  level: A1
  nl:
    exercise: Op of in? De borden staan [op ~in] tafel. De melk blijft koud [in ~op] de koelkast.
    explanation: Op is erbovenop, en in is erbinnen.

- id: prepositions-aan-muur
  kind: gap
  level: A1
  nl:
    exercise: De klok hangt [aan / tegen ~in ~om ~uit] de muur.
    explanation: Iets hangt aan de muur.

- id: prepositions-van-tot
  kind: gap
  level: A1
  nl:
    exercise: De winkel is open van negen uur [tot ~naar ~aan ~om] zes uur.
    explanation: 'Begin en einde: van negen uur tot zes uur.'

- id: prepositions-bij-dokter
  kind: gap
  level: A1
  nl:
    exercise: Ik ben ziek. Ik heb een afspraak [bij / met ~naar ~op ~aan] de huisarts.
    explanation: Je hebt een afspraak bij de huisarts of bij de tandarts.

- id: prepositions-zonder
  kind: gap
  level: A1
  nl:
    exercise: Ik wil geen suiker. Ik drink thee [zonder ~met ~tegen ~naar] suiker.
    explanation: 'Zonder betekent: niet met.'

- id: prepositions-op-school
  kind: gap
  level: A1
  nl:
    exercise: Op of naar? De kinderen gaan [naar ~op] school. Ze blijven tot drie uur [op ~naar] school.
    explanation: Je gaat naar school, en dan ben je op school.

- id: prepositions-tussen
  kind: gap
  level: A1
  nl:
    exercise: Dinsdag komt [tussen ~onder ~naast ~achter] maandag en woensdag.
    explanation: 'Tussen betekent: in het midden van twee dingen.'

- id: prepositions-na-voor
  kind: gap
  level: A1
  nl:
    exercise: Voor of na? April komt [na ~voor] maart en [voor ~na] mei.
    explanation: Voor is eerder, en na is later.

- id: prepositions-wachten-op
  kind: gap
  level: A2
  nl:
    exercise: De bus is te laat. Ik wacht al lang [op ~voor ~aan ~naar] de bus.
    explanation: Je wacht op iets of iemand.

- id: prepositions-houden-van
  kind: gap
  level: A2
  nl:
    exercise: Ik houd veel [van ~aan ~op ~voor] mijn kinderen.
    explanation: Je houdt van iets of iemand.

- id: prepositions-luisteren-naar
  kind: gap
  level: A2
  nl:
    exercise: De docent praat. Wij luisteren goed [naar ~op ~aan ~van] de docent.
    explanation: Je luistert naar iets of iemand.

- id: prepositions-kijken-naar
  kind: gap
  level: A2
  nl:
    exercise: Ik zit in het park en kijk [naar ~aan ~van ~om] de vogels.
    explanation: Je kijkt naar iets of iemand.

- id: prepositions-denken-aan
  kind: gap
  level: A2
  nl:
    exercise: Ik mis mijn zus. Ik denk vaak [aan ~op ~naar ~bij] haar.
    explanation: Je denkt aan iets of iemand.

- id: prepositions-zorgen-voor
  kind: gap
  level: A2
  nl:
    exercise: Mijn moeder is ziek. Ik zorg [voor ~aan ~op ~naar] haar.
    explanation: Je zorgt voor iemand.

- id: prepositions-last-van
  kind: gap
  level: A2
  nl:
    exercise: Ik heb last [van ~naar ~op ~voor] mijn rug.
    explanation: Je hebt last van iets.

- id: prepositions-bang-voor
  kind: gap
  level: A2
  nl:
    exercise: Mijn zoon is bang [voor / van ~op ~aan ~naar] honden.
    explanation: Je bent bang voor iets.

- id: prepositions-trots-op
  kind: gap
  level: A2
  nl:
    exercise: Je bent geslaagd! Ik ben trots [op ~van ~aan ~met] je.
    explanation: Je bent trots op iets of iemand.

- id: prepositions-zin-in
  kind: gap
  level: A2
  nl:
    exercise: Heb je zin [in ~aan ~op ~van] koffie?
    explanation: Je hebt zin in iets.

- id: prepositions-bedankt-voor
  kind: gap
  level: A2
  nl:
    exercise: Bedankt [voor ~van ~op ~aan] uw hulp.
    explanation: Je bedankt iemand voor iets.

- id: prepositions-gefeliciteerd-met
  kind: gap
  level: A2
  nl:
    exercise: Gefeliciteerd [met ~voor ~van ~aan] je nieuwe baan!
    explanation: Je feliciteert iemand met iets.

- id: prepositions-over-week
  kind: gap
  level: A2
  nl:
    exercise: Over of sinds? Ik woon hier [sinds ~over] vorig jaar. [Over ~Sinds] een week ga ik verhuizen.
    explanation: Sinds kijkt terug, en over kijkt vooruit.

- id: prepositions-tegenover
  kind: match
  level: A1
  nl:
    text: Wat is het tegenovergestelde?
    exercise: |-
      boven = onder
      voor = achter
      binnen = buiten
      met = zonder
      = naast
    explanation: 'Leer deze woorden in paren: boven en onder, voor en achter.'

- id: prepositions-vaste-paren
  kind: match
  level: A2
  nl:
    text: Welk voorzetsel hoort erbij?
    exercise: |-
      wachten = op
      houden = van
      luisteren = naar
      zorgen = voor
      = tussen
    explanation: Veel werkwoorden hebben een vast voorzetsel.

- id: prepositions-om-op-in
  kind: sort
  level: A1
  nl:
    text: Om, op of in?
    exercise: |-
      om: acht uur, half drie
      op: maandag, 5 mei
      in: januari, de zomer
    explanation: Om hoort bij de klok, op bij een dag, en in bij een maand of seizoen.

- id: prepositions-goede-zinnen
  kind: several
  level: A2
  nl:
    text: Welke zinnen zijn goed?
    exercise: |-
      *Ik ben blij met mijn huis.
      *Ik zoek naar werk.
      Ik ben blij op mijn cadeau.
      Ik luister aan muziek.
    explanation: Blij met, zoeken naar en luisteren naar zijn vaste paren.
