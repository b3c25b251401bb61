# Model-written. No teacher has reviewed these exercises yet.

- id: numbers-time-twaalf
  kind: gap
  level: A1
  nl:
    exercise: 'Schrijf in letters: een jaar heeft [twaalf ~twintig ~twee ~elf] maanden.'
    explanation: 12 is twaalf, en 20 is twintig.

- id: numbers-time-dertien
  kind: gap
  level: A1
  nl:
    exercise: 'Schrijf in letters: 13 is [dertien ~dertig ~drietien].'
    explanation: De getallen 13 tot en met 19 eindigen op -tien.

- id: numbers-time-veertig
  kind: gap
  level: A1
  nl:
    exercise: 'Schrijf in letters: 40 is [veertig ~veertien ~viertig].'
    explanation: 40 is veertig, met -tig; 14 is veertien, met -tien.

- id: numbers-time-tachtig
  kind: gap
  level: A1
  nl:
    exercise: 'Schrijf in letters: 80 is [tachtig ~achttien ~achtig].'
    explanation: '80 begint met een t: tachtig.'

- id: numbers-time-vierentwintig
  kind: gap
  level: A1
  nl:
    exercise: 'Schrijf in letters: 24 is [vierentwintig ~twintigvier ~tweeënveertig].'
    explanation: 'Je zegt eerst het laatste cijfer: vier-en-twintig.'

- id: numbers-time-half-negen
  kind: gap
  level: A1
  nl:
    exercise: Het is 8.30 uur. Dat is half [negen / 9 ~acht ~zeven].
    explanation: 'Half kijkt naar het uur dat komt: 8.30 is half negen.'

- id: numbers-time-kwart-over
  kind: gap
  level: A1
  nl:
    exercise: Het is 10.15 uur. Dat is kwart [over / na ~voor ~half] tien.
    explanation: Een kwartier na het hele uur is kwart over.

- id: numbers-time-kwart-voor
  kind: gap
  level: A1
  nl:
    exercise: Het is 6.45 uur. Dat is kwart [voor ~over] [zeven / 7 ~zes].
    explanation: Een kwartier vóór het hele uur is kwart voor.

- id: numbers-time-voor-half
  kind: gap
  level: A2
  nl:
    exercise: Het is 3.25 uur. Dat is vijf [voor ~over] half [vier / 4 ~drie].
    explanation: 'Rond het halve uur tel je vanaf half: 3.30 is half vier.'

- id: numbers-time-over-half
  kind: gap
  level: A2
  nl:
    exercise: Het is 11.40 uur. Dat is tien [over / na ~voor] half [twaalf / 12 ~elf].
    explanation: 'Rond het halve uur tel je vanaf half: 11.30 is half twaalf.'

- id: numbers-time-na-dinsdag
  kind: gap
  level: A1
  nl:
    exercise: De dag na dinsdag is [woensdag ~donderdag ~maandag ~zondag].
    explanation: 'De week: maandag, dinsdag, woensdag, donderdag, vrijdag.'

- id: numbers-time-gisteren
  kind: gap
  level: A1
  nl:
    exercise: Vandaag is het vrijdag. [Gisteren / Gister ~Morgen ~Overmorgen] was het donderdag.
    explanation: Gisteren is de dag vóór vandaag.

- id: numbers-time-overmorgen
  kind: gap
  level: A2
  nl:
    exercise: Vandaag is het maandag. [Overmorgen ~Eergisteren ~Morgen] is het woensdag.
    explanation: Overmorgen is de dag na morgen.

- id: numbers-time-derde
  kind: gap
  level: A2
  nl:
    exercise: Maart is de [derde / 3e / 3de ~drie ~dertiende ~driede] maand van het jaar.
    explanation: 'Eerste, tweede, derde: derde is onregelmatig.'

- id: numbers-time-twee-uur
  kind: gap
  level: A2
  nl:
    exercise: De reis duurt twee [uur / uren ~uurs ~uuren]. (uur)
    explanation: 'Na een getal blijft uur meestal enkelvoud: twee uur.'

- id: numbers-time-anderhalf
  kind: gap
  level: A2
  nl:
    exercise: Negentig minuten is [anderhalf ~half ~tweeënhalf] uur. (één woord)
    explanation: Anderhalf is één en een half.

