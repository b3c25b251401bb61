# Model-written. No teacher or native speaker has reviewed these words.

adres:
  article: het
  plural: adressen
  level: A1
  nl: De straat, het nummer en de plaats waar je woont.
  example: Wat is uw nieuwe adres?
  like: postcode, huisnummer, straat
  en: address
  ar: عنوان
  tr: adres
  uk: адреса
  fa: آدرس، نشانی
  ti: ኣድራሻ

postcode:
  article: de
  plural: postcodes
  level: A1
  nl: Vier cijfers en twee letters die bij je adres horen.
  example: Vul hier uw postcode in.
  like: adres
  en: postcode
  ar: الرمز البريدي
  tr: posta kodu
  uk: поштовий індекс
  fa: کد پستی
  ti: ፖስታ ኮድ

huisnummer:
  article: het
  plural: huisnummers
  level: A1
  nl: Het getal naast je voordeur.
  example: Op welk huisnummer woont u?
  picture: own/house-number
  like: nummer, adres, getal, cijfer, deur
  en: house number
  ar: رقم المنزل
  tr: kapı numarası
  uk: номер будинку
  fa: شماره خانه
  ti: ቁጽሪ ገዛ

buurt:
  article: de
  plural: buurten
  level: A2
  nl: De straten dicht bij je huis.
  example: Wij wonen in een rustige buurt.
  like: wijk, gebied, dichtbij, buren
  en: neighbourhood
  ar: حي، حارة
  tr: mahalle
  uk: квартал, околиця
  fa: محله
  ti: ገዛውቲ, ከባቢ

buurman:
  article: de
  plural: buurmannen
  level: A1
  nl: De meneer die naast je woont.
  example: De buurman heeft mijn pakket aangenomen.
  like: buren, man, bewoner
  en: neighbour (man)
  ar: جار
  tr: komşu (erkek)
  uk: сусід
  fa: همسایه (مرد)
  ti: ጎረቤት (ሰብኣይ)

buurvrouw:
  article: de
  plural: buurvrouwen
  level: A1
  nl: De mevrouw die naast je woont.
  example: Ik leen een ladder van de buurvrouw.
  like: buren, vrouw, bewoner
  en: neighbour (woman)
  ar: جارة
  tr: komşu (kadın)
  uk: сусідка
  fa: همسایه (زن)
  ti: ጎረቤት (ሰበይቲ)

huurcontract:
  article: het
  plural: huurcontracten
  level: B1
  nl: Een papier met de afspraken tussen jou en de eigenaar van je woning.
  example: Lees het huurcontract goed voordat je tekent.
  like: contract, huur, document
  en: tenancy agreement
  ar: عقد إيجار
  tr: kira sözleşmesi
  uk: договір оренди
  fa: قرارداد اجاره
  ti: ውዕል ክራይ

makelaar:
  article: de
  plural: makelaars
  level: B1
  nl: Iemand die je voor geld helpt om een huis te kopen of te verkopen.
  example: De makelaar laat ons het huis zien.
  like: verkoper
  en: estate agent
  ar: وسيط عقاري
  tr: emlakçı
  uk: рієлтор
  fa: مشاور املاک، رهنمای معاملات
  ti: ደላላይ ገዛ

servicekosten:
  article: de
  plural: none
  level: B1
  nl: Geld dat je naast de huur betaalt, bijvoorbeeld voor de schoonmaak.
  example: De servicekosten staan in het huurcontract.
  like: huur, kosten
  en: service charges
  ar: رسوم الخدمات
  tr: aidat
  uk: плата за обслуговування будинку
  fa: هزینه خدمات ساختمان
  ti: ክፍሊት ኣገልግሎት

wachtlijst:
  article: de
  plural: wachtlijsten
  level: B1
  nl: Hierop staan de namen van mensen die nog niet aan de beurt zijn.
  example: We staan op de wachtlijst voor een woning.
  like: rij
  en: waiting list
  ar: قائمة الانتظار
  tr: bekleme listesi
  uk: список очікування
  fa: فهرست انتظار
  ti: ዝርዝር ተጸበይቲ

