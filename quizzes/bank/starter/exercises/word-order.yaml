# Model-written. No teacher has reviewed these exercises yet.

- id: word-order-ik-woon
  kind: order
  level: A1
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Ik | woon | in Utrecht.
      In Utrecht woon ik.
    explanation: In een gewone zin staat het werkwoord op de tweede plaats.

- id: word-order-zij-drinkt
  kind: order
  level: A1
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Zij | drinkt | graag | een kopje thee.
      Een kopje thee drinkt zij graag.
      Graag drinkt zij een kopje thee.
    explanation: Het werkwoord staat op de tweede plaats, en graag komt vóór een kopje thee.

- id: word-order-morgen-huisarts
  kind: order
  level: A1
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Morgen | ga | ik | naar de huisarts.
      Ik ga morgen naar de huisarts.
      Naar de huisarts ga ik morgen.
      Ik ga naar de huisarts morgen.
    explanation: Begint de zin met een tijd, dan komt ik na het werkwoord.

- id: word-order-vandaag-werk
  kind: order
  level: A1
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Vandaag | werk | ik | niet.
      Ik werk vandaag niet.
      Ik werk niet vandaag.
    explanation: Begint de zin met een tijd, dan komt ik na het werkwoord.

- id: word-order-om-acht-uur
  kind: order
  level: A1
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Om acht uur | begint | de les.
      De les begint om acht uur.
    explanation: Het werkwoord blijft op de tweede plaats, ook na een tijd.

- id: word-order-geen-auto
  kind: order
  level: A1
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: Wij | hebben | geen | auto.
    explanation: Geen staat vóór het woord waar het bij hoort.

- id: word-order-niet-duur
  kind: order
  level: A1
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Deze jas | is | niet | duur.
      Duur is deze jas niet.
    explanation: Niet staat vóór een woord als duur, groot of mooi.

- id: word-order-begrijp-niet
  kind: order
  level: A1
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Ik | begrijp | de brief | niet.
      De brief begrijp ik niet.
    explanation: 'Niet komt na iets met de of het: de brief niet.'

- id: word-order-rode-fiets
  kind: order
  level: A1
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Hij | heeft | een | rode | fiets.
      Een rode fiets heeft hij.
    explanation: 'De kleur staat tussen een en het woord: een rode fiets.'

- id: word-order-wil-afspraak
  kind: order
  level: A1
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Ik | wil | een afspraak | maken.
      Een afspraak wil ik maken.
      Een afspraak maken wil ik.
    explanation: Het tweede werkwoord staat aan het einde.

- id: word-order-kan-zwemmen
  kind: order
  level: A1
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Mijn dochter | kan | goed | zwemmen.
      Zwemmen kan mijn dochter goed.
      Goed zwemmen kan mijn dochter.
    explanation: Het tweede werkwoord staat aan het einde.

- id: word-order-moet-werken
  kind: order
  level: A1
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Ik | moet | morgen | werken.
      Morgen moet ik werken.
      Ik moet werken morgen.
      Werken moet ik morgen.
    explanation: Moet staat op de tweede plaats, en werken aan het einde.

- id: word-order-mag-parkeren
  kind: order
  level: A1
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Hier | mag | je | niet | parkeren.
      Je mag hier niet parkeren.
      Parkeren mag je hier niet.
      Je mag niet hier parkeren.
      Hier parkeren mag je niet.
      Je mag niet parkeren hier.
    explanation: Niet staat vóór het laatste werkwoord.

- id: word-order-zaterdag-markt
  kind: order
  level: A1
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Op zaterdag | gaan | wij | naar de markt.
      Wij gaan op zaterdag naar de markt.
      Wij gaan naar de markt op zaterdag.
      Naar de markt gaan wij op zaterdag.
    explanation: De tijd komt meestal vóór de plaats.

- id: word-order-altijd-fiets
  kind: order
  level: A1
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Ik | ontbijt | altijd | thuis.
      Thuis ontbijt ik altijd.
      Altijd ontbijt ik thuis.
      Ik ontbijt thuis altijd.
    explanation: Altijd staat meestal direct na het werkwoord.

- id: word-order-sta-op
  kind: order
  level: A2
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Ik | sta | vroeg | op.
      Vroeg sta ik op.
    explanation: Van opstaan gaat op naar het einde van de zin.

- id: word-order-neem-mee
  kind: order
  level: A2
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Ik | neem | mijn paspoort | mee.
      Mijn paspoort neem ik mee.
    explanation: Van meenemen gaat mee naar het einde van de zin.

- id: word-order-trein-komt-aan
  kind: order
  level: A2
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      De trein | komt | zo | aan.
      Zo komt de trein aan.
    explanation: Van aankomen gaat aan naar het einde van de zin.

