# Model-written. No teacher or native speaker has reviewed these words.

feest:
  article: het
  plural: feesten
  forms: feestje, feestjes
  level: A1
  nl: Mensen komen bij elkaar om iets te vieren, met eten en muziek.
  example: Zaterdag geven we een feest in de tuin.
  picture: fluent/party-popper
  like: verjaardag, jarig, feestdag, bruiloft, vieren, gefeliciteerd, feliciteren, vuurwerk, ballon
  en: party, celebration
  ar: حفلة
  tr: parti, kutlama
  uk: свято, вечірка
  fa: جشن
  ti: ድግስ, በዓል

verjaardag:
  article: de
  plural: verjaardagen
  level: A1
  nl: De datum waarop je elk jaar viert dat je geboren bent.
  example: Kom je ook op mijn verjaardag?
  picture: fluent/birthday-cake
  like: jarig, feest, taart, kaars, geboortedatum, gefeliciteerd, feliciteren, vieren, trakteren, leeftijd
  en: birthday
  ar: عيد ميلاد
  tr: doğum günü
  uk: день народження
  fa: سالگرد تولد
  ti: ዕለተ ልደት

jarig:
  class: adjective
  forms: jarige
  level: A1
  nl: Dat ben je op de dag dat je een jaar ouder wordt.
  example: Mijn dochter is morgen jarig.
  like: verjaardag, feest, vieren
  en: having one's birthday
  ar: صاحب عيد الميلاد
  tr: doğum günü olan
  uk: який святкує день народження
  fa: کسی که روز تولدش است
  ti: ዕለተ ልደቱ ዘብዕል

cadeau:
  article: het
  plural: cadeaus
  forms: cadeautje, cadeautjes
  level: A1
  nl: Iets leuks dat je aan iemand geeft, vaak met mooi papier eromheen.
  example: Ik koop een cadeau voor mijn moeder.
  picture: fluent/wrapped-gift
  like: pakket, doos, verjaardag, jarig, feest, geven, krijgen, Sinterklaas, Kerstmis
  en: gift, present
  ar: هدية
  tr: hediye
  uk: подарунок
  fa: هدیه، تحفه
  ti: ህያብ

ballon:
  article: de
  plural: ballonnen
  forms: ballons, ballonnetje
  level: A2
  nl: Je blaast er lucht in. Hij is rond en hangt als versiering in de kamer.
  example: Het kind krijgt een rode ballon.
  picture: fluent/balloon
  like: feest, verjaardag, jarig, rood
  en: balloon
  ar: بالون
  tr: balon
  uk: повітряна кулька
  fa: بادکنک، پوقانه
  ti: ባሉን, ፍሓኛ

boeket:
  article: het
  plural: boeketten
  forms: boeketje
  level: A2
  nl: Een mooie bos bloemen.
  example: We geven de buurvrouw een boeket tulpen.
  picture: fluent/bouquet
  like: bloem, tulp, roos, cadeau, plant, verjaardag
  en: bouquet
  ar: باقة زهور
  tr: buket
  uk: букет
  fa: دسته گل
  ti: ጥማር ዕምባባ

uitnodiging:
  article: de
  plural: uitnodigingen
  level: A2
  nl: Een kaart of bericht waarin iemand vraagt of je komt.
  example: We hebben een uitnodiging voor de bruiloft gekregen.
  like: uitnodigen, brief, bericht
  en: invitation
  ar: دعوة
  tr: davetiye, davet
  uk: запрошення
  fa: دعوت‌نامه
  ti: ዕድመ

bezoek:
  article: het
  plural: bezoeken
  forms: bezoekje
  level: A1
  nl: Mensen die een tijdje bij je thuis komen, bijvoorbeeld voor koffie.
  example: Vanavond gaan we op bezoek bij vrienden.
  like: gast, gezellig
  en: visit, visitors
  ar: زيارة
  tr: ziyaret
  uk: візит, гості
  fa: دیدار، مهمان
  ti: ምብጻሕ