gas:
  article: het
  plural: gassen
  level: A2
  nl: Het komt door een buis je huis in en brandt met een blauwe vlam.
  example: Wij koken nog op gas.
  picture: own/gas-flame
  like: vuur, fornuis, energie, koken, meter
  en: gas
  ar: غاز
  tr: gaz
  uk: газ
  fa: گاز
  ti: ጋዝ

meter (apparaat):
  article: de
  plural: meters
  cues: gas, stroom, water, meterkast, stand, slimme, energie, verbruik, aflezen, doorgeven
  level: B1
  nl: Een apparaat dat telt hoeveel gas, water of stroom je gebruikt.
  example: Op de meter zie je hoeveel stroom je gebruikt.
  picture: own/utility-meter
  like: meterkast, stroom, energie, apparaat, meten
  en: meter (gas, water, electricity)
  ar: عدّاد
  tr: sayaç
  uk: лічильник
  fa: کنتور، میتر
  ti: ቆጻሪ, ኮንታቶረ

meterkast:
  article: de
  plural: meterkasten
  level: B1
  nl: De kleine ruimte bij de voordeur waar stroom en gas binnenkomen.
  example: De meterkast zit in de gang.
  like: meter, kast
  en: meter cupboard
  ar: خزانة العدّادات
  tr: sayaç dolabı
  uk: шафа з лічильниками
  fa: جعبه کنتور، الماری میتر
  ti: ሳጹን ቆጻሪ

rookmelder:
  article: de
  plural: rookmelders
  level: B1
  nl: Een apparaat aan het plafond. Het piept hard bij brand.
  example: De rookmelder heeft een nieuwe batterij nodig.
  picture: own/smoke-alarm
  like: brand, apparaat, plafond
  en: smoke alarm
  ar: كاشف الدخان
  tr: duman dedektörü
  uk: датчик диму
  fa: هشداردهنده دود
  ti: መጠንቀቕታ ትኪ

lekkage:
  article: de
  plural: lekkages
  level: B1
  nl: Er komt water door een gat in een buis of in het dak.
  example: We hebben lekkage in de badkamer.
  picture: own/leaking-pipe
  like: water, druppel, kapot, schade, nat, kraan
  en: leak
  ar: تسرّب الماء
  tr: su sızıntısı
  uk: протікання
  fa: نشت آب
  ti: ምልሓዅ ማይ

lawaai:
  article: het
  plural: none
  level: A2
  nl: Hard geluid dat niet fijn is.
  example: De auto's in de straat maken veel lawaai.
  like: overlast
  en: noise
  ar: ضجيج
  tr: gürültü
  uk: шум
  fa: سر و صدا
  ti: ጫውጫውታ

overlast:
  article: de
  plural: none
  level: B1
  nl: Anderen storen je steeds, bijvoorbeeld met harde muziek of afval.
  example: Bij overlast kun je de verhuurder bellen.
  like: lawaai, probleem, klacht
  en: nuisance
  ar: إزعاج
  tr: rahatsızlık
  uk: порушення спокою
  fa: مزاحمت
  ti: ርብሻ

container:
  article: de
  plural: containers
  level: A2
  nl: Een grote bak buiten voor je afval, vaak met wielen.
  example: Morgen zet ik de container aan de straat.
  picture: own/wheelie-bin
  like: vuilnisbak, afval, glasbak, gft, oud papier, weggooien
  en: wheelie bin, waste container
  ar: حاوية نفايات
  tr: çöp konteyneri
  uk: сміттєвий контейнер
  fa: سطل بزرگ زباله
  ti: ኮንተይነር ጓሓፍ

statiegeld:
  article: het
  plural: none
  level: A2
  nl: Je krijgt dit terug als je lege flessen naar de winkel brengt.
  example: Op deze fles zit statiegeld.
  like: borg, geld, afval
  en: deposit (on bottles and cans)
  ar: تأمين العبوات
  tr: şişe depozitosu
  uk: застава за тару
  fa: ودیعه بطری
  ti: ትሕጃ ጥርሙዝ