- id: word-order-heb-gekocht
  kind: order
  level: A2
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Ik | heb | een nieuwe jas | gekocht.
      Een nieuwe jas heb ik gekocht.
    explanation: Het voltooid deelwoord staat aan het einde.

- id: word-order-gisteren-gebeld
  kind: order
  level: A2
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Gisteren | heb | ik | de tandarts | gebeld.
      Ik heb gisteren de tandarts gebeld.
      Ik heb de tandarts gisteren gebeld.
      De tandarts heb ik gisteren gebeld.
      Ik heb de tandarts gebeld gisteren.
      De tandarts heb ik gebeld gisteren.
    explanation: Heb staat op de tweede plaats, en gebeld aan het einde.

- id: word-order-omdat-ziek
  kind: order
  level: A2
  nl:
    exercise: Ik blijf thuis, | omdat | ik | ziek | ben.
    explanation: Na omdat gaat het werkwoord naar het einde.

- id: word-order-want-ziek
  kind: order
  level: A2
  nl:
    exercise: Ik kom niet, | want | mijn zoon | is | ziek.
    explanation: Na want blijft het werkwoord op de tweede plaats.

- id: word-order-denk-dat
  kind: order
  level: A2
  nl:
    exercise: Ik denk | dat | de winkel | dicht | is.
    explanation: Na dat gaat het werkwoord naar het einde.

- id: word-order-als-regent
  kind: order
  level: A2
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Als het regent, | neem | ik | de bus.
      Ik neem de bus als het regent.
      De bus neem ik als het regent.
      Ik neem als het regent de bus.
    explanation: Na een stuk met als komt eerst het werkwoord, en dan ik.

- id: word-order-weet-niet-waar
  kind: order
  level: A2
  nl:
    exercise: Ik weet niet | waar | mijn sleutel | ligt.
    explanation: In een vraag binnen een zin gaat het werkwoord naar het einde.

- id: word-order-om-te
  kind: order
  level: A2
  nl:
    exercise: Ik ga naar de bakker | om | brood | te | kopen.
    explanation: Om komt eerst, en te staat vlak vóór het werkwoord.

- id: word-order-voel-me
  kind: order
  level: A2
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Ik | voel | me | niet | goed.
      Goed voel ik me niet.
    explanation: 'Me staat direct na het werkwoord: ik voel me.'

- id: word-order-er-staat
  kind: order
  level: A2
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Er | staat | een fiets | in de gang.
      In de gang staat er een fiets.
      Er staat in de gang een fiets.
      Een fiets staat er in de gang.
    explanation: Begint de zin met er, dan komt daarna het werkwoord.

- id: word-order-maar
  kind: order
  level: A2
  nl:
    exercise: |-
      Ik wil wel komen, | maar | ik | heb | geen tijd.
      Ik heb geen tijd, maar ik wil wel komen.
    explanation: Na maar blijft de volgorde gewoon.

- id: word-order-daarom
  kind: order
  level: A2
  nl:
    text: Maak een goede zin. Het is geen vraag.
    exercise: |-
      Mijn fiets is kapot. | Daarom | kom | ik | lopend.
      Mijn fiets is kapot. Ik kom daarom lopend.
    explanation: Begint de zin met daarom, dan komt ik na het werkwoord.

- id: word-order-omdat-want
  kind: gap
  level: A2
  nl:
    exercise: Omdat of want? Ik leer Nederlands, [omdat ~want] ik hier woon.
    explanation: Staat het werkwoord aan het einde, dan kies je omdat.

- id: word-order-niet-geen
  kind: gap
  level: A1
  nl:
    exercise: Niet of geen? Ik heb [geen ~niet] auto, en ik fiets [niet ~geen] graag.
    explanation: Geen hoort bij een ding zonder de of het; anders gebruik je niet.

- id: word-order-tweede-plaats
  kind: several
  level: A1
  nl:
    text: Welke zinnen zijn goed?
    exercise: |-
      *Vanavond kook ik.
      *Ik kook vanavond.
      Vanavond ik kook.
      Ik vanavond kook.
    explanation: Het werkwoord staat op de tweede plaats.

- id: word-order-bijzin
  kind: several
  level: A2
  nl:
    text: Welke zinnen zijn goed?
    exercise: |-
      *Ik ben blij, omdat de zon schijnt.
      *Ik ben blij, want de zon schijnt.
      Ik ben blij, omdat schijnt de zon.
      Ik ben blij, want schijnt de zon.
    explanation: Na omdat en want komt hier eerst de zon, en dan het werkwoord.