- id: numbers-time-tien-tig
  kind: match
  level: A1
  nl:
    text: Welk woord hoort bij het getal?
    exercise: |-
      15 = vijftien
      50 = vijftig
      16 = zestien
      60 = zestig
      = zeventig
    explanation: 13 tot en met 19 eindigen op -tien; 20, 30 en zo verder tot en met 90 op -tig.

- id: numbers-time-omgekeerd
  kind: match
  level: A1
  nl:
    text: Welk woord hoort bij het getal?
    exercise: |-
      36 = zesendertig
      63 = drieënzestig
      47 = zevenenveertig
      74 = vierenzeventig
      = zesenzeventig
    explanation: Je zegt eerst het laatste cijfer, en dan het tiental.

- id: numbers-time-klok
  kind: match
  level: A1
  nl:
    text: Hoe laat is het?
    exercise: |-
      7.00 = zeven uur
      7.15 = kwart over zeven
      7.30 = half acht
      7.45 = kwart voor acht
      = half zeven
    explanation: 'Half kijkt naar het uur dat komt: 7.30 is half acht.'

- id: numbers-time-klok-middag
  kind: match
  level: A2
  nl:
    text: Hoe laat is het?
    exercise: |-
      14.10 = tien over twee
      14.20 = tien voor half drie
      14.40 = tien over half drie
      14.50 = tien voor drie
      = tien voor twee
    explanation: Je telt vanaf het hele of het halve uur dat het dichtstbij is.

- id: numbers-time-prijzen
  kind: match
  level: A1
  nl:
    text: Hoe zeg je de prijs?
    exercise: |-
      € 2,50 = twee euro vijftig
      € 2,15 = twee euro vijftien
      € 12,50 = twaalf euro vijftig
      € 0,25 = vijfentwintig cent
      = twintig euro vijftig
    explanation: Je zegt eerst de euro's, en dan de centen.

- id: numbers-time-kwartier
  kind: match
  level: A2
  nl:
    text: Hoe lang is het?
    exercise: |-
      een kwartier = 15 minuten
      een half uur = 30 minuten
      drie kwartier = 45 minuten
      anderhalf uur = 90 minuten
      = 25 minuten
    explanation: Een kwartier is een vierde deel van een uur.

- id: numbers-time-dagen
  kind: order
  level: A1
  nl:
    text: Zet de dagen op volgorde. Begin met maandag.
    exercise: maandag | dinsdag | woensdag | donderdag | vrijdag
    explanation: De werkweek loopt van maandag tot en met vrijdag.

- id: numbers-time-maanden
  kind: order
  level: A1
  nl:
    text: Zet de maanden op volgorde. Begin met januari.
    exercise: januari | februari | maart | april | mei | juni
    explanation: Het jaar begint met januari, februari en maart.

- id: numbers-time-klein-groot
  kind: order
  level: A1
  nl:
    text: Zet de getallen van klein naar groot.
    exercise: negen | twaalf | negentien | twintig | negentig
    explanation: 13 tot en met 19 eindigen op -tien; 20, 30 en zo verder tot en met 90 op -tig.

- id: numbers-time-dagdelen
  kind: sort
  level: A1
  nl:
    text: Welk deel van de dag is het?
    exercise: |-
      ochtend: 8.00 uur, 10.30 uur
      middag: 13.00 uur, 16.15 uur
      avond: 19.30 uur, 22.00 uur
    explanation: De middag begint om twaalf uur, en de avond om zes uur.

- id: numbers-time-geweest-komt
  kind: sort
  level: A2
  nl:
    text: Is het al geweest, of komt het nog?
    exercise: |-
      al geweest: gisteren, vorige week, een jaar geleden
      komt nog: morgen, volgende week, over een uur
    explanation: Vorige en geleden kijken terug; volgende en over kijken vooruit.

- id: numbers-time-weekend
  kind: several
  level: A1
  nl:
    text: Welke dagen horen bij het weekend?
    exercise: |-
      *zaterdag
      *zondag
      maandag
      woensdag
      donderdag
    explanation: Het weekend is zaterdag en zondag.
