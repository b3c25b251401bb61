# Model-written. No teacher or native speaker has reviewed these words.

huis:
  article: het
  plural: huizen
  forms: huisje
  level: A1
  nl: Een gebouw met een dak en een voordeur. Je woont erin.
  example: Ons huis heeft drie slaapkamers.
  picture: fluent/house
  like: woning, gebouw, thuis, wonen, koophuis, huurwoning, flat, dak, schuur
  en: house
  ar: بيت، منزل
  tr: ev
  uk: будинок
  fa: خانه
  ti: ገዛ

flat:
  article: de
  plural: flats
  forms: flatje
  level: A1
  nl: Een hoog gebouw met veel woningen, of één woning in zo'n gebouw.
  example: Wij wonen in een flat met een lift.
  picture: own/apartment-block
  like: gebouw, woning, huis, huurwoning, verdieping, kantoor, hotel, balkon, wonen
  en: block of flats, flat
  ar: عمارة سكنية، شقة
  tr: apartman, daire
  uk: багатоповерхівка, квартира
  fa: آپارتمان
  ti: ኣፓርታማ

kamer:
  article: de
  plural: kamers
  forms: kamertje
  level: A1
  nl: Een deel van een huis, met vier muren en een deur.
  example: Mijn dochter heeft een eigen kamer.
  like: woonkamer, slaapkamer, badkamer, keuken, zolder, kelder
  en: room
  ar: غرفة
  tr: oda
  uk: кімната
  fa: اتاق
  ti: ክፍሊ

woonkamer:
  article: de
  plural: woonkamers
  level: A1
  nl: De plek in huis waar je op de bank zit en tv kijkt.
  example: We drinken koffie in de woonkamer.
  picture: own/living-room
  like: kamer, bank, televisie, meubel, thuis, binnen
  en: living room
  ar: غرفة الجلوس
  tr: oturma odası
  uk: вітальня
  fa: اتاق نشیمن
  ti: ሳሎን

slaapkamer:
  article: de
  plural: slaapkamers
  level: A1
  nl: De plek in huis waar je bed staat.
  example: Het raam van de slaapkamer staat open.
  picture: own/bedroom
  like: kamer, bed, slapen, kast, deken, kussen, meubel
  en: bedroom
  ar: غرفة النوم
  tr: yatak odası
  uk: спальня
  fa: اتاق خواب
  ti: መደቀሲ ክፍሊ

badkamer:
  article: de
  plural: badkamers
  level: A1
  nl: De ruimte in huis waar je doucht en je tanden poetst.
  example: De wasmachine staat in de badkamer.
  picture: own/bathroom
  like: kamer, bad, douche, douchen, wastafel, spiegel, wc
  en: bathroom
  ar: حمّام
  tr: banyo
  uk: ванна кімната
  fa: حمام
  ti: መሕጸቢ ክፍሊ

wc:
  article: de
  plural: wc's
  level: A1
  nl: Hier ga je heen als je moet plassen.
  example: Mag ik even naar de wc?
  picture: fluent/toilet
  like: badkamer, kamer, wastafel
  en: toilet
  ar: مرحاض
  tr: tuvalet
  uk: туалет
  fa: توالت، تشناب
  ti: ሽቓቕ

gang:
  article: de
  plural: gangen
  forms: gangetje
  level: A2
  nl: Een lange, smalle ruimte met deuren naar de kamers.
  example: Je jas hangt in de gang.
  picture: own/hallway
  like: deur, ingang, trappenhuis, binnen, kamer
  en: hallway, corridor
  ar: ممر
  tr: koridor
  uk: коридор
  fa: راهرو، دهلیز
  ti: ኮሪደዮ

zolder:
  article: de
  plural: zolders
  level: A2
  nl: De hoogste ruimte in een huis, onder het dak.
  example: De koffers liggen op zolder.
  picture: own/attic
  like: dak, boven, huis, kamer, verdieping
  en: attic
  ar: علّية
  tr: tavan arası
  uk: горище
  fa: اتاق زیر شیروانی
  ti: ትሕቲ ናሕሲ ዘሎ ክፍሊ

