# Model-written. No teacher has reviewed these exercises yet.

- id: de-het-fiets
  kind: gap
  level: A1
  nl:
    exercise: De of het? [De ~Het] fiets staat buiten.
    explanation: 'Fiets is een de-woord: de fiets.'

- id: de-het-huis
  kind: gap
  level: A1
  nl:
    exercise: De of het? [Het ~De] huis is groot.
    explanation: 'Huis is een het-woord: het huis.'

- id: de-het-kind
  kind: gap
  level: A1
  nl:
    exercise: De of het? [Het ~De] kind slaapt.
    explanation: 'Kind is een het-woord: het kind.'

- id: de-het-trein
  kind: gap
  level: A1
  nl:
    exercise: De of het? [De ~Het] trein is te laat.
    explanation: 'Trein is een de-woord: de trein.'

- id: de-het-water
  kind: gap
  level: A1
  nl:
    exercise: De of het? [Het ~De] water is koud.
    explanation: 'Water is een het-woord: het water.'

- id: de-het-dokter
  kind: gap
  level: A1
  nl:
    exercise: De of het? [De ~Het] dokter komt zo.
    explanation: 'Een beroep is bijna altijd een de-woord: de dokter.'

- id: de-het-meisje
  kind: gap
  level: A1
  nl:
    exercise: De of het? [Het ~De] meisje gaat naar school.
    explanation: Een verkleinwoord met -je is altijd een het-woord.

- id: de-het-boeken
  kind: gap
  level: A1
  nl:
    exercise: De of het? [De ~Het] boeken liggen op tafel.
    explanation: In het meervoud gebruik je altijd de.

- id: de-het-kopje
  kind: gap
  level: A1
  nl:
    exercise: De of het? Ik pak [het ~de] kopje uit [de ~het] kast.
    explanation: Een verkleinwoord met -je krijgt het; kast is een de-woord.

- id: de-het-raam-deur
  kind: gap
  level: A1
  nl:
    exercise: De of het? Doe [het ~de] raam open en [de ~het] deur dicht.
    explanation: 'Leer elk woord met zijn lidwoord: het raam, de deur.'

- id: de-het-kinderen
  kind: gap
  level: A1
  nl:
    exercise: De of het? [De ~Het] kinderen spelen in [het ~de] park.
    explanation: 'Het kind, maar de kinderen: het meervoud krijgt altijd de.'

- id: de-het-verzekering
  kind: gap
  level: A2
  nl:
    exercise: De of het? [De ~Het] verzekering betaalt [de ~het] rekening.
    explanation: Verzekering en rekening zijn de-woorden, zoals bijna alle woorden op -ing.

- id: de-het-ziekenhuis
  kind: gap
  level: A2
  nl:
    exercise: De of het? [Het ~De] ziekenhuis is naast het station.
    explanation: 'Het laatste deel kiest het lidwoord: het huis, dus het ziekenhuis.'

- id: de-het-huisarts
  kind: gap
  level: A2
  nl:
    exercise: De of het? [De ~Het] huisarts schrijft [het ~de] recept.
    explanation: 'Het laatste deel kiest het lidwoord: de arts, dus de huisarts.'

- id: de-het-informatie
  kind: gap
  level: A2
  nl:
    exercise: De of het? [De ~Het] informatie staat op [het ~de] formulier.
    explanation: Een woord op -tie is een de-woord; formulier is een het-woord.

- id: de-het-deze-dit
  kind: gap
  level: A2
  nl:
    exercise: Deze of dit? [Deze ~Dit] jas is te klein, maar [dit ~deze] shirt past goed.
    explanation: Bij een de-woord hoort deze, en bij een het-woord hoort dit.

- id: de-het-die-dat
  kind: gap
  level: A2
  nl:
    exercise: Die of dat? Ik wil [dat ~die] brood en [die ~dat] kaas.
    explanation: Bij een het-woord hoort dat, en bij een de-woord hoort die.

