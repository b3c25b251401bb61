# Model-written. No teacher or native speaker has reviewed these words.

fiets:
  article: de
  plural: fietsen
  forms: fietsje
  level: A1
  nl: Je rijdt erop. Hij heeft twee wielen en geen motor.
  example: Ik ga op de fiets naar mijn werk.
  picture: fluent/bicycle
  like: fietsen, wiel, vervoermiddel, rijden
  en: bicycle
  ar: دراجة هوائية
  tr: bisiklet
  uk: велосипед
  fa: دوچرخه, بایسکل
  ti: ብሽክለታ

auto:
  article: de
  plural: auto's
  forms: autootje
  level: A1
  nl: Hij heeft vier wielen en een motor. Er passen ongeveer vijf mensen in.
  example: We gaan met de auto naar familie.
  picture: fluent/automobile
  like: taxi, rijden, vervoermiddel, politieauto
  en: car
  ar: سيارة
  tr: araba
  uk: автомобіль
  fa: ماشین, موتر
  ti: መኪና

bus:
  article: de
  plural: bussen
  level: A1
  nl: Een lange wagen voor veel mensen. Hij rijdt op de weg en stopt bij haltes.
  example: De bus komt over vijf minuten.
  picture: fluent/bus
  like: openbaar vervoer, vervoermiddel, bestelbus, rijden
  en: bus
  ar: حافلة, باص
  tr: otobüs
  uk: автобус
  fa: اتوبوس, بس
  ti: ኣውቶቡስ

tram:
  article: de
  plural: trams
  level: A1
  nl: Hij rijdt op rails door de straten van de stad.
  example: Deze tram gaat naar het centrum.
  picture: fluent/tram-car
  like: trein, metro, openbaar vervoer, vervoermiddel, bus
  en: tram
  ar: ترام
  tr: tramvay
  uk: трамвай
  fa: تراموا
  ti: ትራም

trein:
  article: de
  plural: treinen
  level: A1
  nl: Hij is lang en rijdt over het spoor van stad naar stad.
  example: Ik neem de trein naar Utrecht.
  picture: own/yellow-train
  like: tram, metro, spoor, openbaar vervoer, vervoermiddel
  en: train
  ar: قطار
  tr: tren
  uk: поїзд
  fa: قطار
  ti: ባቡር

metro:
  article: de
  plural: metro's
  level: A1
  nl: Een trein in een grote stad. Hij rijdt vaak onder de grond.
  example: In Rotterdam reis ik met de metro.
  like: trein, tram, tunnel, spoor, openbaar vervoer, vervoermiddel
  en: metro, underground
  ar: مترو
  tr: metro
  uk: метро
  fa: مترو
  ti: ሜትሮ

taxi:
  article: de
  plural: taxi's
  level: A1
  nl: Een auto met chauffeur. Je betaalt voor de rit.
  example: Ik bel een taxi naar het ziekenhuis.
  picture: fluent/taxi
  like: auto, vervoermiddel, rijden, openbaar vervoer
  en: taxi
  ar: سيارة أجرة
  tr: taksi
  uk: таксі
  fa: تاکسی
  ti: ታክሲ

scooter:
  article: de
  plural: scooters
  level: A2
  nl: Een brommer met twee kleine wielen. Je voeten staan naast elkaar.
  example: Hij bezorgt pizza's op een scooter.
  picture: fluent/motor-scooter
  like: motor, vervoermiddel, rijden, fiets
  en: scooter, moped
  ar: سكوتر
  tr: skuter
  uk: скутер
  fa: اسکوتر
  ti: ስኩተር

motor:
  article: de
  plural: motoren
  forms: motors
  level: A2
  nl: Hij heeft twee wielen en is zwaar en snel. Je mag ermee op de snelweg.
  example: Op de motor draag je een helm.
  picture: fluent/motorcycle
  like: scooter, vervoermiddel, rijden, fiets
  en: motorcycle
  ar: دراجة نارية
  tr: motosiklet
  uk: мотоцикл
  fa: موتورسیکلت
  ti: ሞተር ሳይክል

