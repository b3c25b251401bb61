# Model-written. No teacher has reviewed these exercises yet.

- id: tenses-ik-woon
  kind: gap
  level: A1
  nl:
    exercise: Ik [woon ~woont ~wonen] in Zwolle. (wonen, nu)
    explanation: 'Bij ik gebruik je de stam: ik woon.'

- id: tenses-hij-werkt
  kind: gap
  level: A1
  nl:
    exercise: Hij [werkt ~werk ~werken] in een winkel. (werken, nu)
    explanation: 'Bij hij komt er een -t achter de stam: hij werkt.'

- id: tenses-wij-leren
  kind: gap
  level: A1
  nl:
    exercise: Wij [leren ~leert ~leer] Nederlands. (leren, nu)
    explanation: Bij wij gebruik je het hele werkwoord.

- id: tenses-jij-drinkt
  kind: gap
  level: A1
  nl:
    exercise: Jij [drinkt ~drink ~drinken] veel thee. (drinken, nu)
    explanation: Na jij komt er een -t achter de stam.

- id: tenses-kom-jij
  kind: gap
  level: A1
  nl:
    exercise: '[Kom ~Komt ~Komen] jij ook naar het feest? (komen, nu)'
    explanation: Staat jij achter het werkwoord, dan valt de -t weg.

- id: tenses-spreekt-u
  kind: gap
  level: A1
  nl:
    exercise: '[Spreekt ~Spreek ~Spreken] u Engels? (spreken, nu)'
    explanation: Bij u blijft de -t staan, ook in een vraag.

- id: tenses-heb-ben
  kind: gap
  level: A1
  nl:
    exercise: Ik [heb ~heeft] koorts en ik [ben ~is] moe. (hebben en zijn, nu)
    explanation: 'Ik heb en ik ben: deze vormen leer je uit je hoofd.'

- id: tenses-zoon-is
  kind: gap
  level: A1
  nl:
    exercise: Mijn zoon [is ~ben ~bent] zes jaar. (zijn, nu)
    explanation: Ik ben, jij bent, hij is, wij zijn.

- id: tenses-buurvrouw-heeft
  kind: gap
  level: A1
  nl:
    exercise: Mijn buurvrouw [heeft ~hebt ~heb] twee katten. (hebben, nu)
    explanation: Ik heb, jij hebt, zij heeft, wij hebben.

- id: tenses-ik-ga
  kind: gap
  level: A1
  nl:
    exercise: Ik [ga ~gaat] naar mijn werk en mijn man [gaat ~gaan] naar de markt. (gaan, nu)
    explanation: Ik ga, hij gaat, wij gaan.

- id: tenses-ik-lees
  kind: gap
  level: A1
  nl:
    exercise: Ik [lees ~leez ~leest] de krant. (lezen, nu)
    explanation: 'Een stam eindigt nooit op een z: lezen, ik lees.'

- id: tenses-ik-schrijf
  kind: gap
  level: A1
  nl:
    exercise: Ik [schrijf ~schrijv ~schrijft] een brief. (schrijven, nu)
    explanation: 'Een stam eindigt nooit op een v: schrijven, ik schrijf.'

- id: tenses-hij-wil
  kind: gap
  level: A1
  nl:
    exercise: Hij [wil ~wilt ~willen] een afspraak maken. (willen, nu)
    explanation: 'Bij hij krijgt willen geen -t: hij wil.'

- id: tenses-dochter-kan
  kind: gap
  level: A1
  nl:
    exercise: Mijn dochter [kan ~kunt ~kunnen] goed zwemmen. (kunnen, nu)
    explanation: Ik kan, zij kan, wij kunnen.

- id: tenses-hij-wordt
  kind: gap
  level: A2
  nl:
    exercise: Hij [wordt ~word ~worden] vandaag dertig. (worden, nu)
    explanation: 'Stam plus -t, ook als je de t niet hoort: hij wordt.'

- id: tenses-vind-jij
  kind: gap
  level: A2
  nl:
    exercise: Wat [vind ~vindt ~vinden] jij van deze jas? (vinden, nu)
    explanation: Staat jij achter het werkwoord, dan valt de -t weg.