kelder:
  article: de
  plural: kelders
  level: A2
  nl: Een ruimte onder het huis, in de grond.
  example: In de kelder is het koud en donker.
  picture: own/cellar
  like: beneden, onder, huis, trap, kamer
  en: cellar, basement
  ar: قبو
  tr: bodrum
  uk: підвал
  fa: زیرزمین
  ti: ትሕቲ መሬት ዘሎ ክፍሊ

schuur:
  article: de
  plural: schuren
  forms: schuurtje
  level: A2
  nl: Een klein gebouw in de tuin, voor fietsen en gereedschap.
  example: Ik zet mijn fiets in de schuur.
  picture: own/garden-shed
  like: huis, gebouw, tuin, boerderij, deur
  en: shed
  ar: كوخ للتخزين
  tr: kulübe, depo
  uk: сарай
  fa: انباری
  ti: መኽዘን

tuin:
  article: de
  plural: tuinen
  forms: tuintje
  level: A1
  nl: Een stuk grond bij je huis, met gras en bloemen.
  example: In de zomer eten we in de tuin.
  picture: own/back-garden
  like: park, gras, bloem, boom, plant, hek, buiten, natuur, huis
  en: garden
  ar: حديقة المنزل
  tr: bahçe
  uk: сад
  fa: باغچه
  ti: ጀርዲን

balkon:
  article: het
  plural: balkons
  level: A2
  nl: Een plek buiten aan je woning, hoog boven de straat, met een hek.
  example: De was hangt op het balkon.
  picture: own/balcony
  like: raam, hek, flat, deur
  en: balcony
  ar: شرفة، بلكون
  tr: balkon
  uk: балкон
  fa: بالکن
  ti: ባልኮኒ

dak:
  article: het
  plural: daken
  level: A2
  nl: De bovenkant van een huis. Het houdt de regen tegen.
  example: Er ligt sneeuw op het dak.
  picture: own/roof-pointed-out
  like: huis, zolder, boven
  en: roof
  ar: سطح المبنى
  tr: çatı
  uk: дах
  fa: بام
  ti: ናሕሲ

muur:
  article: de
  plural: muren
  forms: muurtje
  level: A1
  nl: De zijkant van een kamer of gebouw, vaak van steen.
  example: De klok hangt aan de muur.
  picture: fluent/brick
  like: steen, bouwen, huis, vloer, plafond
  en: wall
  ar: جدار، حائط
  tr: duvar
  uk: стіна
  fa: دیوار
  ti: መንደቕ

vloer:
  article: de
  plural: vloeren
  level: A2
  nl: Het deel van de kamer waar je op loopt.
  example: Pas op, de vloer is nat.
  picture: own/floor-pointed-out
  like: kamer, beneden, hout, gang, binnen
  en: floor
  ar: أرضية
  tr: zemin
  uk: підлога
  fa: کف اتاق
  ti: ባይታ

plafond:
  article: het
  plural: plafonds
  level: A2
  nl: De bovenkant van een kamer. Je ziet het als je omhoog kijkt.
  example: De lamp hangt aan het plafond.
  picture: own/ceiling-pointed-out
  like: kamer, boven, dak, gang, binnen
  en: ceiling
  ar: سقف
  tr: tavan
  uk: стеля
  fa: سقف
  ti: ውሽጣዊ ናሕሲ, ሶፊቶ

deur:
  article: de
  plural: deuren
  forms: deurtje
  level: A1
  nl: Je doet dit open om een kamer of huis in te lopen.
  example: Wil je de deur dichtdoen?
  picture: fluent/door
  like: ingang, uitgang, dicht, kast, huis, slot
  en: door
  ar: باب
  tr: kapı
  uk: двері
  fa: در، دروازه
  ti: ማዕጾ

raam:
  article: het
  plural: ramen
  forms: raampje
  level: A1
  nl: Glas in de muur. Je kijkt erdoor naar buiten.
  example: Mag het raam even open?
  picture: fluent/window
  like: glas, huis, flat
  en: window
  ar: نافذة، شبّاك
  tr: pencere
  uk: вікно
  fa: پنجره، کلکین
  ti: መስኮት