vrachtwagen:
  article: de
  plural: vrachtwagens
  level: A2
  nl: Een heel grote auto voor zware spullen.
  example: De vrachtwagen brengt eten naar de supermarkt.
  picture: fluent/articulated-lorry
  like: bestelbus, auto, vuilniswagen, vervoermiddel
  en: lorry, truck
  ar: شاحنة
  tr: kamyon
  uk: вантажівка
  fa: کامیون, لاری
  ti: ናይ ጽዕነት መኪና

bestelbus:
  article: de
  plural: bestelbussen
  forms: bestelbusje
  level: A2
  nl: Een hoge, dichte auto voor pakketjes of gereedschap.
  example: De monteur komt met een bestelbus.
  picture: own/panel-van
  like: vrachtwagen, auto, bus, vervoermiddel, bezorgen, rijden
  en: van
  ar: شاحنة صغيرة, فان
  tr: panelvan
  uk: фургон
  fa: ون باری
  ti: ፉርጎን, ቫን

tractor:
  article: de
  plural: tractors
  forms: tractoren
  level: A2
  nl: Hij heeft grote wielen. De boer rijdt ermee op het land.
  example: Er rijdt een tractor voor ons.
  picture: fluent/tractor
  like: vervoermiddel, boer, rijden, auto
  en: tractor
  ar: جرار
  tr: traktör
  uk: трактор
  fa: تراکتور
  ti: ትራክተር

boot:
  article: de
  plural: boten
  forms: bootje
  level: A1
  nl: Je vaart ermee op het water. Hij is meestal niet zo groot.
  example: We varen met een boot door de gracht.
  picture: fluent/sailboat
  like: schip, veerboot, vervoermiddel
  en: boat
  ar: قارب
  tr: tekne
  uk: човен
  fa: قایق
  ti: ጃልባ

schip:
  article: het
  plural: schepen
  level: A2
  nl: Een heel grote boot, vaak voor op zee.
  example: Er ligt een groot schip in de haven.
  picture: own/cargo-ship
  like: boot, veerboot, vervoermiddel, haven, container
  en: ship
  ar: سفينة
  tr: gemi
  uk: корабель
  fa: کشتی
  ti: መርከብ

veerboot:
  article: de
  plural: veerboten
  level: A2
  nl: Hij brengt mensen en auto's naar de andere kant van het water.
  example: We gaan met de veerboot naar Texel.
  picture: own/car-ferry
  like: boot, schip, vervoermiddel, auto, oversteken, openbaar vervoer
  en: ferry
  ar: عبّارة
  tr: feribot
  uk: пором
  fa: کشتی مسافربری
  ti: መሳገሪት መርከብ

vliegtuig:
  article: het
  plural: vliegtuigen
  level: A1
  nl: Het heeft vleugels en brengt mensen door de lucht naar een ander land.
  example: Het vliegtuig landt op Schiphol.
  picture: fluent/airplane
  like: vliegen, vliegveld, reis, reizen, vervoermiddel
  en: aeroplane
  ar: طائرة
  tr: uçak
  uk: літак
  fa: هواپیما, طیاره
  ti: ነፋሪት

helikopter:
  article: de
  plural: helikopters
  level: A2
  nl: Hij gaat recht omhoog de lucht in. Bovenop draaien lange bladen.
  example: De helikopter landt bij het ziekenhuis.
  picture: fluent/helicopter
  like: vliegen, vliegtuig, vervoermiddel
  en: helicopter
  ar: مروحية
  tr: helikopter
  uk: гелікоптер
  fa: هلیکوپتر
  ti: ሄሊኮፕተር

station:
  article: het
  plural: stations
  level: A1
  nl: Het gebouw waar treinen aankomen en vertrekken.
  example: Ik woon dicht bij het station.
  picture: own/railway-station
  like: trein, perron, spoor, halte, gebouw, openbaar vervoer, tram, metro
  en: station
  ar: محطة قطار
  tr: istasyon, gar
  uk: вокзал, станція
  fa: ایستگاه قطار
  ti: መደበር ባቡር

halte:
  article: de
  plural: haltes
  forms: halten
  level: A1
  nl: De plek langs de weg waar je op de bus of de tram wacht.
  example: Ik stap bij de volgende halte uit.
  picture: fluent/bus-stop
  like: bus, station, verkeersbord, openbaar vervoer, tram
  en: stop (bus, tram)
  ar: موقف الباص أو الترام
  tr: durak
  uk: зупинка
  fa: ایستگاه اتوبوس
  ti: ፌርማታ