glasbak:
  article: de
  plural: glasbakken
  level: A2
  nl: Hier gooi je op straat lege potten en wijnflessen in.
  example: Ik breng de lege potten naar de glasbak.
  picture: own/bottle-bank
  like: container, vuilnisbak, afval, fles, glas, weggooien, statiegeld
  en: bottle bank
  ar: حاوية الزجاج
  tr: cam kumbarası
  uk: контейнер для скла
  fa: سطل بازیافت شیشه
  ti: መጉሓፊ ጥርሙዝ

oud papier:
  article: het
  plural: none
  level: A2
  nl: Kranten, folders en dozen die je weggooit.
  example: De lege dozen gaan bij het oud papier.
  picture: own/waste-paper
  like: papier, krant, afval, container, vuilnisbak, weggooien, doos, vuilniswagen
  en: waste paper
  ar: ورق للتدوير
  tr: atık kâğıt
  uk: макулатура
  fa: کاغذ باطله
  ti: ጓሓፍ ወረቐት

gft:
  article: het
  plural: none
  level: B1
  nl: Afval van groente, fruit en de tuin.
  example: De schillen gaan bij het gft.
  picture: own/organic-waste
  like: afval, container, vuilnisbak, weggooien, fruit, groente
  en: food and garden waste
  ar: نفايات عضوية
  tr: organik atık
  uk: органічні відходи
  fa: زباله غذا و باغچه
  ti: ጓሓፍ ኣሕምልትን ፍሩታን

plastic:
  article: het
  plural: none
  level: A2
  nl: Licht materiaal uit de fabriek. Veel zakjes en flessen zijn ervan gemaakt.
  example: Deze fles is van plastic.
  like: afval, container
  en: plastic
  ar: بلاستيك
  tr: plastik
  uk: пластик
  fa: پلاستیک
  ti: ፕላስቲክ

weggooien:
  verb: gooit weg, gooide weg, heeft weggegooid
  forms: weggooi, weggooit, weg te gooien
  level: A2
  nl: Je doet iets bij het afval.
  example: Mag ik deze oude krant weggooien?
  picture: fluent/litter-in-bin-sign
  like: afval, vuilnisbak, gooien, opruimen, container
  en: to throw away
  ar: يرمي
  tr: çöpe atmak
  uk: викидати
  fa: دور انداختن
  ti: ጎሓፈ

repareren:
  verb: repareert, repareerde, heeft gerepareerd
  forms: repareer, repareerden
  level: A2
  nl: Iets wat kapot is weer goed maken.
  example: Kunt u mijn fiets repareren?
  like: reparatie, maken, onderhouden
  en: to repair
  ar: يصلّح
  tr: tamir etmek
  uk: ремонтувати
  fa: تعمیر کردن، ترمیم کردن
  ti: ዓረየ, ጸገነ

kapot:
  class: adjective
  forms: kapotte
  level: A1
  nl: Het werkt niet meer of het is gebroken.
  example: Onze wasmachine is kapot.
  picture: own/broken-plate
  like: breken, bord, stuk, schade, storing
  en: broken
  ar: معطّل، مكسور
  tr: bozuk, kırık
  uk: зламаний
  fa: خراب، شکسته
  ti: ዝተበላሸወ, ዝተሰብረ

verven:
  verb: verft, verfde, heeft geverfd
  forms: verf, verfden
  level: A2
  nl: Een muur of deur een nieuwe kleur geven.
  example: We gaan de slaapkamer blauw verven.
  picture: own/painting-a-wall
  like: schilder, kwast, muur, kleur, blauw, onderhouden
  en: to paint
  ar: يدهن
  tr: boyamak
  uk: фарбувати
  fa: رنگ کردن
  ti: ሕብሪ ለኸየ

bouwen:
  verb: bouwt, bouwde, heeft gebouwd
  forms: bouw, bouwden
  level: A2
  nl: Een huis of een brug maken.
  example: Ze bouwen hier nieuwe woningen.
  like: maken, bouwvakker, tillen, gereedschap
  en: to build
  ar: يبني
  tr: inşa etmek
  uk: будувати
  fa: ساختن، اعمار کردن
  ti: ሃነጸ