trap:
  article: de
  plural: trappen
  forms: trapje
  level: A1
  nl: Hierover loop je in huis stap voor stap naar boven.
  example: Ik neem altijd de trap naar boven.
  picture: own/staircase
  like: trappenhuis, ladder, boven
  en: stairs
  ar: درج
  tr: merdiven
  uk: сходи
  fa: پله، زینه
  ti: ኣስካላ

lift:
  article: de
  plural: liften
  level: A1
  nl: Je stapt erin, drukt op een knop en gaat omhoog of omlaag.
  example: De lift gaat naar de vijfde verdieping.
  picture: fluent/elevator
  like: wc, trap, verdieping
  en: lift, elevator
  ar: مصعد
  tr: asansör
  uk: ліфт
  fa: آسانسور، لفت
  ti: ሊፍት

sleutel:
  article: de
  plural: sleutels
  forms: sleuteltje
  level: A1
  nl: Een klein ding van metaal. Je maakt er een slot mee open.
  example: Ik ben de sleutel van mijn fiets kwijt.
  picture: fluent/key
  like: slot
  en: key
  ar: مفتاح
  tr: anahtar
  uk: ключ
  fa: کلید
  ti: መፍትሕ

slot:
  article: het
  plural: sloten
  cues: deur, sleutel, fiets, op, dicht, verhuurder
  level: A2
  nl: Het houdt een deur of fiets dicht. Er past een sleutel in.
  example: Ik koop een sterk slot voor mijn fiets.
  picture: fluent/locked
  like: sleutel, dicht, sluiten, wachtwoord, veilig
  en: lock
  ar: قفل
  tr: kilit
  uk: замок
  fa: قفل
  ti: መሸጎሪ, ሉኬቶ

bel:
  article: de
  plural: bellen
  level: A2
  nl: Je drukt erop bij de voordeur. Binnen hoor je dan een geluid.
  example: De bel gaat, er staat iemand voor de deur.
  picture: own/doorbell
  like: bellen, klikken, vinger, deur
  en: bell, doorbell
  ar: جرس
  tr: zil
  uk: дзвінок
  fa: زنگ
  ti: ደወል

brievenbus:
  article: de
  plural: brievenbussen
  level: A2
  nl: Hier doet de postbode je post in.
  example: Er ligt een kaart in de brievenbus.
  picture: own/letterbox
  like: post, brief, envelop, sturen, ontvangen, stembus
  en: letterbox
  ar: صندوق البريد
  tr: posta kutusu
  uk: поштова скринька
  fa: صندوق پست
  ti: ሳጹን ፖስታ

hek:
  article: het
  plural: hekken
  forms: hekje
  level: A2
  nl: Het staat om een tuin of weiland en is van hout of metaal.
  example: Er staat een hek om de tuin.
  picture: own/picket-fence
  like: hout, tuin, buiten
  en: fence, gate
  ar: سياج
  tr: çit
  uk: паркан
  fa: نرده، حصار
  ti: ሓጹር

tafel:
  article: de
  plural: tafels
  forms: tafeltje
  level: A1
  nl: Een meubel met poten. Je zet er je bord op als je eet.
  example: Het eten staat op tafel.
  picture: own/wooden-table
  like: meubel, bureau, woonkamer
  en: table
  ar: طاولة
  tr: masa
  uk: стіл
  fa: میز
  ti: ጣውላ

stoel:
  article: de
  plural: stoelen
  forms: stoeltje
  level: A1
  nl: Een meubel waar één persoon op kan zitten.
  example: Is deze stoel nog vrij?
  picture: fluent/chair
  like: meubel, zitten, woonkamer, bank
  en: chair
  ar: كرسي
  tr: sandalye
  uk: стілець
  fa: صندلی، چوکی
  ti: መንበር

bank (meubel):
  article: de
  plural: banken
  forms: bankje
  cues: zitten, zit, liggen, ligt, woonkamer, kussen, televisie, stoel, zacht, meubel
  level: A1
  nl: Een lang, zacht meubel. Je zit er samen op.
  example: We zitten op de bank en kijken televisie.
  picture: own/sofa
  like: meubel, zitten, woonkamer
  en: sofa, couch
  ar: أريكة، كنبة
  tr: kanepe
  uk: диван
  fa: مبل، کوچ
  ti: ሶፋ