perron:
  article: het
  plural: perrons
  level: A2
  nl: De plek op het station waar je staat en op de trein wacht.
  example: Er staan veel mensen op het perron.
  picture: own/train-platform
  like: station, spoor, trein, halte, instappen, uitstappen, wachten, metro, tram, openbaar vervoer
  en: platform
  ar: رصيف المحطة
  tr: peron
  uk: перон
  fa: سکوی قطار
  ti: መጸበዪ ባቡር

spoor:
  article: het
  plural: sporen
  level: A2
  nl: De rails waarover de trein rijdt.
  example: De trein vertrekt van spoor vijf.
  picture: fluent/railway-track
  like: perron, trein, weg
  en: railway track
  ar: سكة حديد
  tr: ray, demiryolu
  uk: колія
  fa: خط آهن
  ti: ሓዲድ

vliegveld:
  article: het
  plural: vliegvelden
  level: A2
  nl: De plek waar je op reis gaat door de lucht, zoals Schiphol.
  example: Ik haal mijn zus op van het vliegveld.
  picture: own/airport-tower
  like: vliegtuig, vliegen, vertrekken, reis, reizen, toren
  en: airport
  ar: مطار
  tr: havalimanı
  uk: аеропорт
  fa: فرودگاه, میدان هوایی
  ti: መዓርፎ ነፈርቲ

kaartje:
  article: het
  plural: kaartjes
  level: A1
  nl: Een papier dat laat zien dat je voor de reis of de film hebt betaald.
  example: Ik koop een kaartje voor de trein.
  picture: fluent/ticket
  like: ov-chipkaart, bon, reizen, reis, rijbewijs
  en: ticket
  ar: تذكرة
  tr: bilet
  uk: квиток
  fa: بلیت, تکت
  ti: ቲከት

ov-chipkaart:
  article: de
  plural: ov-chipkaarten
  level: A2
  nl: Een pas waarmee je betaalt in de bus, de tram en de trein.
  example: Ik zet geld op mijn ov-chipkaart.
  like: kaartje, inchecken, abonnement, pinpas
  en: public transport card
  ar: بطاقة المواصلات
  tr: toplu taşıma kartı
  uk: транспортна картка
  fa: کارت حمل و نقل عمومی
  ti: ካርድ ህዝባዊ መጓዓዝያ

openbaar vervoer:
  article: het
  plural: none
  level: A2
  nl: Bus, tram, metro en trein samen.
  example: Ik ga met het openbaar vervoer naar school.
  like: bus, tram, trein, metro, vervoermiddel, ov-chipkaart
  en: public transport
  ar: المواصلات العامة
  tr: toplu taşıma
  uk: громадський транспорт
  fa: حمل و نقل عمومی
  ti: ህዝባዊ መጓዓዝያ

conducteur:
  article: de
  plural: conducteurs
  level: A2
  nl: Deze persoon controleert de kaartjes in de trein.
  example: De conducteur wil mijn kaartje zien.
  en: conductor, ticket inspector
  ar: مفتش التذاكر
  tr: kondüktör
  uk: кондуктор
  fa: مأمور کنترل بلیت
  ti: ተቖጻጻሪ ቲከት

vertraging:
  article: de
  plural: vertragingen
  level: A2
  nl: De trein of de bus komt later dan normaal.
  example: De trein heeft tien minuten vertraging.
  like: laat
  en: delay
  ar: تأخير
  tr: rötar, gecikme
  uk: затримка
  fa: تأخیر
  ti: ምድንጓይ

reis:
  article: de
  plural: reizen
  forms: reisje
  level: A1
  nl: De hele tocht naar een plaats ver weg.
  example: De reis duurt twee uur.
  like: reizen, vakantie, trein, bus, perron, station
  en: journey, trip
  ar: رحلة
  tr: yolculuk
  uk: подорож
  fa: سفر
  ti: ጉዕዞ

koffer:
  article: de
  plural: koffers
  level: A1
  nl: Een grote, harde tas voor je kleren als je op reis gaat.
  example: Mijn koffer is te zwaar.
  picture: fluent/luggage
  like: tas, reis, reizen, vakantie
  en: suitcase
  ar: حقيبة سفر
  tr: bavul
  uk: валіза
  fa: چمدان, بکس سفری
  ti: ባልጃ