vuurwerk:
  article: het
  plural: none
  level: A2
  nl: Knallen en gekleurd licht in de lucht, bijvoorbeeld met oud en nieuw.
  example: Onze hond is bang voor vuurwerk.
  like: feest, ster, vieren, traditie
  en: fireworks
  ar: ألعاب نارية
  tr: havai fişek
  uk: феєрверк
  fa: آتش‌بازی
  ti: ርችት

kerstboom:
  article: de
  plural: kerstbomen
  level: A2
  nl: Hij is groen en staat in december in de kamer, met lampjes en ballen.
  example: De kinderen hangen lampjes in de kerstboom.
  picture: fluent/christmas-tree
  like: Kerstmis, boom, december, feest, feestdag
  en: Christmas tree
  ar: شجرة عيد الميلاد
  tr: Noel ağacı
  uk: різдвяна ялинка
  fa: درخت کریسمس
  ti: ገረብ ልደት

Kerstmis:
  class: name
  forms: kerst
  level: A2
  nl: Op 25 en 26 december vieren christenen de geboorte van Jezus.
  example: Met Kerstmis eten we samen met de familie.
  like: kerstboom, feest, feestdag, vieren
  en: Christmas
  ar: عيد الميلاد المجيد
  tr: Noel
  uk: Різдво
  fa: کریسمس
  ti: በዓል ልደት

Pasen:
  class: name
  level: A2
  nl: Een christelijk feest in de lente. Kinderen zoeken dan eieren.
  example: Met Pasen verven we eieren.
  picture: own/painted-eggs
  like: ei, feest, feestdag, vieren, traditie
  en: Easter
  ar: عيد الفصح
  tr: Paskalya
  uk: Великдень
  fa: عید پاک
  ti: ፋሲካ, ትንሳኤ

Koningsdag:
  class: name
  level: A2
  nl: Het feest in april waarop veel mensen oranje kleren dragen.
  example: Op Koningsdag verkopen kinderen oud speelgoed op straat.
  like: feest, feestdag, vieren, traditie
  en: King's Day
  ar: يوم الملك
  tr: Kral Günü
  uk: День короля
  fa: روز پادشاه
  ti: መዓልቲ ንጉስ

Sinterklaas:
  class: name
  forms: sint
  level: A2
  nl: Een oude man met een witte baard. Hij brengt op 5 december cadeaus.
  example: De kinderen zingen een lied voor Sinterklaas.
  picture: own/saint-nicholas
  like: Kerstmis, feest, feestdag, baard, koning, godsdienst
  en: Saint Nicholas
  ar: القديس نيقولاوس
  tr: Aziz Nikolas
  uk: Святий Миколай
  fa: سنت نیکلاس
  ti: ቅዱስ ኒቆላዎስ

Bevrijdingsdag:
  class: name
  level: B1
  nl: Op 5 mei viert Nederland het einde van de Duitse bezetting in 1945.
  example: Op Bevrijdingsdag is er muziek in het park.
  like: bevrijding, feest, feestdag, vieren
  en: Liberation Day
  ar: عيد التحرير
  tr: Kurtuluş Günü
  uk: День визволення
  fa: روز آزادی
  ti: መዓልቲ ሓርነት

ramadan:
  article: de
  plural: none
  level: A2
  nl: De maand waarin moslims overdag niet eten en niet drinken.
  example: Tijdens de ramadan eten we als het donker is.
  like: traditie, geloof
  en: Ramadan
  ar: رمضان
  tr: ramazan
  uk: Рамадан
  fa: رمضان
  ti: ሮመዳን