hamer:
  article: de
  plural: hamers
  level: A2
  nl: Hiermee sla je een spijker in de muur.
  example: Heb je een hamer en een spijker voor mij?
  picture: fluent/hammer
  like: gereedschap, repareren, bouwen
  en: hammer
  ar: مطرقة
  tr: çekiç
  uk: молоток
  fa: چکش
  ti: ማርተሎ, ሞደሻ

zaag:
  article: de
  plural: zagen
  level: A2
  nl: Gereedschap met scherpe tanden. Je maakt er een plank korter mee.
  example: Met deze zaag maak ik de plank korter.
  picture: fluent/carpentry-saw
  like: gereedschap, repareren, reparatie
  en: saw
  ar: منشار
  tr: testere
  uk: пилка
  fa: اره
  ti: መጋዝ

schroevendraaier:
  article: de
  plural: schroevendraaiers
  level: A2
  nl: Gereedschap met een platte punt of een kruisje. Je draait er iets mee vast.
  example: Voor deze kast heb je een schroevendraaier nodig.
  picture: fluent/screwdriver
  like: gereedschap, schroef, repareren
  en: screwdriver
  ar: مفك براغي
  tr: tornavida
  uk: викрутка
  fa: پیچ‌گوشتی، پیچ‌کش
  ti: ካቻቪተ

schroef:
  article: de
  plural: schroeven
  forms: schroefje
  level: A2
  nl: Een soort spijker die je in het hout draait.
  example: Er zit een schroef los in de stoel.
  picture: own/wood-screw
  like: gereedschap
  en: screw
  ar: برغي
  tr: vida
  uk: шуруп
  fa: پیچ
  ti: ቪተ

ladder:
  article: de
  plural: ladders
  level: A2
  nl: Je zet dit tegen de muur en klimt erop.
  example: Ik sta op een ladder om de ramen te wassen.
  picture: fluent/ladder
  like: trap, klimmen, gereedschap
  en: ladder
  ar: سلّم
  tr: el merdiveni
  uk: драбина
  fa: نردبان
  ti: መሳልል

kwast:
  article: de
  plural: kwasten
  forms: kwastje
  level: A2
  nl: Een stok met haren. Je verft ermee.
  example: Maak de kwast na het verven goed schoon.
  picture: own/wide-paintbrush
  like: verven, gereedschap, schilder
  en: paintbrush
  ar: فرشاة دهان
  tr: boya fırçası
  uk: пензель
  fa: قلم‌مو، برس رنگ
  ti: ፐነሎ

gereedschap:
  article: het
  plural: gereedschappen
  level: A2
  nl: Dingen om iets mee te maken, zoals een hamer en een zaag.
  example: Het gereedschap ligt in de schuur.
  picture: fluent/hammer-and-wrench
  like: hamer, zaag, schroevendraaier, kwast, repareren, reparatie
  en: tools
  ar: عدّة، أدوات
  tr: el aletleri
  uk: інструменти
  fa: ابزار
  ti: መሳርሒ

touw:
  article: het
  plural: touwen
  forms: touwtje
  level: A2
  nl: Een dikke, sterke draad. Je bindt er iets mee vast.
  example: Ik bind de doos met een touw op mijn fiets.
  picture: own/coiled-rope
  like: knoop
  en: rope
  ar: حبل
  tr: ip, halat
  uk: мотузка
  fa: طناب، ریسمان
  ti: ገመድ

hout:
  article: het
  plural: none
  level: A2
  nl: Materiaal van bomen. Je maakt er planken en meubels van.
  example: Deze tafel is van hout.
  picture: fluent/wood
  like: boom, zaag
  en: wood
  ar: خشب
  tr: tahta, odun
  uk: деревина
  fa: چوب
  ti: ዕንጨይቲ

steen:
  article: de
  plural: stenen
  forms: steentje
  level: A2
  nl: Het is hard en zwaar en ligt op de grond. Je bouwt er ook muren van.
  example: Er ligt een grote steen op het fietspad.
  picture: fluent/rock
  like: muur, berg, hard, bouwen
  en: stone, brick
  ar: حجر
  tr: taş
  uk: камінь
  fa: سنگ
  ti: እምኒ