- id: tenses-bel-op
  kind: gap
  level: A2
  nl:
    exercise: Ik [bel ~belt] de tandarts even [op ~uit]. (opbellen, nu)
    explanation: 'Opbellen valt in twee delen: ik bel iemand op.'

- id: tenses-heb-gewerkt
  kind: gap
  level: A2
  nl:
    exercise: Ik heb gisteren acht uur [gewerkt ~gewerkd ~werken]. (werken)
    explanation: 'Na een k eindigt het voltooid deelwoord op -t: gewerkt.'

- id: tenses-heeft-gewoond
  kind: gap
  level: A2
  nl:
    exercise: Zij heeft drie jaar in Breda [gewoond ~gewoont ~wonen]. (wonen)
    explanation: 'Na een n eindigt het voltooid deelwoord op -d: gewoond.'

- id: tenses-heb-betaald
  kind: gap
  level: A2
  nl:
    exercise: Ik heb de huur al [betaald ~gebetaald ~betaalt]. (betalen)
    explanation: Betalen krijgt geen ge-, net als bestellen en bezoeken.

- id: tenses-hebben-gegeten
  kind: gap
  level: A2
  nl:
    exercise: Wij hebben soep [gegeten ~geëet ~geten]. (eten)
    explanation: 'Eten is onregelmatig: eten, at, gegeten.'

- id: tenses-heb-gekocht
  kind: gap
  level: A2
  nl:
    exercise: Ik heb een fiets [gekocht ~gekoopt ~kocht]. (kopen)
    explanation: 'Kopen is onregelmatig: kopen, kocht, gekocht.'

- id: tenses-heb-gedaan
  kind: gap
  level: A2
  nl:
    exercise: Heb je de boodschappen al [gedaan ~gedoen ~deed]? (doen)
    explanation: 'Doen is onregelmatig: doen, deed, gedaan.'

- id: tenses-heb-ingevuld
  kind: gap
  level: A2
  nl:
    exercise: Ik heb het formulier [ingevuld ~geïnvuld ~ingevult]. (invullen)
    explanation: 'Bij invullen komt ge- in het midden: ingevuld.'

- id: tenses-is-gekomen
  kind: gap
  level: A2
  nl:
    exercise: Ben of heb? Ik [ben ~heb] vorig jaar naar Utrecht verhuisd.
    explanation: 'Verhuizen naar een andere plaats krijgt zijn: ik ben verhuisd.'

- id: tenses-is-geweest
  kind: gap
  level: A2
  nl:
    exercise: Is of heeft? Zij [is ~heeft] ziek geweest en zij [heeft ~is] veel geslapen.
    explanation: Bij geweest hoort zijn, en bij geslapen hoort hebben.

- id: tenses-was
  kind: gap
  level: A2
  nl:
    exercise: Gisteren [was ~waren ~ben] ik ziek. (zijn, verleden tijd)
    explanation: 'De verleden tijd van zijn: ik was, wij waren.'

- id: tenses-hadden
  kind: gap
  level: A2
  nl:
    exercise: Vroeger [hadden ~had ~hebden] wij een hond. (hebben, verleden tijd)
    explanation: 'De verleden tijd van hebben: ik had, wij hadden.'

- id: tenses-werkte
  kind: gap
  level: A2
  nl:
    exercise: Vroeger [werkte ~werkde ~werkten] hij in een fabriek. (werken, verleden tijd)
    explanation: 'Na een k krijgt de verleden tijd -te: hij werkte.'

- id: tenses-woonden
  kind: gap
  level: A2
  nl:
    exercise: Vroeger [woonden ~woonten ~woonde] wij in een dorp. (wonen, verleden tijd)
    explanation: 'Na een n krijgt de verleden tijd -de of -den: wij woonden.'

- id: tenses-ging
  kind: gap
  level: A2
  nl:
    exercise: Gisteren [ging ~gaatte ~gingen] ik vroeg naar bed. (gaan, verleden tijd)
    explanation: 'Gaan is onregelmatig: ik ging, wij gingen.'