begrafenis:
  article: de
  plural: begrafenissen
  level: A2
  nl: Familie en vrienden brengen iemand die dood is naar het graf.
  example: Er waren veel mensen op de begrafenis van opa.
  like: dood, overleden, gecondoleerd, herdenken, rouwkaart
  en: funeral
  ar: جنازة
  tr: cenaze töreni
  uk: похорон
  fa: مراسم خاکسپاری، جنازه
  ti: ቀብሪ

gewoonte:
  article: de
  plural: gewoontes
  forms: gewoonten
  level: A2
  nl: Iets wat je vaak doet, zonder erover na te denken.
  example: Koffie na het eten is bij ons een gewoonte.
  like: traditie, cultuur, regel
  en: habit, custom
  ar: عادة
  tr: alışkanlık, âdet
  uk: звичка, звичай
  fa: عادت
  ti: ልምዲ

cultuur:
  article: de
  plural: culturen
  level: A2
  nl: De taal, de kunst en de manier van leven van een volk.
  example: Muziek is belangrijk in onze cultuur.
  like: traditie, gewoonte
  en: culture
  ar: ثقافة
  tr: kültür
  uk: культура
  fa: فرهنگ
  ti: ባህሊ

respect:
  article: het
  plural: none
  level: A2
  nl: Je laat merken dat een ander waarde heeft, ook als die anders denkt.
  example: Wij hebben respect voor elkaar.
  like: beleefd, gelijk
  en: respect
  ar: احترام
  tr: saygı
  uk: повага
  fa: احترام
  ti: ኣኽብሮት

regel:
  article: de
  plural: regels
  level: A2
  nl: Een afspraak over wat mag en wat niet mag.
  example: Deze regel geldt voor alle bewoners.
  like: wet, afspraak, plicht
  en: rule
  ar: قاعدة
  tr: kural
  uk: правило
  fa: قاعده
  ti: ሕጊ, ደንቢ

gelijk:
  class: adjective
  forms: gelijke
  level: A2
  nl: "Evenveel waard: de een is niet meer of minder dan de ander."
  example: Voor de wet is iedereen gelijk.
  like: hetzelfde, meteen
  en: equal
  ar: متساوٍ
  tr: eşit
  uk: рівний
  fa: برابر، مساوی
  ti: ማዕረ

bidden:
  verb: bidt, bad, heeft gebeden
  forms: bid
  level: A2
  nl: Praten met God.
  example: Mijn ouders bidden voor het eten.
  picture: fluent/folded-hands
  like: geloof, godsdienst, hand, dank je wel, bedanken, groeten, alstublieft, hopen, respect, sorry
  en: to pray
  ar: يصلّي
  tr: dua etmek, namaz kılmak
  uk: молитися
  fa: دعا کردن، نماز خواندن
  ti: ጸለየ

groeten:
  verb: groet, groette, heeft gegroet
  forms: groetten
  level: A2
  nl: Hallo of dag zeggen tegen iemand.
  example: De buren groeten elkaar op straat.
  like: zwaaien, hallo, een hand geven, beleefd
  en: to greet
  ar: يسلّم على
  tr: selam vermek
  uk: вітатися
  fa: سلام کردن
  ti: ሰላም በለ

feliciteren:
  verb: feliciteert, feliciteerde, heeft gefeliciteerd
  forms: feliciteer, feliciteerden
  level: A2
  nl: Zeggen dat je blij bent voor iemand die jarig of geslaagd is.
  example: We feliciteren haar met haar diploma.
  like: gefeliciteerd, vieren, jarig, boeket, cadeau
  en: to congratulate
  ar: يهنّئ
  tr: tebrik etmek
  uk: вітати зі святом
  fa: تبریک گفتن
  ti: እንቋዕ ሓጎሰካ በለ

trakteren:
  verb: trakteert, trakteerde, heeft getrakteerd
  forms: trakteer, trakteerden
  level: A2
  nl: Anderen iets lekkers geven of voor hen betalen, omdat je iets viert.
  example: Morgen ga ik mijn collega's op taart trakteren.
  like: geven, delen, betalen, vieren, cadeau
  en: to treat (to food or drink)
  ar: يضيّف
  tr: ikram etmek, ısmarlamak
  uk: пригощати
  fa: مهمان کردن
  ti: ጋበዘ