batterij:
  article: de
  plural: batterijen
  level: A2
  nl: Een klein ding met een plus en een min. Er zit stroom in.
  example: De batterij van de klok is leeg.
  picture: fluent/battery
  like: opladen, stroom, energie, vol
  en: battery
  ar: بطارية
  tr: pil
  uk: батарейка
  fa: باتری
  ti: ባትሪ

zaklamp:
  article: de
  plural: zaklampen
  level: A2
  nl: Een licht op batterijen dat je in je hand houdt.
  example: In de kelder gebruik ik een zaklamp.
  picture: fluent/flashlight
  like: lamp, licht
  en: torch, flashlight
  ar: مصباح يدوي
  tr: el feneri
  uk: ліхтарик
  fa: چراغ دستی
  ti: ናይ ኢድ ላምፓዲና

brandblusser:
  article: de
  plural: brandblussers
  level: B1
  nl: Een rode fles waarmee je vuur uitmaakt.
  example: In de gang hangt een brandblusser.
  picture: fluent/fire-extinguisher
  like: brand, brandweer
  en: fire extinguisher
  ar: طفاية حريق
  tr: yangın söndürücü
  uk: вогнегасник
  fa: کپسول آتش‌نشانی
  ti: መጥፍኢ ሓዊ

opzeggen:
  verb: zegt op, zegde op, heeft opgezegd
  forms: opzeg, opzegt, zeg op
  level: B1
  nl: Laten weten dat je stopt met een contract of abonnement.
  example: Ik ga verhuizen en wil de huur opzeggen.
  like: stoppen, afzeggen, ontslag
  en: to cancel, to give notice
  ar: ينهي العقد
  tr: feshetmek
  uk: розривати договір
  fa: فسخ کردن
  ti: ውዕል ኣቋረጸ

afval:
  article: het
  plural: none
  level: A2
  nl: Alles wat je weggooit.
  example: Gooi het afval in de container.
  like: gft, oud papier, plastic, vuilniszak, vuilnisbak
  en: waste, rubbish
  ar: نفايات
  tr: çöp, atık
  uk: сміття
  fa: زباله
  ti: ጎሓፍ

bewoner:
  article: de
  plural: bewoners
  level: A2
  nl: Iemand die ergens woont.
  example: Elke bewoner heeft een sleutel van de voordeur.
  like: inwoner, huurder, buren, burger
  en: resident
  ar: ساكن
  tr: sakin
  uk: мешканець
  fa: ساکن، باشنده
  ti: ነባሪ

borg:
  article: de
  plural: none
  forms: waarborgsom
  level: B1
  nl: Geld dat je vooraf betaalt, en terugkrijgt als alles in orde is.
  example: Na de verhuizing krijg ik de borg terug.
  like: statiegeld, huur
  en: deposit
  ar: مبلغ التأمين
  tr: depozito
  uk: застава
  fa: ودیعه، پول ضمانت
  ti: ትሕጃ

buren:
  article: de
  plural: none
  level: A1
  nl: De mensen die naast je wonen.
  example: Onze buren komen koffie drinken.
  like: buurman, buurvrouw, bewoner
  en: neighbours
  ar: جيران
  tr: komşular
  uk: сусіди
  fa: همسایه‌ها
  ti: ጎረባብቲ

cv-ketel:
  article: de
  plural: cv-ketels
  level: B1
  nl: Het apparaat dat je huis en je water warm maakt.
  example: De cv-ketel is kapot, dus het is koud.
  picture: own/boiler
  like: verwarming, apparaat, gas, meter, meterkast, energie
  en: central heating boiler
  ar: سخّان التدفئة المركزية
  tr: kombi
  uk: котел опалення
  fa: دیگ مرکزگرمی، پکیج
  ti: መውዓዪ ገዛ

eigenaar:
  article: de
  plural: eigenaren
  forms: eigenaars
  level: A2
  nl: De persoon van wie iets is.
  example: Wie is de eigenaar van deze auto?
  like: verhuurder, baas, bewoner
  en: owner
  ar: مالك
  tr: sahip
  uk: власник
  fa: مالک
  ti: ዋና