verkeer:
  article: het
  plural: none
  level: A2
  nl: Alle auto's, fietsen en mensen op de weg.
  example: Er is veel verkeer in de stad.
  like: file, auto, bus, vrachtwagen, kruispunt, vervoermiddel, rijden
  en: traffic
  ar: حركة المرور
  tr: trafik
  uk: дорожній рух
  fa: ترافیک, رفت و آمد
  ti: ትራፊክ

file:
  article: de
  plural: files
  level: A2
  nl: Een lange rij auto's die stilstaan of langzaam rijden.
  example: Ik sta elke ochtend in de file.
  picture: own/traffic-queue
  like: verkeer, auto, weg, snelweg, rij, druk, rijden, vertraging, straat
  en: traffic jam
  ar: ازدحام مروري
  tr: trafik sıkışıklığı
  uk: затор
  fa: راه‌بندان
  ti: ጽቕጥቅጥ መካይን

stoplicht:
  article: het
  plural: stoplichten
  level: A1
  nl: Een lamp bij de weg. Bij rood wacht je, bij groen mag je gaan.
  example: Het stoplicht staat op rood.
  picture: own/traffic-light-pole
  like: verkeer, stoppen, kruispunt
  en: traffic light
  ar: إشارة ضوئية
  tr: trafik ışığı
  uk: світлофор
  fa: چراغ راهنمایی, چراغ ترافیک
  ti: ሰማፎሮ

verkeersbord:
  article: het
  plural: verkeersborden
  level: A2
  nl: Een plaat op een paal langs de weg. Je ziet erop wat mag en wat niet.
  example: Wat betekent dit verkeersbord?
  picture: own/road-signs
  like: verkeer, verboden, bord, gevaar, gevaarlijk, stoppen, waarschuwen
  en: road sign
  ar: لافتة مرور
  tr: trafik levhası
  uk: дорожній знак
  fa: تابلوی ترافیکی
  ti: ምልክት ትራፊክ

zebrapad:
  article: het
  plural: zebrapaden
  level: A2
  nl: Witte strepen op de weg. Daar loop je naar de andere kant.
  example: De auto stopt voor het zebrapad.
  picture: own/zebra-crossing
  like: oversteken, weg, straat, verkeersbord, lopen
  en: zebra crossing
  ar: ممر المشاة
  tr: yaya geçidi
  uk: пішохідний перехід
  fa: خط عابر پیاده
  ti: መሳገሪ ኣጋር

fietspad:
  article: het
  plural: fietspaden
  level: A1
  nl: Een smalle weg, vaak rood. Auto's mogen er niet rijden.
  example: Loop niet op het fietspad.
  picture: own/cycle-path
  like: fiets, fietsen, weg, verkeersbord
  en: cycle path
  ar: مسار الدراجات
  tr: bisiklet yolu
  uk: велодоріжка
  fa: مسیر دوچرخه
  ti: መንገዲ ብሽክለታ

stoep:
  article: de
  plural: stoepen
  level: A2
  nl: Het deel naast de straat waar je loopt.
  example: De kinderen spelen op de stoep.
  picture: own/pavement-kerb
  like: straat, lopen, wandelen, weg, oversteken, perron
  en: pavement, sidewalk
  ar: رصيف
  tr: kaldırım
  uk: тротуар
  fa: پیاده‌رو
  ti: መንገዲ ኣጋር, ማርቻፔዲ

kruispunt:
  article: het
  plural: kruispunten
  level: A2
  nl: De plek waar twee wegen door elkaar gaan.
  example: Ga bij het kruispunt naar links.
  picture: own/road-crossroads
  like: weg, straat, rotonde, kruis, hoek
  en: crossroads
  ar: تقاطع
  tr: kavşak
  uk: перехрестя
  fa: چهارراه
  ti: መስቀላዊ መንገዲ

rotonde:
  article: de
  plural: rotondes
  level: A2
  nl: Een plek waar wegen samenkomen en auto's in een cirkel rijden.
  example: Neem op de rotonde de tweede afslag.
  picture: own/road-roundabout
  like: kruispunt, weg, plein, cirkel, verkeer
  en: roundabout
  ar: دوّار
  tr: döner kavşak
  uk: кругове перехрестя
  fa: فلکه, چهارراه دایره‌ای
  ti: ዓንኬል መንገዲ