- id: tenses-kwam
  kind: gap
  level: A2
  nl:
    exercise: De bus [kwam ~komde ~kwamen] vanochtend te laat. (komen, verleden tijd)
    explanation: 'Komen is onregelmatig: hij kwam, zij kwamen.'

- id: tenses-moest
  kind: gap
  level: A2
  nl:
    exercise: Ik [moest ~moette ~moesten] gisteren lang wachten. (moeten, verleden tijd)
    explanation: 'Moeten is onregelmatig: ik moest, wij moesten.'

- id: tenses-zijn
  kind: match
  level: A1
  nl:
    text: Welke vorm van zijn hoort erbij?
    exercise: |-
      ik = ben
      jij = bent
      hij = is
      wij = zijn
      = heeft
    explanation: Ik ben, jij bent, hij is, wij zijn.

- id: tenses-hebben
  kind: match
  level: A1
  nl:
    text: Welke vorm van hebben hoort erbij?
    exercise: |-
      ik = heb
      jij = hebt
      hij = heeft
      wij = hebben
      = bent
    explanation: Ik heb, jij hebt, hij heeft, wij hebben.

- id: tenses-verleden-1
  kind: match
  level: A2
  nl:
    text: Wat is de verleden tijd?
    exercise: |-
      ik ben = ik was
      ik heb = ik had
      ik ga = ik ging
      ik doe = ik deed
      = ik zag
    explanation: Onregelmatige werkwoorden leer je uit je hoofd.

- id: tenses-verleden-2
  kind: match
  level: A2
  nl:
    text: Wat is de verleden tijd?
    exercise: |-
      ik zie = ik zag
      ik zeg = ik zei
      ik zit = ik zat
      ik zoek = ik zocht
      = ik zong
    explanation: Onregelmatige werkwoorden krijgen in de verleden tijd vaak een andere klank.

- id: tenses-deelwoord
  kind: match
  level: A2
  nl:
    text: Wat is het voltooid deelwoord?
    exercise: |-
      brengen = gebracht
      denken = gedacht
      drinken = gedronken
      dragen = gedragen
      = gebroken
    explanation: Onregelmatige deelwoorden leer je uit je hoofd.

- id: tenses-nu-vroeger
  kind: sort
  level: A2
  nl:
    text: Is het nu of vroeger?
    exercise: |-
      nu: ik kook, wij fietsen, zij heeft
      vroeger: ik kookte, wij fietsten, zij had
    explanation: De verleden tijd heeft -te, -de of een andere klank.

- id: tenses-hebben-zijn
  kind: sort
  level: A2
  nl:
    text: Ik heb of ik ben?
    exercise: |-
      ik heb: gekookt, geslapen, gewacht
      ik ben: gekomen, gebleven, gevallen
    explanation: Komen, blijven en vallen krijgen zijn; de meeste werkwoorden krijgen hebben.

- id: tenses-t-of-d
  kind: sort
  level: A2
  nl:
    text: Eindigt het voltooid deelwoord op -t of op -d?
    exercise: |-
      -t: maken, fietsen, stoppen
      -d: leren, bellen, spelen
    explanation: Na t, k, f, s, ch en p komt een -t, en anders een -d.

- id: tenses-goede-zinnen
  kind: several
  level: A1
  nl:
    text: Welke zinnen zijn goed?
    exercise: |-
      *Ik werk in Delft.
      *Hij werkt in Delft.
      Ik werkt in Delft.
      Wij werkt in Delft.
    explanation: Ik werk, hij werkt, wij werken.

- id: tenses-voltooid
  kind: several
  level: A2
  nl:
    text: Welke zinnen zijn goed?
    exercise: |-
      *Ik heb koffie gedronken.
      *Ik ben thuisgebleven.
      Ik heb koffie gedrinkt.
      Ik heb thuisgebleven.
    explanation: Drinken wordt gedronken, en bij gebleven hoort zijn.

- id: tenses-welke-verleden
  kind: several
  level: A2
  nl:
    text: Welke woorden staan in de verleden tijd?
    exercise: |-
      *wachtte
      *praatte
      *liep
      wachten
      loopt
    explanation: Wachtte en praatte zijn de stam plus -te; liep is de verleden tijd van lopen.