energie:
  article: de
  plural: none
  level: A2
  nl: Gas en stroom.
  example: Met korter douchen gebruik je minder energie.
  like: stroom, gas
  en: energy
  ar: طاقة
  tr: enerji
  uk: енергія
  fa: انرژی
  ti: ጸዓት

huishouden (mensen):
  article: het
  plural: huishoudens
  cues: personen, per, elk, inkomen, bestaat, gemeente, belasting, adres
  level: B1
  nl: De mensen die samen in één huis wonen.
  example: Ons huishouden bestaat uit vier personen.
  like: gezin, familie, bewoner
  en: household
  ar: أهل البيت
  tr: hane
  uk: домогосподарство
  fa: خانوار
  ti: ስድራ

huren:
  verb: huurt, huurde, heeft gehuurd
  forms: huur je, huur jij, huur ik, ik huur, huurden
  level: A1
  nl: Betalen om iets van een ander een tijd te gebruiken.
  example: Wij huren een flat in het centrum.
  like: huur, lenen, huurwoning
  en: to rent, to hire
  ar: يستأجر
  tr: kiralamak
  uk: орендувати, брати напрокат
  fa: کرایه کردن، اجاره کردن
  ti: ምክራይ

huur:
  article: de
  plural: none
  level: A1
  nl: Geld dat je elke maand betaalt voor iets van een ander.
  example: Ik betaal elke maand de huur.
  like: huren, servicekosten
  en: rent
  ar: إيجار
  tr: kira
  uk: оренда
  fa: کرایه، اجاره
  ti: ክራይ

huurder:
  article: de
  plural: huurders
  level: A2
  nl: Iemand die betaalt om in het huis van een ander te wonen.
  example: De huurder belt over een lekkage.
  like: bewoner
  en: tenant
  ar: مستأجر
  tr: kiracı
  uk: орендар
  fa: مستأجر، کرایه‌نشین
  ti: ተኻራዪ

huurtoeslag:
  article: de
  plural: huurtoeslagen
  level: B1
  nl: Geld van de overheid dat helpt om je huur te betalen.
  example: Met een laag inkomen kun je huurtoeslag aanvragen.
  like: toeslag
  en: rent benefit
  ar: بدل الإيجار
  tr: kira yardımı
  uk: допомога на оренду
  fa: کمک‌هزینهٔ کرایه
  ti: ሓገዝ ክራይ ገዛ

huurwoning:
  article: de
  plural: huurwoningen
  forms: huurhuis, huurhuizen
  level: A2
  nl: Een huis dat niet van jou is, en waarvoor je elke maand betaalt.
  example: Wij zoeken een huurwoning met drie kamers.
  like: woning, huis, sociale huurwoning, vrije sector, flat
  en: rented home
  ar: مسكن مستأجر
  tr: kiralık ev
  uk: орендоване житло
  fa: خانهٔ کرایی، خانهٔ اجاره‌ای
  ti: ናይ ክራይ ገዛ

hypotheek:
  article: de
  plural: hypotheken
  level: B1
  nl: Geld dat je leent om een huis te kopen.
  example: We praten met de bank over een hypotheek.
  like: lening, schuld
  en: mortgage
  ar: قرض عقاري
  tr: konut kredisi
  uk: іпотека
  fa: وام مسکن، قرضهٔ خانه
  ti: ልቓሕ ገዛ

jaarafrekening:
  article: de
  plural: jaarafrekeningen
  level: B1
  nl: De rekening over een heel jaar. Je betaalt bij, of je krijgt geld terug.
  example: Op de jaarafrekening staat hoeveel gas we gebruikten.
  like: rekening
  en: annual bill
  ar: الفاتورة السنوية
  tr: yıllık hesap özeti
  uk: річний розрахунок
  fa: صورت‌حساب سالانه
  ti: ዓመታዊ ሕሳብ