- id: de-het-ons-onze
  kind: gap
  level: A2
  nl:
    exercise: Ons of onze? [Ons ~Onze] huis is klein, maar [onze ~ons] tuin is groot.
    explanation: Bij een het-woord hoort ons, en bij een de-woord hoort onze.

- id: de-het-groot-huis
  kind: gap
  level: A2
  nl:
    exercise: Zij wonen in een [groot ~grote] huis. (groot)
    explanation: 'Na een komt er bij een het-woord geen -e: een groot huis.'

- id: de-het-kleine-auto
  kind: gap
  level: A2
  nl:
    exercise: Wij hebben een [kleine ~klein] auto. (klein)
    explanation: 'Bij een de-woord komt er een -e bij: een kleine auto.'

- id: de-het-nieuwe-boek
  kind: gap
  level: A2
  nl:
    exercise: Waar is het [nieuwe ~nieuw] boek? (nieuw)
    explanation: 'Na de of het komt er een -e bij: het nieuwe boek.'

- id: de-het-elk-elke
  kind: gap
  level: A2
  nl:
    exercise: Elk of elke? Ik fiets [elke ~elk] dag, en ik ga [elk ~elke] jaar op vakantie.
    explanation: Bij een de-woord hoort elke, en bij een het-woord hoort elk.

- id: de-het-in-huis
  kind: sort
  level: A1
  nl:
    text: De of het?
    exercise: |-
      de: tafel, stoel, kast
      het: bed, raam, dak
    explanation: 'Leer elk woord met zijn lidwoord: de tafel, het bed.'

- id: de-het-eten
  kind: sort
  level: A1
  nl:
    text: De of het?
    exercise: |-
      de: melk, kaas, soep
      het: brood, ei, vlees
    explanation: 'Leer elk woord met zijn lidwoord: de melk, het brood.'

- id: de-het-lichaam
  kind: sort
  level: A1
  nl:
    text: De of het?
    exercise: |-
      de: hand, neus, buik
      het: hoofd, been, oog
    explanation: 'Leer elk woord met zijn lidwoord: de hand, het hoofd.'

- id: de-het-stad
  kind: sort
  level: A1
  nl:
    text: De of het?
    exercise: |-
      de: straat, winkel, school
      het: station, park, plein
    explanation: 'Leer elk woord met zijn lidwoord: de straat, het station.'

- id: de-het-verkleinwoorden
  kind: sort
  level: A1
  nl:
    text: De of het?
    exercise: |-
      de: tas, fles, bloem
      het: tasje, flesje, bloempje
    explanation: Een verkleinwoord met -je is altijd een het-woord.

- id: de-het-meervoud
  kind: sort
  level: A1
  nl:
    text: De of het?
    exercise: |-
      de: huizen, boeken, kinderen
      het: huis, boek, kind
    explanation: In het meervoud gebruik je altijd de.

- id: de-het-papieren
  kind: sort
  level: A2
  nl:
    text: De of het?
    exercise: |-
      de: brief, handtekening, vergunning
      het: paspoort, rijbewijs, contract
    explanation: 'Leer elk woord met zijn lidwoord: de brief, het paspoort.'

- id: de-het-lange-woorden
  kind: sort
  level: A2
  nl:
    text: De of het?
    exercise: |-
      de: huisdeur, werkdag, broodplank
      het: schoolboek, fietspad, kraanwater
    explanation: Het laatste deel van een lang woord kiest het lidwoord.

- id: de-het-het-woorden
  kind: several
  level: A1
  nl:
    text: Bij welke woorden hoort het lidwoord het?
    exercise: |-
      *broodje
      *meisje
      broodjes
      vrouw
      *kaartje
    explanation: 'Een verkleinwoord krijgt het, maar een meervoud krijgt de: het broodje, de broodjes.'

- id: de-het-de-woorden
  kind: several
  level: A2
  nl:
    text: Bij welke woorden hoort het lidwoord de?
    exercise: |-
      *woning
      *vakantie
      *gezondheid
      gesprek
      document
    explanation: Woorden op -ing, -tie en -heid zijn bijna altijd de-woorden.