parkeerplaats:
  article: de
  plural: parkeerplaatsen
  level: A2
  nl: De plek waar je je auto laat staan.
  example: Er is een parkeerplaats achter de winkel.
  picture: own/car-park
  like: parkeren, auto, verkeersbord
  en: car park, parking space
  ar: موقف سيارات
  tr: otopark
  uk: парковка
  fa: پارکینگ
  ti: መዕሸጊ መኪና

tankstation:
  article: het
  plural: tankstations
  level: A2
  nl: De plek waar je benzine koopt.
  example: We stoppen even bij het tankstation.
  picture: own/petrol-station
  like: benzine, auto
  en: petrol station
  ar: محطة وقود
  tr: benzin istasyonu
  uk: автозаправка
  fa: پمپ بنزین, تانک تیل
  ti: መደበር ነዳዲ

benzine:
  article: de
  plural: none
  level: A2
  nl: Dit gaat in de tank van een auto. Dan kan de motor werken.
  example: De benzine is bijna op.
  like: tankstation, gas, olie
  en: petrol
  ar: بنزين
  tr: benzin
  uk: бензин
  fa: بنزین, پطرول
  ti: በንዚን

wiel:
  article: het
  plural: wielen
  forms: wieltje
  level: A2
  nl: Het is rond en draait. Een fiets heeft er twee, een auto vier.
  example: Het wiel van mijn fiets is krom.
  picture: own/bicycle-wheel
  like: band, fiets, cirkel
  en: wheel
  ar: عجلة
  tr: tekerlek
  uk: колесо
  fa: چرخ
  ti: መንኰርኰር

band:
  article: de
  plural: banden
  cues: fiets, auto, lek, lekke, wiel, oppompen, plakken
  level: A2
  nl: Het zwarte rubber om een wiel. Er zit lucht in.
  example: Mijn fiets heeft een lekke band.
  picture: own/rubber-tyre
  like: wiel
  en: tyre
  ar: إطار
  tr: lastik
  uk: шина
  fa: تایر
  ti: ጎማ

helm:
  article: de
  plural: helmen
  level: A2
  nl: Iets hards voor op je hoofd. Het beschermt je als je valt.
  example: Zet je helm op voordat je wegrijdt.
  picture: own/crash-helmet
  like: motor, scooter
  en: helmet
  ar: خوذة
  tr: kask
  uk: шолом
  fa: کلاه ایمنی
  ti: ሄልመት, ካስኮ

gordel:
  article: de
  plural: gordels
  level: A2
  nl: De riem die je in de auto vastmaakt.
  example: Doe in de auto altijd je gordel om.
  picture: own/seat-belt
  like: riem, veilig, zitten, chauffeur
  en: seat belt
  ar: حزام الأمان
  tr: emniyet kemeri
  uk: пасок безпеки
  fa: کمربند ایمنی
  ti: ቁልፊ ድሕነት

fietsen:
  verb: fietst, fietste, heeft gefietst
  forms: fietsten
  level: A1
  nl: Op twee wielen rijden en zelf trappen.
  example: Wij fietsen samen naar school.
  picture: fluent/person-biking
  like: fiets, rijden, sport, sporten, bewegen, helm, vervoermiddel
  en: to cycle
  ar: يركب الدراجة
  tr: bisiklete binmek
  uk: їхати на велосипеді
  fa: دوچرخه‌سواری کردن
  ti: ብሽክለታ ዘወረ

rijden:
  verb: rijdt, reed, heeft gereden
  forms: rijd, reden
  level: A1
  nl: Op wielen vooruitgaan, bijvoorbeeld met een auto.
  example: We rijden morgen naar Groningen.
  like: fietsen, reizen, tram, trein, metro, vrachtwagen, rijbewijs
  en: to drive, to ride
  ar: يقود
  tr: sürmek
  uk: їхати, водити
  fa: رانندگی کردن
  ti: ዘወረ

lopen:
  verb: loopt, liep, heeft gelopen
  forms: loop, liepen
  cues: voet, voeten, wandelen, fietsen, schoenen, school, bezoekers
  level: A1
  nl: Te voet gaan, stap voor stap.
  example: We lopen naar de supermarkt.
  picture: fluent/person-walking
  like: wandelen, gaan, rennen, bewegen, man, persoon, mens, jongen, oversteken, perron
  en: to walk
  ar: يمشي
  tr: yürümek
  uk: іти пішки
  fa: راه رفتن
  ti: ብእግሪ ከደ