koophuis:
  article: het
  plural: koophuizen
  forms: koopwoning
  level: A2
  nl: Een huis dat je hebt gekocht.
  example: Wij sparen voor een koophuis.
  like: huis, woning
  en: owner-occupied home
  ar: منزل مملوك
  tr: satın alınmış ev
  uk: власне житло
  fa: خانهٔ شخصی
  ti: ዝተዓደገ ገዛ

onderhouden:
  verb: onderhoudt, onderhield, heeft onderhouden
  forms: onderhoud, onderhielden
  level: B1
  nl: Zorgen dat iets goed blijft.
  example: De huurder moet zelf de tuin onderhouden.
  like: repareren, zorgen voor, reparatie, gereedschap
  en: to maintain
  ar: يصون
  tr: bakımını yapmak
  uk: підтримувати в належному стані
  fa: حفظ و نگهداری کردن
  ti: ምክንኻን

reparatie:
  article: de
  plural: reparaties
  level: A2
  nl: Iets wat kapot is weer heel maken.
  example: De verhuurder betaalt de reparatie van het dak.
  like: repareren, onderhouden, hamer, schroevendraaier
  en: repair
  ar: إصلاح
  tr: tamir
  uk: ремонт
  fa: ترمیم، تعمیر
  ti: ጽገና

scheiden:
  verb: scheidt, scheidde, heeft gescheiden
  forms: scheid
  cues: afval, glas, papier, plastic, gft, container, kerk, staat, machten
  level: A2
  nl: Dingen uit elkaar halen en apart houden.
  example: Wij scheiden glas, papier en plastic.
  like: delen, glasbak, oud papier, gft, container
  en: to separate
  ar: يفصل
  tr: ayırmak
  uk: розділяти
  fa: جدا کردن
  ti: ምፍላይ

schimmel:
  article: de
  plural: schimmels
  level: B1
  nl: Zwarte of groene vlekken die vanzelf groeien.
  example: Er zit schimmel op de muur van de badkamer.
  en: mould
  ar: عفن
  tr: küf
  uk: пліснява
  fa: پوپنک، کپک
  ti: ሻጋታ

sociale huurwoning:
  article: de
  plural: sociale huurwoningen
  level: B1
  nl: Een goedkoop huis voor mensen met een laag inkomen.
  example: Wij wachten op een sociale huurwoning.
  like: huurwoning, woning, huis
  en: social housing
  ar: سكن اجتماعي
  tr: sosyal konut
  uk: соціальне житло
  fa: مسکن اجتماعی
  ti: ማሕበራዊ ገዛ

storing:
  article: de
  plural: storingen
  level: A2
  nl: Iets werkt opeens niet meer.
  example: Door een storing hebben we geen internet.
  like: kapot, probleem, lekkage
  en: fault, outage
  ar: عطل
  tr: arıza
  uk: несправність
  fa: خرابی، قطعی
  ti: ብልሽት

stroom:
  article: de
  plural: none
  cues: gas, energie, meter, stopcontact, storing, gebruikt, groene, zonnepanelen, lamp, meterkast
  level: A2
  nl: Elektriciteit.
  example: Deze oude koelkast gebruikt veel stroom.
  like: energie, meterkast
  en: electricity
  ar: كهرباء
  tr: elektrik
  uk: електрика
  fa: برق
  ti: ኤለክትሪክ

trappenhuis:
  article: het
  plural: trappenhuizen
  level: B1
  nl: De ruimte met de trap in een flat.
  example: Zet geen fietsen in het trappenhuis.
  like: trap, gang
  en: stairwell
  ar: بيت الدرج
  tr: merdiven boşluğu
  uk: сходова клітка
  fa: راه‌پله، راه‌زینه
  ti: ቦታ መደያይቦ

verhuizen:
  verb: verhuist, verhuisde, is verhuisd
  forms: verhuis, verhuisden, verhuizing
  level: A2
  nl: "In een ander huis gaan wonen. Ook: naar een andere plek gaan."
  example: Wij verhuizen naar een groter huis.
  like: vertrekken
  en: to move house
  ar: ينتقل إلى مسكن آخر
  tr: taşınmak
  uk: переїжджати
  fa: کوچ کردن، اسباب‌کشی کردن
  ti: ገዛ ምቕያር