bed:
  article: het
  plural: bedden
  forms: bedje
  level: A1
  nl: Een meubel waar je in slaapt.
  example: Ik ga vanavond vroeg naar bed.
  picture: fluent/bed
  like: meubel, slapen, slaapkamer, deken, kussen, liggen
  en: bed
  ar: سرير
  tr: yatak
  uk: ліжко
  fa: تخت خواب
  ti: ዓራት

kast:
  article: de
  plural: kasten
  forms: kastje
  level: A1
  nl: Een meubel met deuren en planken, voor kleren of borden.
  example: Mijn kleren hangen in de kast.
  picture: own/wardrobe
  like: meubel, deur, la, meterkast
  en: cupboard, wardrobe
  ar: خزانة
  tr: dolap
  uk: шафа
  fa: کمد، الماری
  ti: ኣርማድዮ

bureau:
  article: het
  plural: bureaus
  level: A2
  nl: Een tafel om aan te werken of te schrijven.
  example: Mijn laptop staat op het bureau.
  picture: own/office-desk
  like: tafel, meubel, kantoor, la, lamp
  en: desk
  ar: طاولة مكتب
  tr: çalışma masası
  uk: письмовий стіл
  fa: میز کار
  ti: ናይ ጽሕፈት ጣውላ

la:
  article: de
  plural: laden
  forms: lade, la's, laatje
  level: A2
  nl: Een bak in een kast. Je trekt hem naar je toe.
  example: De lepels liggen in de bovenste la.
  picture: own/open-drawer
  like: kast, meubel, open, doos
  en: drawer
  ar: دُرج
  tr: çekmece
  uk: шухляда
  fa: کشو، روک
  ti: ተመዛዚ

lamp:
  article: de
  plural: lampen
  forms: lampje
  level: A1
  nl: Je doet dit aan in huis als het donker is.
  example: Doe de lamp even aan.
  picture: own/table-lamp
  like: licht, zaklamp, woonkamer, slaapkamer
  en: lamp
  ar: مصباح
  tr: lamba
  uk: лампа
  fa: چراغ
  ti: መብራህቲ

gordijn:
  article: het
  plural: gordijnen
  level: A2
  nl: Een grote doek voor het raam.
  example: Ik doe het gordijn dicht als het donker is.
  picture: own/curtains
  like: raam, theater
  en: curtain
  ar: ستارة
  tr: perde
  uk: штора
  fa: پرده
  ti: መጋረጃ

kussen:
  article: het
  plural: kussens
  forms: kussentje
  level: A2
  nl: Het is zacht en ligt in bed onder je hoofd.
  example: Ik slaap graag op een zacht kussen.
  picture: own/pillow
  like: zacht, bed, slapen
  en: pillow, cushion
  ar: وسادة، مخدة
  tr: yastık
  uk: подушка
  fa: بالش
  ti: መተርኣስ

deken:
  article: de
  plural: dekens
  forms: dekentje
  level: A2
  nl: Het ligt in bed over je heen en houdt je warm.
  example: In de winter slaap ik onder een dikke deken.
  picture: own/bed-blanket
  like: bed, slaapkamer, kussen, slapen
  en: blanket
  ar: بطانية
  tr: battaniye
  uk: ковдра
  fa: پتو، کمپل
  ti: ኮቦርታ

spiegel:
  article: de
  plural: spiegels
  forms: spiegeltje
  level: A2
  nl: Als je erin kijkt, zie je jezelf.
  example: In de gang hangt een grote spiegel.
  picture: fluent/mirror
  like: raam
  en: mirror
  ar: مرآة
  tr: ayna
  uk: дзеркало
  fa: آینه
  ti: መስትያት

douche:
  article: de
  plural: douches
  level: A1
  nl: Je staat eronder om je te wassen. Het water komt van boven.
  example: Na het sporten ga ik onder de douche.
  picture: fluent/shower
  like: douchen, badkamer, water, kraan
  en: shower
  ar: دُش
  tr: duş
  uk: душ
  fa: دوش، شاور
  ti: ሻወር