herdenken:
  verb: herdenkt, herdacht, heeft herdacht
  forms: herdenk, herdachten
  level: B1
  nl: Samen stil zijn voor mensen die dood zijn, bijvoorbeeld door een oorlog.
  example: Op 4 mei herdenken we de slachtoffers van oorlog.
  like: Bevrijdingsdag
  en: to commemorate
  ar: يُحيي ذكرى
  tr: anmak
  uk: вшановувати пам'ять
  fa: یادبود گرفتن
  ti: ዘከረ

een hand geven:
  verb: geeft een hand, gaf een hand, heeft een hand gegeven
  level: A2
  nl: "Zo groet je iemand netjes: je pakt elkaar even vast en schudt."
  example: Bij een sollicitatiegesprek kun je iedereen een hand geven.
  picture: fluent/handshake
  like: groeten, hand, feliciteren, voorstellen, afspreken, ontmoeten, respect, samenwerken, vrede, welkom, hallo, geven
  en: to shake hands
  ar: يصافح
  tr: tokalaşmak
  uk: потиснути руку
  fa: دست دادن
  ti: ኢድ ጨበጠ

behandelen:
  verb: behandelt, behandelde, heeft behandeld
  forms: behandeling, behandel, behandelden
  cues: gelijk, eerlijk, respect, slechter, anders, hetzelfde, iedereen, discriminatie, ongelijk
  level: B1
  nl: Op een bepaalde manier met iemand omgaan.
  example: Een baas moet iedereen gelijk behandelen.
  like: respect
  en: to treat (someone well or badly)
  ar: يعامل
  tr: davranmak
  uk: поводитися з (кимось), ставитися до (когось)
  fa: رفتار کردن
  ti: ምሓዝ

beleefd:
  class: adjective
  forms: beleefde
  level: A2
  nl: Netjes en met respect.
  example: Zij vraagt beleefd of ze mag zitten.
  like: vriendelijk, aardig, respect, een hand geven
  en: polite
  ar: مهذّب
  tr: kibar
  uk: ввічливий
  fa: مؤدب
  ti: ምእዙዝ

bruidspaar:
  article: het
  plural: bruidsparen
  level: B1
  nl: Twee mensen op de dag dat ze trouwen.
  example: Iedereen feliciteert het bruidspaar.
  picture: own/bride-and-groom
  like: bruiloft, trouwen, huwelijk, getrouwd, partner, liefde, verliefd, man, vrouw, samen, feest, jurk, pak
  en: bride and groom
  ar: العروسان
  tr: gelin ve damat
  uk: молодята
  fa: عروس و داماد
  ti: መርዑት

bruiloft:
  article: de
  plural: bruiloften
  level: A2
  nl: Het feest van mensen die trouwen.
  example: We dansen op de bruiloft van mijn zus.
  like: huwelijk, trouwen, feest, bruidspaar, boeket
  en: wedding
  ar: حفل زفاف
  tr: düğün
  uk: весілля
  fa: عروسی
  ti: መርዓ

feestdag:
  article: de
  plural: feestdagen
  level: A2
  nl: Een dag waarop veel mensen iets vieren.
  example: Op een feestdag zijn veel winkels dicht.
  like: feest, Kerstmis, Pasen, Koningsdag, Bevrijdingsdag, traditie, verjaardag
  en: public holiday
  ar: يوم عيد
  tr: bayram günü
  uk: свято
  fa: روز جشن
  ti: በዓል

geloof:
  article: het
  plural: none
  level: A2
  nl: Wat je denkt over God.
  example: Iedereen mag zijn eigen geloof kiezen.
  like: godsdienst, cultuur
  en: religion, faith
  ar: دين، عقيدة
  tr: inanç, din
  uk: віра
  fa: دین، عقیده
  ti: እምነት