verhuurder:
  article: de
  plural: verhuurders
  forms: huisbaas
  level: A2
  nl: Aan deze persoon of dit bedrijf betaal je de huur.
  example: Bel de verhuurder als het dak lekt.
  like: eigenaar, woningcorporatie
  en: landlord
  ar: المؤجّر
  tr: ev sahibi
  uk: орендодавець
  fa: صاحب‌خانه
  ti: ኣካራዪ

vrije sector:
  article: de
  plural: none
  level: B1
  nl: Huizen met een hogere huur, die geen sociale huurwoning zijn.
  example: Huren in de vrije sector is duur.
  like: huurwoning, woning
  en: private rental market
  ar: سوق الإيجار الحر
  tr: serbest kira piyasası
  uk: вільний ринок оренди
  fa: بازار آزاد اجاره
  ti: ናጻ ዕዳጋ ክራይ

vuilniswagen:
  article: de
  plural: vuilniswagens
  level: A2
  nl: De grote auto die het afval ophaalt.
  example: De vuilniswagen komt op dinsdag.
  picture: own/bin-lorry
  like: vrachtwagen, afval, container, vuilnisbak, bestelbus, auto, vervoermiddel, weggooien, gft
  en: bin lorry
  ar: شاحنة النفايات
  tr: çöp kamyonu
  uk: сміттєвоз
  fa: موتر زباله، ماشین زباله
  ti: መኪና ጎሓፍ

woning:
  article: de
  plural: woningen
  level: A2
  nl: Een huis of een flat.
  example: Wij zoeken een woning met een tuin.
  like: huis, flat, huurwoning, koophuis, sociale huurwoning, gebouw, thuis
  en: home, dwelling
  ar: مسكن
  tr: konut
  uk: житло
  fa: خانه، مسکن
  ti: መንበሪ ገዛ

woningcorporatie:
  article: de
  plural: woningcorporaties
  level: B1
  nl: Een organisatie die goedkope huizen verhuurt.
  example: Ik huur mijn flat van een woningcorporatie.
  like: verhuurder, organisatie, eigenaar
  en: housing association
  ar: مؤسسة إسكان
  tr: sosyal konut kurumu
  uk: житлова корпорація
  fa: شرکت مسکن اجتماعی
  ti: ማሕበር ኣባይቲ

slang (tuin):
  article: de
  plural: slangen
  forms: tuinslang
  cues: tuin, water, kraan, sproeien, wasmachine, douche, lekt, stofzuiger
  level: A2
  nl: Een lange, slappe buis waar water door gaat.
  example: Ik geef de tuin water met een slang.
  like: kraan
  en: hose
  ar: خرطوم
  tr: hortum
  uk: шланг
  fa: شلنگ
  ti: ቱቦ ማይ

rooster (lucht):
  article: het
  plural: roosters
  cues: raam, ramen, lucht, open, ventilatie, schimmel
  level: B1
  nl: Een plaat met smalle gaten waar frisse lucht door komt.
  example: Laat het rooster boven het raam open.
  like: raam
  en: air vent
  ar: فتحة تهوية
  tr: havalandırma ızgarası
  uk: вентиляційна решітка
  fa: دریچه هوا
  ti: መተንፈሲ ኣየር

rook:
  article: de
  plural: none
  cues: brand, vuur, rookmelder, ruik, schoorsteen, zwarte
  level: A2
  nl: De grijze wolk die van vuur komt.
  example: Er komt rook uit de keuken.
  like: vuur, brand, roken, mist, wolk
  en: smoke
  ar: دخان
  tr: duman
  uk: дим
  fa: دود
  ti: ትኪ

verf:
  article: de
  plural: none
  cues: olie, blik, kwast, pot, droog, laag
  level: A2
  nl: Het zit in een blik. Met een kwast geef je er een muur kleur mee.
  example: De verf is nog nat.
  like: verven, kwast, kleur
  en: paint
  ar: دهان, طلاء
  tr: boya
  uk: фарба
  fa: رنگ
  ti: ቀለም