reizen:
  verb: reist, reisde, heeft gereisd
  forms: reisden
  level: A1
  nl: Naar een andere stad of een ander land gaan.
  example: Wij reizen meestal met de trein.
  like: reis, rijden, vliegen, gaan, trein, bus, perron, station
  en: to travel
  ar: يسافر
  tr: seyahat etmek
  uk: подорожувати
  fa: سفر کردن
  ti: ተጓዕዘ

vliegen:
  verb: vliegt, vloog, heeft gevlogen
  forms: vlogen
  level: A2
  nl: Door de lucht gaan, zoals een vogel.
  example: We vliegen morgen naar Spanje.
  like: vliegtuig, reizen, reis
  en: to fly
  ar: يطير
  tr: uçmak
  uk: літати
  fa: پرواز کردن
  ti: ነፈረ

instappen:
  verb: stapt in, stapte in, is ingestapt
  forms: instap, instapt
  level: A2
  nl: De bus, de trein of de auto binnengaan.
  example: U kunt bij de chauffeur instappen.
  like: overstappen, inchecken, halte
  en: to get on, to get in
  ar: يصعد (إلى المركبة)
  tr: binmek
  uk: сідати (у транспорт)
  fa: سوار شدن
  ti: ተሳፈረ

uitstappen:
  verb: stapt uit, stapte uit, is uitgestapt
  forms: uitstap, uitstapt
  level: A2
  nl: De bus, de trein of de auto verlaten.
  example: Bij welke halte moet ik uitstappen?
  like: overstappen
  en: to get off
  ar: ينزل (من المركبة)
  tr: inmek
  uk: виходити (з транспорту)
  fa: پیاده شدن
  ti: ወረደ

inchecken:
  verb: checkt in, checkte in, heeft ingecheckt
  forms: incheck, incheckt
  level: A2
  nl: Je pas tegen een apparaat houden als je reis begint.
  example: Je moet inchecken voordat je gaat zitten.
  picture: own/card-tap-in
  like: ov-chipkaart, pinnen, betalen, pinpas, kaartje, openbaar vervoer
  en: to check in, to tap in
  ar: يمرّر البطاقة عند الصعود
  tr: kart okutmak
  uk: прикласти картку на вході
  fa: کارت زدن هنگام ورود
  ti: ቸክ ኢን ገበረ

vertrekken:
  verb: vertrekt, vertrok, is vertrokken
  forms: vertrek
  level: A2
  nl: Weggaan. Je reis begint.
  example: We vertrekken om acht uur.
  like: gaan, station, perron, vliegtuig
  en: to leave, to depart
  ar: يغادر
  tr: yola çıkmak, kalkmak
  uk: вирушати
  fa: حرکت کردن
  ti: ተበገሰ

aankomen:
  verb: komt aan, kwam aan, is aangekomen
  forms: aankom, aankomt, aankwam
  level: A2
  nl: Op de plek zijn waar je heen ging. Je reis is klaar.
  example: We zullen rond drie uur in Utrecht aankomen.
  like: komen, station, perron, vliegtuig, vliegveld
  en: to arrive
  ar: يصل
  tr: varmak
  uk: прибувати
  fa: رسیدن
  ti: በጽሐ

oversteken:
  verb: steekt over, stak over, is overgestoken
  forms: oversteek, oversteekt
  level: A2
  nl: Naar de andere kant van de straat gaan.
  example: Bij groen licht mag je oversteken.
  picture: own/crossing-street
  like: zebrapad, lopen, wandelen, gaan, straat, rechts
  en: to cross (the road)
  ar: يعبر الشارع
  tr: karşıya geçmek
  uk: переходити дорогу
  fa: از جاده گذشتن
  ti: ተሳገረ

parkeren:
  verb: parkeert, parkeerde, heeft geparkeerd
  forms: parkeer, parkeerden
  level: A2
  nl: Je auto ergens neerzetten en laten staan.
  example: Je mag hier niet parkeren.
  like: parkeerplaats, stoppen, auto
  en: to park
  ar: يركن السيارة
  tr: park etmek
  uk: паркувати
  fa: پارک کردن
  ti: መኪና ዓሸገ