gezellig:
  class: adjective
  forms: gezellige, gezelliger
  level: A1
  nl: Fijn en warm, samen met anderen.
  example: Het was gezellig op je feest.
  like: leuk, feest
  en: cosy, sociable
  ar: لطيف ومؤنس
  tr: samimi, keyifli
  uk: затишний, душевний
  fa: صمیمی و دلپذیر
  ti: ምዉቕን ባህ ዘብልን

grens (tot hier):
  article: de
  plural: grenzen
  cues: aangeven, jouw, mijn, nee, stop, gedrag, respect, respecteren, aanraken, stellen
  level: B1
  nl: Tot waar iemand bij jou mag gaan. Verder wil je niet.
  example: Zeg duidelijk waar jouw grens ligt.
  like: einde, regel
  en: limit, boundary
  ar: حدّ
  tr: kişisel sınır
  uk: межа
  fa: حد
  ti: ደረት

rouwkaart:
  article: de
  plural: rouwkaarten
  level: B1
  nl: Een kaart met het bericht dat iemand dood is.
  example: Op de rouwkaart staat wanneer de begrafenis is.
  like: bericht
  not_with: overleden, gestorven, begrafenis
  en: death announcement card
  ar: بطاقة نعي
  tr: vefat duyurusu
  uk: повідомлення про смерть
  fa: کارت اعلان وفات
  ti: ካርድ መርድእ

traditie:
  article: de
  plural: tradities
  level: A2
  nl: Iets wat mensen al heel lang op dezelfde manier doen.
  example: Oliebollen eten is een Nederlandse traditie.
  like: gewoonte, cultuur, Sinterklaas, Kerstmis, kerstboom
  en: tradition
  ar: تقليد
  tr: gelenek
  uk: традиція
  fa: رسم، سنت
  ti: ልምዲ

uitnodigen:
  verb: nodigt uit, nodigde uit, heeft uitgenodigd
  forms: uitnodig, uitnodigt
  level: A2
  nl: Vragen of iemand wil komen.
  example: Ik wil de buren uitnodigen voor mijn verjaardag.
  like: uitnodiging, vragen
  en: to invite
  ar: يدعو
  tr: davet etmek
  uk: запрошувати
  fa: دعوت کردن
  ti: ምዕዳም

vieren:
  verb: viert, vierde, heeft gevierd
  forms: vierden
  cues: feest, verjaardag, jarig, bruiloft, kerst, carnaval
  level: A2
  nl: Van een dag een feest maken.
  example: Zaterdag vieren we mijn verjaardag.
  like: feest, herdenken, ballon, bruiloft, feestdag
  en: to celebrate
  ar: يحتفل
  tr: kutlamak
  uk: святкувати
  fa: جشن گرفتن
  ti: ምብዓል

bezoeken:
  verb: bezoekt, bezocht, heeft bezocht
  forms: bezochten, bezoek
  level: A2
  nl: Naar iemand of iets toe gaan en daar even blijven.
  example: Zondag bezoeken we een museum.
  like: bezoek, ontmoeten
  en: to visit
  ar: يزور
  tr: ziyaret etmek
  uk: відвідувати
  fa: دیدن کردن, بازدید کردن
  ti: በጽሐ

duimen:
  verb: duimt, duimde, heeft geduimd
  cues: zal, hopen, examen, succes, geluk, sollicitatie
  level: B1
  nl: Hopen dat het goed gaat met iemand, bijvoorbeeld bij een examen.
  example: Ik zal morgen voor je duimen.
  like: hopen, succes
  en: to keep one's fingers crossed
  ar: يتمنى التوفيق
  tr: şans dilemek
  uk: тримати кулаки
  fa: آرزوی موفقیت کردن
  ti: ጽቡቕ ዕድል ተመነየ
