# Drawings that no word has, with the Dutch words by which a teacher finds them. Model-labelled.
fluent/abacus: telraam
fluent/accordion: accordeon
fluent/adhesive-bandage: pleister
fluent/aerial-tramway: kabelbaan, gondel
fluent/airplane-arrival: landen, landing, aankomst
fluent/airplane-departure: opstijgen, vertrek
fluent/amphora: vaas, kruik
fluent/anchor: anker
fluent/astronaut: astronaut, ruimtevaarder
fluent/baby-bottle: zuigfles, babyfles, flesje
fluent/baby-chick: kuiken
fluent/bacon: spek, bacon
fluent/badminton: badminton, shuttle
fluent/bank: bank, bankgebouw
fluent/bar-chart: grafiek, staafdiagram, statistiek
fluent/baseball: honkbal
fluent/bat: vleermuis
fluent/beaver: bever
fluent/beetle: kever, tor, insect
fluent/bell: bel, klok
fluent/bell-pepper: paprika
fluent/bellhop-bell: bel, receptie
fluent/beverage-box: pakje sap, appelsap
fluent/bikini: bikini
fluent/blackbird: kraai, raaf
fluent/blueberries: blauwe bes, bosbes, bessen
fluent/boar: wild zwijn, everzwijn
fluent/books: boeken, stapel, bibliotheek
fluent/bottle-with-popping-cork: champagne, fles, kurk
fluent/bowl-with-spoon: kom, schaaltje
fluent/bowling: bowlen, kegel
fluent/boxing-glove: boksen, bokshandschoen
fluent/breast-feeding: borstvoeding, voeden
fluent/bridge-at-night: brug
fluent/broken-heart: gebroken hart, liefdesverdriet
fluent/brown-mushroom: champignon, paddenstoel
fluent/bubbles: zeepbel, bellen
fluent/bug: rups
fluent/bullseye: darten, dartbord, roos, doel
fluent/burrito: wrap, burrito
fluent/cactus: cactus
fluent/canoe: kano, kanoën
fluent/carousel-horse: draaimolen, kermis
fluent/chains: ketting
fluent/chart-decreasing: dalen, daling, afnemen
fluent/chart-increasing: stijgen, stijging, toenemen
fluent/cherry-blossom: bloesem
fluent/chicken: kip
fluent/chopsticks: eetstokjes, stokjes
fluent/circus-tent: circus, circustent
fluent/clapper-board: film, filmopname
fluent/clapping-hands: klappen, applaus
fluent/clinking-glasses: proosten, proost
fluent/clipboard: klembord, lijst
fluent/cloud-with-snow: sneeuwen, sneeuwbui
fluent/clown-face: clown
fluent/cockroach: kakkerlak, ongedierte
fluent/cocktail-glass: cocktail
fluent/coconut: kokosnoot, kokos
fluent/coin: munt, muntgeld
fluent/compass: kompas
fluent/construction: wegwerkzaamheden, afzetting
fluent/convenience-store: winkel, avondwinkel
fluent/crab: krab
fluent/crayon: waskrijt, krijtje
fluent/cricket: sprinkhaan, krekel
fluent/crocodile: krokodil
fluent/crossed-fingers: duimen, hopen
fluent/cucumber: komkommer, augurk
fluent/cup-with-straw: beker, rietje, frisdrank
fluent/cupcake: cakeje, cupcake
fluent/custard: pudding, toetje
fluent/delivery-truck: bestelwagen, vrachtwagen, bezorgen
fluent/derelict-house: krot, bouwval
fluent/desert: woestijn
fluent/detective: detective, rechercheur
fluent/diving-mask: duikbril, snorkel, snorkelen
fluent/dna: DNA, erfelijk
fluent/dolphin: dolfijn
fluent/doughnut: donut
fluent/dove: duif, vrede
fluent/droplet: druppel, water
fluent/euro-banknote: bankbiljet, euro, briefgeld
fluent/evergreen-tree: den, naaldboom, spar
fluent/eye: oog
fluent/face-vomiting: overgeven, braken
fluent/face-with-head-bandage: gewond, verband
fluent/face-with-medical-mask: mondkapje
fluent/factory-worker: lasser, fabrieksarbeider
fluent/fallen-leaf: herfstblad, bladeren, herfst
fluent/ferris-wheel: reuzenrad, kermis
fluent/ferry: veerboot, pont
fluent/file-cabinet: archiefkast, ladekast
fluent/file-folder: map, dossier
fluent/fishing-pole: hengel, vissen
fluent/flamingo: flamingo
fluent/flute: fluit
fluent/folding-hand-fan: waaier
fluent/fondue: fondue, kaasfondue
fluent/footprints: voetafdruk, voetstappen, spoor
fluent/fork-and-knife: bestek, mes en vork
fluent/fork-and-knife-with-plate: bord, maaltijd, tafel dekken
fluent/fountain: fontein
fluent/fountain-pen: vulpen
fluent/four-leaf-clover: klavertjevier, klaver, geluk
fluent/full-moon: volle maan, maan
fluent/garlic: knoflook
fluent/gear: tandwiel, techniek
fluent/gem-stone: diamant, edelsteen
fluent/glass-of-milk: melk, glas melk
fluent/goggles: veiligheidsbril, skibril
fluent/gorilla: gorilla
fluent/guide-dog: geleidehond, hulphond
fluent/herb: kruiden, takje
fluent/high-heeled-shoe: hoge hak, pump
fluent/high-speed-train: hogesnelheidstrein, trein
fluent/high-voltage: stroom, elektriciteit, bliksem
fluent/hiking-boot: wandelschoen, bergschoen
fluent/hippopotamus: nijlpaard
fluent/hole: gat, kuil
fluent/honey-pot: honing
fluent/hook: haak
fluent/horse-racing: paardrijden, ruiter
fluent/hot-beverage: koffie, kopje
fluent/hot-dog: hotdog, broodje worst
fluent/hot-pepper: rode peper, chilipeper, pittig
fluent/hotel: hotel
fluent/hourglass-not-done: zandloper, wachten
fluent/house-with-garden: huis met tuin, vrijstaand huis
fluent/houses: huizen, buurt, wijk
fluent/hut: hut
fluent/hyacinth: hyacint
fluent/ice-cream: ijscoupe, ijs, toetje
fluent/ice-hockey: ijshockey
fluent/jack-o-lantern: pompoen, Halloween
fluent/jellyfish: kwal
fluent/kangaroo: kangoeroe
fluent/kick-scooter: step, autoped
fluent/knot: knoop, touw
fluent/lab-coat: labjas, doktersjas
fluent/label: label, prijskaartje, etiket
fluent/lady-beetle: lieveheersbeestje
fluent/leafy-green: bladgroente, sla, spinazie
fluent/leopard: luipaard, panter
fluent/light-bulb: gloeilamp, lamp, idee
fluent/lime: limoen
fluent/lipstick: lippenstift, make-up
fluent/lizard: hagedis
fluent/llama: lama, alpaca
fluent/lobster: kreeft
fluent/locomotive: locomotief, stoomtrein
fluent/lollipop: lolly
fluent/lotion-bottle: lotion, crème, zeeppompje
fluent/love-letter: liefdesbrief
fluent/low-battery: lege batterij, opladen
fluent/magnet: magneet
fluent/man-bald: kaal
fluent/man-beard: baard
fluent/man-feeding-baby: fles geven, voeden
fluent/man-in-tuxedo: bruidegom, smoking
fluent/martial-arts-uniform: judo, karate, vechtsport
fluent/megaphone: megafoon, omroepen
fluent/melon: meloen
fluent/memo: notitie, aantekening, opschrijven
fluent/microbe: bacterie, virus
fluent/microscope: microscoop
fluent/minibus: busje
fluent/mirror-ball: discobal, disco
fluent/money-bag: geldzak, geld, rijk
fluent/moose: eland
fluent/motor-boat: motorboot
fluent/motorized-wheelchair: elektrische rolstoel
fluent/movie-camera: filmcamera, filmen
fluent/mushroom: paddenstoel, vliegenzwam
fluent/nail-polish: nagellak, nagel
fluent/national-park: natuurgebied, landschap, meer
fluent/necktie: stropdas, das, overhemd
fluent/night-with-stars: nacht
fluent/notebook: schrift, notitieboek
fluent/nut-and-bolt: bout, moer
fluent/office-building: kantoorgebouw, kantoor, flat
fluent/office-worker: kantoormedewerker, ambtenaar
fluent/oil-drum: vat, olievat
fluent/open-book: lezen, boek, bladzijde
fluent/ox: os, stier
fluent/package: pakket, doos
fluent/paintbrush: penseel, kwast
fluent/palm-tree: palmboom, palm
fluent/pancakes: pannenkoek
fluent/panda: panda
fluent/paperclip: paperclip
fluent/parachute: parachute, parachutespringen
fluent/parrot: papegaai
fluent/paw-prints: pootafdruk, poot
fluent/peacock: pauw
fluent/penguin: pinguïn
fluent/performing-arts: toneel, theater, masker
fluent/person-bouncing-ball: basketballen, stuiteren
fluent/person-cartwheeling: turnen, radslag, gymnastiek
fluent/person-golfing: golfen, golf
fluent/person-in-bed: liggen, slapen, overnachten
fluent/person-in-lotus-position: yoga, mediteren
fluent/person-juggling: jongleren
fluent/person-kneeling: knielen
fluent/person-mountain-biking: mountainbiken
fluent/person-playing-handball: handbal, gooien
fluent/person-playing-water-polo: waterpolo
fluent/person-raising-hand: hand opsteken, zich melden
fluent/person-rowing-boat: roeien, roeiboot
fluent/person-shrugging: schouders ophalen, geen idee
fluent/person-standing: staan
fluent/person-surfing: surfen, surfplank
fluent/person-taking-bath: in bad gaan, baden
fluent/ping-pong: tafeltennis, pingpong
fluent/plunger: ontstopper, verstopt
fluent/polar-bear: ijsbeer
fluent/police-car: politieauto
fluent/popcorn: popcorn
fluent/postbox: brievenbus, posten
fluent/pot-of-food: stoofpot, soep
fluent/pouring-liquid: gieten, schenken, morsen
fluent/prayer-beads: gebedssnoer, kralen
fluent/pretzel: krakeling
fluent/prince: prins
fluent/princess: prinses
fluent/purse: portemonnee
fluent/pushpin: punaise
fluent/racing-car: raceauto, racen
fluent/rat: rat
fluent/razor: scheermes, scheren
fluent/recycling-symbol: recyclen, hergebruik
fluent/rescue-workers-helmet: helm, hulpverlener
fluent/rhinoceros: neushoorn
fluent/ribbon: strik, lint
fluent/ring-buoy: reddingsboei, redden
fluent/ringed-planet: planeet
fluent/robot: robot
fluent/rocket: raket, ruimtevaart
fluent/roller-skate: rolschaats, rolschaatsen
fluent/running-shirt: sporthemd, hemd
fluent/running-shoe: sportschoen, gymschoen
fluent/safety-pin: veiligheidsspeld, speld
fluent/sandwich: sandwich, boterham, tosti
fluent/satellite: satelliet
fluent/satellite-antenna: schotelantenne, schotel
fluent/sauropod: dinosaurus
fluent/saxophone: saxofoon
fluent/scientist: wetenschapper, onderzoeker, laborant
fluent/seat: zitplaats, stoel
fluent/seedling: plantje, groeien, kiem
fluent/selfie: selfie
fluent/shark: haai
fluent/sheaf-of-rice: graan, rijstplant, oogst
fluent/ship: schip
fluent/shopping-bags: winkelen, tassen
fluent/skateboard: skateboard, skaten
fluent/skis: ski
fluent/skull: schedel, doodshoofd
fluent/sled: slee, sleeën
fluent/slot-machine: gokkast, gokken
fluent/snowboarder: snowboarden
fluent/speech-balloon: tekstballon, bericht, chatten
fluent/spider-web: spinnenweb, web
fluent/spiral-notepad: notitieblok, kladblok
fluent/spiral-shell: schelp
fluent/stadium: stadion
fluent/station: station, perron
fluent/steaming-bowl: noedels, noedelsoep
fluent/stopwatch: stopwatch
fluent/stuffed-flatbread: pitabroodje, shoarma, döner
fluent/sun-behind-cloud: half bewolkt, opklaring
fluent/sunrise: zonsopgang, zonsondergang
fluent/sushi: sushi
fluent/tangerine: mandarijn, sinaasappel
fluent/teacup-without-handle: thee, theezakje
fluent/technologist: programmeur, ICT'er
fluent/teddy-bear: knuffel, teddybeer
fluent/telephone: vaste telefoon, telefoon
fluent/telescope: telescoop, sterrenkijker
fluent/test-tube: reageerbuis, scheikunde
fluent/thermometer: thermometer, temperatuur
fluent/thread: garen, draad, naaien
fluent/tiger: tijger
fluent/toolbox: gereedschapskist, gereedschap
fluent/top-hat: hoge hoed
fluent/tornado: tornado, wervelwind
fluent/triangular-ruler: geodriehoek, driehoek
fluent/trophy: beker, trofee, kampioen
fluent/turkey: kalkoen
fluent/umbrella-on-ground: parasol
fluent/unlocked: open slot, ontgrendelen
fluent/video-game: gamen, computerspel, controller
fluent/volcano: vulkaan
fluent/waffle: wafel
fluent/wastebasket: prullenbak, prullenmand
fluent/water-wave: golf, zee
fluent/wedding: bruiloft, trouwen
fluent/whale: walvis
fluent/wheel: wiel
fluent/wilted-flower: verwelken, verwelkt
fluent/wind-face: wind, waaien, blazen
fluent/wing: vleugel
fluent/woman-curly-hair: krullen
fluent/woman-with-veil: bruid, sluier
fluent/womans-clothes: blouse, dameskleding
fluent/worm: worm, regenworm
fluent/wrench: moersleutel, steeksleutel
fluent/x-ray: röntgenfoto
fluent/yarn: wol, breien
fluent/zebra: zebra