bad:
  article: het
  plural: baden
  forms: badje
  level: A2
  nl: Een grote bak met warm water. Je ligt erin om je te wassen.
  example: De kinderen gaan na het eten in bad.
  picture: fluent/bathtub
  like: badkamer, douche, douchen, wassen, wastafel
  en: bath, bathtub
  ar: حوض الاستحمام
  tr: küvet
  uk: ванна
  fa: وان حمام
  ti: ቫስካ

wastafel:
  article: de
  plural: wastafels
  level: A2
  nl: Een bak met een kraan in de badkamer. Je poetst er je tanden.
  example: Ik was mijn handen bij de wastafel.
  picture: own/washbasin
  like: gootsteen, kraan, badkamer, water
  en: washbasin
  ar: مغسلة
  tr: lavabo
  uk: умивальник
  fa: روشویی، دستشویی
  ti: ላቫንዲኖ

handdoek:
  article: de
  plural: handdoeken
  level: A1
  nl: Hiermee maak je je droog na het douchen.
  example: Neem een handdoek mee naar het zwembad.
  picture: own/hanging-towel
  en: towel
  ar: منشفة
  tr: havlu
  uk: рушник
  fa: حوله، جان‌پاک
  ti: ሽጎማኖ

wc-papier:
  article: het
  plural: none
  level: A2
  nl: Het zit op een rol. Je gebruikt het op het toilet.
  example: Het wc-papier is bijna op.
  picture: fluent/roll-of-paper
  like: papier, wc
  en: toilet paper
  ar: ورق المرحاض
  tr: tuvalet kâğıdı
  uk: туалетний папір
  fa: کاغذ توالت، کاغذ تشناب
  ti: ናይ ሽቓቕ ወረቐት

verwarming:
  article: de
  plural: verwarmingen
  level: A2
  nl: Dit zet je aan als het koud is in huis.
  example: Ik zet de verwarming wat lager.
  picture: own/radiator
  like: cv-ketel, warm, heet
  en: heating
  ar: تدفئة
  tr: kalorifer
  uk: опалення
  fa: سیستم گرمایش، مرکزگرمی
  ti: መውዓዪ ገዛ

stekker:
  article: de
  plural: stekkers
  level: A2
  nl: Het zit aan een snoer. Je steekt het in het stopcontact.
  example: Haal de stekker uit het stopcontact.
  picture: fluent/electric-plug
  like: stroom, oplader, stopcontact, energie
  en: plug
  ar: قابس، فيش
  tr: fiş
  uk: штепсельна вилка
  fa: دوشاخه، پلک برق
  ti: ስፒና

stopcontact:
  article: het
  plural: stopcontacten
  level: A2
  nl: Twee gaatjes in de muur waar stroom uit komt.
  example: Naast het bed zit een stopcontact.
  picture: own/wall-socket
  like: stroom, stekker, energie
  en: socket, power outlet
  ar: مقبس، بريز
  tr: priz
  uk: розетка
  fa: پریز، ساکت برق
  ti: ሶኬት

kaars:
  article: de
  plural: kaarsen
  forms: kaarsje, kaarsjes
  level: A2
  nl: Je steekt dit aan. Het geeft licht met een klein vlammetje.
  example: Er brandt een kaars op tafel.
  picture: fluent/candle
  like: vuur, licht, lamp
  en: candle
  ar: شمعة
  tr: mum
  uk: свічка
  fa: شمع
  ti: ሽምዓ

vaas:
  article: de
  plural: vazen
  forms: vaasje
  level: A2
  nl: Hier zet je bloemen in, met water.
  example: Ik zet de tulpen in een vaas.
  picture: own/flower-vase
  like: bloem, boeket, pot, plant
  en: vase
  ar: مزهرية
  tr: vazo
  uk: ваза
  fa: گلدان
  ti: ቫዞ ዕምባባ

doos:
  article: de
  plural: dozen
  forms: doosje
  level: A1
  nl: Een vierkant ding van karton. Je doet er spullen in.
  example: De boeken zitten nog in een doos.
  picture: own/open-cardboard-box
  like: pakket, pak, leeg, open, verhuizen, oud papier
  en: box
  ar: صندوق، كرتونة
  tr: kutu
  uk: коробка
  fa: جعبه، کارتن
  ti: ካርቶን