stoppen:
  verb: stopt, stopte, is gestopt
  forms: stop, stopten
  level: A1
  nl: Niet verder gaan.
  example: Bij rood licht moet je stoppen.
  like: parkeren, wachten, halte, file
  en: to stop
  ar: يتوقف
  tr: durmak
  uk: зупинятися
  fa: توقف کردن
  ti: ደው በለ

haven:
  article: de
  plural: havens
  forms: havenstad
  level: A2
  nl: Een plek waar schepen stoppen.
  example: Het schip ligt in de haven.
  picture: own/cargo-port
  like: schip, boot, veerboot, container, handel, zee, kust
  en: port
  ar: ميناء
  tr: liman
  uk: порт
  fa: بندر
  ti: ወደብ

ongeluk:
  article: het
  plural: ongelukken
  level: A2
  nl: Er gebeurt opeens iets ergs, zonder dat iemand het wil.
  example: Door een ongeluk staat er een file.
  like: per ongeluk, gevaar, schade
  en: accident
  ar: حادث
  tr: kaza
  uk: нещасний випадок
  fa: حادثه
  ti: ሓደጋ

overstappen:
  verb: stapt over, stapte over, is overgestapt
  forms: overstap, overstapt
  cues: trein, bus, tram, metro, station, spoor, halte, reis, perron
  level: A2
  nl: Op reis van de ene trein of bus naar de andere gaan.
  example: In Utrecht moet u overstappen op een andere trein.
  like: instappen, uitstappen, perron, station
  en: to change (trains, buses)
  ar: يبدّل وسيلة النقل
  tr: aktarma yapmak
  uk: пересідати
  fa: قطار یا اتوبوس عوض کردن
  ti: መጓዓዝያ ምቕያር

rijbewijs:
  article: het
  plural: rijbewijzen
  level: A2
  nl: De kaart die je nodig hebt om auto te rijden.
  example: Zonder rijbewijs mag je niet autorijden.
  picture: own/driving-licence
  like: identiteitsbewijs, document, bewijs, paspoort, verblijfsvergunning, vergunning, auto, ov-chipkaart, pinpas, zorgpas
  en: driving licence
  ar: رخصة قيادة
  tr: ehliyet
  uk: посвідчення водія
  fa: جواز رانندگی، گواهینامه
  ti: ፍቓድ ምዝዋር

snelweg:
  article: de
  plural: snelwegen
  level: A2
  nl: Een brede weg waar auto's hard rijden.
  example: Je mag niet fietsen op de snelweg.
  like: weg, straat, verkeer, rechtdoor, rijden
  en: motorway
  ar: طريق سريع
  tr: otoyol
  uk: автомагістраль
  fa: شاهراه، بزرگراه
  ti: ቅልጡፍ ጽርግያ

vervoermiddel:
  article: het
  plural: vervoermiddelen
  level: B1
  nl: Iets waarmee je reist.
  example: De fiets is een goedkoop vervoermiddel.
  like: fiets, auto, bus, tram, trein, metro, taxi, scooter, motor, vrachtwagen, bestelbus, boot, schip, veerboot, vliegtuig, helikopter, openbaar vervoer, tractor, vuilniswagen
  en: means of transport
  ar: وسيلة نقل
  tr: ulaşım aracı
  uk: транспортний засіб
  fa: وسیلهٔ نقلیه
  ti: መጓዓዝያ

voorrang:
  article: de
  plural: none
  level: A2
  nl: Jij mag eerst.
  example: De tram heeft hier voorrang.
  like: eerst, verkeersbord, kruispunt, zebrapad
  en: priority, right of way
  ar: أولوية
  tr: öncelik
  uk: перевага, першочерговість
  fa: حق تقدم
  ti: ቀዳምነት

bord (verkeer):
  article: het
  plural: borden
  forms: bordje, bordjes
  cues: fietst, rijden, rijdt, weg, snelweg, straat, verkeer, kilometer, herken, parkeren
  level: A2
  nl: Een plaat op een paal of aan de muur. Je ziet erop wat mag of waar je bent.
  example: Op het bord staat hoe hard je mag rijden.
  like: verkeersbord, pijl
  en: sign
  ar: لافتة
  tr: levha, tabela
  uk: знак, табличка
  fa: تابلو, لوحه
  ti: ታቤላ