mand:
  article: de
  plural: manden
  forms: mandje
  level: A2
  nl: Een open bak, vaak van riet. Je draagt er was of fruit in.
  example: De vuile was ligt in de mand.
  picture: fluent/basket
  like: tas, boodschappen, doos
  en: basket
  ar: سلة
  tr: sepet
  uk: кошик
  fa: سبد
  ti: ዘንቢል

wonen:
  verb: woont, woonde, heeft gewoond
  forms: woon, woonden
  level: A1
  nl: Je hebt ergens je huis.
  example: Wij wonen sinds een jaar in Utrecht.
  like: leven, samenwonen, thuis, huis, woonkamer
  en: to live, to reside
  ar: يسكن
  tr: ikamet etmek, oturmak
  uk: мешкати
  fa: سکونت داشتن
  ti: ተቐመጠ, ነበረ

thuis:
  class: small
  level: A1
  nl: In je eigen huis.
  example: Ik ben vanavond thuis.
  like: huis, binnen, wonen, flat, slaapkamer
  en: at home
  ar: في البيت
  tr: evde
  uk: удома
  fa: در خانه
  ti: ኣብ ገዛ

binnen:
  class: small
  level: A1
  nl: In een huis of gebouw, niet op straat.
  example: Het regent, dus we blijven binnen.
  like: in, thuis, kamer, slaapkamer, badkamer, huis
  en: inside
  ar: في الداخل
  tr: içeride
  uk: усередині
  fa: داخل
  ti: ኣብ ውሽጢ

buiten:
  class: small
  level: A1
  nl: Niet in een gebouw, maar in de open lucht.
  example: De kinderen spelen buiten.
  like: uit, huis, balkon, schuur
  en: outside
  ar: في الخارج
  tr: dışarıda
  uk: надворі
  fa: بیرون
  ti: ኣብ ደገ

boven:
  class: small
  level: A1
  nl: Op een hogere plek. In huis ga je ervoor de trap op.
  example: De slaapkamers zijn boven.
  picture: own/upstairs
  like: hoog, op, zolder, verdieping, trap, huis, lift, trappenhuis, pijl
  en: upstairs, above
  ar: فوق، في الأعلى
  tr: yukarıda
  uk: нагорі
  fa: بالا
  ti: ኣብ ላዕሊ

beneden:
  class: small
  level: A1
  nl: Op een lagere plek. In huis ga je ervoor de trap af.
  example: Ik wacht beneden bij de voordeur.
  picture: own/downstairs
  like: laag, onder, kelder, verdieping, trap, huis, lift, trappenhuis, pijl
  en: downstairs, below
  ar: تحت، في الأسفل
  tr: aşağıda
  uk: унизу
  fa: پایین
  ti: ኣብ ታሕቲ

meubel:
  article: het
  plural: meubels
  forms: meubelen
  level: A2
  nl: Tafels, stoelen en kasten.
  example: Dit meubel past niet door de deur.
  like: tafel, stoel, kast, bank, bed, bureau
  en: furniture
  ar: أثاث
  tr: mobilya
  uk: меблі
  fa: اثاث خانه
  ti: ኣቑሑ ገዛ

spullen:
  article: de
  plural: none
  level: A2
  nl: Dingen die je hebt.
  example: Ik doe mijn spullen in een doos.
  like: ding, meubel, doos
  en: belongings
  ar: أغراض
  tr: eşyalar
  uk: речі
  fa: وسایل
  ti: ኣቑሑ

verdieping:
  article: de
  plural: verdiepingen
  level: A2
  nl: Een laag van een gebouw.
  example: Wij wonen op de derde verdieping.
  like: vloer, zolder, trap, kelder
  en: floor, storey
  ar: طابق
  tr: kat
  uk: поверх
  fa: طبقه، منزل
  ti: ደርቢ

vak (ruimte):
  article: het
  plural: vakken
  forms: vakje, vakjes
  cues: kast, tas, schijf, parkeren, muur, kruisje, formulier
  level: A2
  nl: Een kleine ruimte met randen, bijvoorbeeld in een kast of een tas.
  example: De sleutel zit in het kleine vak.
  like: la, doos, vierkant
  en: compartment, box
  ar: خانة
  tr: bölme
  uk: відділення, комірка
  fa: خانه, محفظه
  ti: ክፍሊ, ሳጹን
