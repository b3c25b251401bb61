# Model-written. No teacher or native speaker has reviewed these words.

kleding:
  article: de
  plural: none
  forms: kleren
  level: A1
  nl: Alles wat je aantrekt, zoals broeken, truien en jassen.
  example: In de winter draag ik warme kleding.
  picture: own/clothes-rail
  like: jas, broek, spijkerbroek, korte broek, rok, jurk, trui, T-shirt, overhemd, pak, onderbroek, sok, badpak, pyjama, kast
  en: clothes
  ar: ملابس
  tr: giysi
  uk: одяг
  fa: لباس
  ti: ክዳውንቲ

jas:
  article: de
  plural: jassen
  forms: jasje
  level: A1
  nl: Je trekt dit over je kleren aan als je naar buiten gaat.
  example: Doe je jas aan, het is koud.
  picture: fluent/coat
  like: kleding, overhemd
  en: coat, jacket
  ar: معطف، جاكيت
  tr: mont, palto
  uk: куртка, пальто
  fa: بالاپوش، پالتو
  ti: ጃኬት, ካቦት

broek:
  article: de
  plural: broeken
  level: A1
  nl: Kleding met twee lange pijpen voor je benen.
  example: Deze broek is te lang voor mij.
  picture: own/trousers
  like: kleding, spijkerbroek, korte broek
  en: trousers
  ar: بنطال
  tr: pantolon
  uk: штани
  fa: شلوار، پتلون
  ti: ስረ

spijkerbroek:
  article: de
  plural: spijkerbroeken
  level: A2
  nl: Kleding voor je benen, van sterke blauwe stof.
  example: Op mijn werk draag ik meestal een spijkerbroek.
  picture: fluent/jeans
  like: kleding, broek
  en: jeans
  ar: بنطال جينز
  tr: kot pantolon
  uk: джинси
  fa: شلوار جین
  ti: ጂንስ

korte broek:
  article: de
  plural: korte broeken
  level: A1
  nl: Zomerkleding met twee pijpen, tot boven je knieën.
  example: Als het warm is, draag ik een korte broek.
  picture: fluent/shorts
  like: kleding, broek, onderbroek
  en: shorts
  ar: شورت
  tr: şort
  uk: шорти
  fa: شلوار کوتاه
  ti: ሓጺር ስረ

rok:
  article: de
  plural: rokken
  forms: rokje
  level: A1
  nl: Kleding zonder pijpen die vanaf je middel om je benen hangt.
  example: Ze draagt een lange rok en een trui.
  picture: own/skirt
  like: kleding, jurk
  en: skirt
  ar: تنورة
  tr: etek
  uk: спідниця
  fa: دامن
  ti: ጎና

jurk:
  article: de
  plural: jurken
  forms: jurkje
  level: A1
  nl: Kleding uit één stuk, van de schouders tot de benen, zonder pijpen.
  example: Ik koop een jurk voor het feest.
  picture: fluent/dress
  like: kleding, rok
  en: dress
  ar: فستان
  tr: elbise
  uk: сукня
  fa: پیراهن زنانه
  ti: ቀሚሽ

trui:
  article: de
  plural: truien
  forms: truitje
  level: A1
  nl: Warme kleding met lange mouwen. Je trekt die over je hoofd aan.
  example: Deze trui is van wol.
  picture: own/sweater
  like: kleding, T-shirt, jas
  en: jumper, sweater
  ar: كنزة
  tr: kazak
  uk: светр
  fa: پلیور، جاکت
  ti: ጎልፎ

T-shirt:
  article: het
  plural: T-shirts
  level: A1
  nl: Dunne kleding met korte mouwen en zonder knopen.
  example: In de zomer draag ik vaak een T-shirt.
  picture: fluent/t-shirt
  like: kleding, overhemd
  en: T-shirt
  ar: تي شيرت
  tr: tişört
  uk: футболка
  fa: تی‌شرت
  ti: ማልያ

overhemd:
  article: het
  plural: overhemden
  level: A2
  nl: Nette, dunne kleding met een kraag en een rij knopen.
  example: Ik strijk mijn overhemd voor het gesprek.
  picture: own/collared-shirt
  like: kleding, jas, pak
  en: shirt
  ar: قميص
  tr: gömlek
  uk: сорочка
  fa: پیراهن مردانه، یخن‌قاق
  ti: ካምቻ

pak (kleding):
  article: het
  plural: pakken
  cues: draagt, dragen, draag, stropdas, overhemd, net, bruiloft, aantrekken, kleding, maat
  level: A2
  nl: Een net jasje en een broek van dezelfde stof.
  example: Op de bruiloft draagt hij een blauw pak.
  picture: own/business-suit
  like: kleding, jas, broek, stropdas
  en: suit
  ar: بدلة
  tr: takım elbise
  uk: костюм
  fa: کت و شلوار، دریشی
  ti: ባድላ

stropdas:
  article: de
  plural: stropdassen
  level: A2
  nl: Een lange, smalle strook stof. Je draagt die bij een net overhemd.
  example: Op kantoor draagt bijna niemand een stropdas.
  picture: own/tie
  like: kleding, overhemd
  en: tie
  ar: ربطة عنق
  tr: kravat
  uk: краватка
  fa: کراوات، نکتایی
  ti: ክራቫታ

onderbroek:
  article: de
  plural: onderbroeken
  level: A2
  nl: Het kleine stuk kleding om je billen dat je als eerste aantrekt.
  example: Ik trek elke dag een schone onderbroek aan.
  picture: fluent/briefs
  like: kleding, broek, korte broek, badpak
  en: underpants
  ar: سروال داخلي
  tr: külot
  uk: труси
  fa: شورت، زیرشلواری
  ti: ሙታንታ

sok:
  article: de
  plural: sokken
  forms: sokje
  level: A1
  nl: Het is van stof en zit om je voet, in je schoen.
  example: Er zit een gat in mijn sok.
  picture: fluent/socks
  like: kleding, laars, schoen
  en: sock
  ar: جورب
  tr: çorap
  uk: шкарпетка
  fa: جوراب
  ti: ካልሲ

schoen:
  article: de
  plural: schoenen
  forms: schoentje
  level: A1
  nl: Je draagt dit buiten aan je voet, vaak met veters.
  example: Er zit een steentje in mijn schoen.
  picture: fluent/mans-shoe
  like: laars, slipper, klomp, kleding
  en: shoe
  ar: حذاء
  tr: ayakkabı
  uk: черевик, туфля
  fa: کفش، بوت
  ti: ሳእኒ

laars:
  article: de
  plural: laarzen
  level: A2
  nl: Een hoge schoen, voor regen of kou.
  example: Er zit water in mijn laars.
  picture: fluent/womans-boot
  like: schoen, kleding
  en: boot
  ar: جزمة
  tr: çizme
  uk: чобіт
  fa: چکمه، موزه
  ti: ስቲቫለ

slipper:
  article: de
  plural: slippers
  level: A2
  nl: Een open schoen voor de zomer of het zwembad.
  example: Ik ben op het strand een slipper kwijtgeraakt.
  picture: fluent/thong-sandal
  like: schoen, kleding
  en: flip-flop
  ar: شبشب، شحّاطة
  tr: terlik
  uk: шльопанець
  fa: دمپایی، چپلک
  ti: ሸበጥ

pet:
  article: de
  plural: petten
  forms: petje
  level: A2
  nl: Je draagt dit op je hoofd. Aan de voorkant zit een klep.
  example: Ik draag een pet tegen de zon.
  picture: fluent/billed-cap
  like: hoed, muts, kleding
  en: cap
  ar: قبعة رياضية
  tr: kasket, kep
  uk: кепка
  fa: کلاه لبه‌دار، کلاه پیک
  ti: ቆብዕ ስፖርት

muts:
  article: de
  plural: mutsen
  forms: mutsje
  level: A2
  nl: Het is zacht en houdt je hoofd warm in de winter.
  example: Zet je muts op, het vriest.
  picture: own/woolly-hat
  like: hoed, pet, kleding, hoofddoek
  en: woolly hat
  ar: قبعة صوفية
  tr: bere
  uk: шапка
  fa: کلاه پشمی
  ti: ናይ ቁሪ ቆብዕ

hoed:
  article: de
  plural: hoeden
  forms: hoedje
  level: A2
  nl: Je draagt dit op je hoofd. Er zit een brede rand omheen.
  example: Ze draagt een grote hoed op het strand.
  picture: fluent/womans-hat
  like: pet, muts, kleding
  en: hat
  ar: قبعة
  tr: şapka
  uk: капелюх
  fa: کلاه
  ti: ባርኔጣ

sjaal:
  article: de
  plural: sjaals
  forms: sjaaltje
  level: A2
  nl: Een lange, warme doek om je nek.
  example: Doe een sjaal om, het waait hard.
  picture: fluent/scarf
  like: kleding, hoofddoek
  en: scarf
  ar: وشاح
  tr: atkı
  uk: шарф
  fa: شال گردن
  ti: ሻርፕ

hoofddoek:
  article: de
  plural: hoofddoeken
  level: A2
  nl: Een stuk stof dat sommige vrouwen over hun haar dragen.
  example: Mijn collega draagt een paarse hoofddoek.
  picture: fluent/woman-with-headscarf
  like: vrouw, mevrouw, sjaal, moeder, gezicht, persoon, mens, kleding
  en: headscarf
  ar: حجاب، غطاء الرأس
  tr: başörtüsü
  uk: хустка
  fa: روسری، چادر
  ti: መንዲል ርእሲ

handschoen:
  article: de
  plural: handschoenen
  level: A2
  nl: Het houdt je vingers warm of schoon.
  example: Ik heb mijn handschoen in de bus laten liggen.
  picture: fluent/gloves
  like: hand, kleding
  en: glove
  ar: قفاز
  tr: eldiven
  uk: рукавичка
  fa: دستکش
  ti: ጓንቲ

riem:
  article: de
  plural: riemen
  level: A2
  nl: Een band van leer die je broek omhoog houdt.
  example: Zonder riem zakt deze broek af.
  picture: own/leather-belt
  like: gordel, band, kleding
  en: belt
  ar: حزام
  tr: kemer
  uk: ремінь
  fa: کمربند
  ti: ቁልፊ

knoop:
  article: de
  plural: knopen
  forms: knoopje
  level: A2
  nl: Een klein, rond ding waarmee je een jas of overhemd dichtdoet.
  example: Er is een knoop van mijn jas af.
  picture: own/shirt-button
  like: cirkel, overhemd, jas
  en: button
  ar: زر
  tr: düğme
  uk: ґудзик
  fa: دکمه
  ti: መልጎም

rits:
  article: de
  plural: ritsen
  level: A2
  nl: Twee rijen tandjes. Je trekt er je jas of tas mee dicht.
  example: De rits van mijn tas is kapot.
  picture: own/zip-fastener
  like: jas, knoop
  en: zip
  ar: سحّاب
  tr: fermuar
  uk: застібка-блискавка
  fa: زیپ، زنجیرک
  ti: ሻርኔራ

badpak:
  article: het
  plural: badpakken
  level: A2
  nl: Kleding uit één stuk om in te zwemmen.
  example: Neem je badpak mee naar de zwemles.
  picture: fluent/one-piece-swimsuit
  like: kleding, zwemmen
  en: swimsuit
  ar: لباس سباحة، مايوه
  tr: mayo
  uk: купальник
  fa: لباس شنا
  ti: ክዳን መሐምበሲ

pyjama:
  article: de
  plural: pyjama's
  level: A2
  nl: Kleding om in te slapen.
  example: De kinderen hebben hun pyjama al aan.
  picture: own/pyjamas
  like: kleding, slapen, pak, overhemd, broek
  en: pyjamas
  ar: بيجاما
  tr: pijama
  uk: піжама
  fa: لباس خواب
  ti: ፒጃማ

bril:
  article: de
  plural: brillen
  level: A1
  nl: Twee glazen op je neus. Je ziet er beter door.
  example: Zonder bril kan ik niet lezen.
  picture: fluent/glasses
  like: zonnebril
  en: glasses
  ar: نظارة
  tr: gözlük
  uk: окуляри
  fa: عینک
  ti: መነጽር

zonnebril:
  article: de
  plural: zonnebrillen
  level: A2
  nl: Donkere glazen voor je ogen, tegen fel licht.
  example: Op het strand zet ik mijn zonnebril op.
  picture: fluent/sunglasses
  like: bril
  en: sunglasses
  ar: نظارة شمسية
  tr: güneş gözlüğü
  uk: сонцезахисні окуляри
  fa: عینک آفتابی
  ti: ናይ ጸሓይ መነጽር

horloge:
  article: het
  plural: horloges
  level: A1
  nl: Een klokje om je pols.
  example: Op mijn horloge is het drie uur.
  picture: fluent/watch
  like: klok, tijd, uur, wekker
  en: watch
  ar: ساعة يد
  tr: kol saati
  uk: наручний годинник
  fa: ساعت مچی
  ti: ናይ ኢድ ሰዓት

ring:
  article: de
  plural: ringen
  forms: ringetje
  level: A2
  nl: Je draagt dit om je vinger. Het is vaak van goud of zilver.
  example: Deze ring is van mijn oma geweest.
  picture: fluent/ring
  like: trouwen, getrouwd, huwelijk
  en: ring
  ar: خاتم
  tr: yüzük
  uk: каблучка
  fa: انگشتر
  ti: ቀለቤት

ketting:
  article: de
  plural: kettingen
  forms: kettinkje
  level: A2
  nl: Je draagt dit om je nek. Het is van goud, zilver of kralen.
  example: Ze draagt een gouden ketting.
  picture: own/necklace
  like: medaille
  en: necklace, chain
  ar: قلادة
  tr: kolye
  uk: намисто, ланцюжок
  fa: گردنبند
  ti: ሰንሰለት ክሳድ

tas:
  article: de
  plural: tassen
  forms: tasje
  level: A1
  nl: Je neemt er spullen in mee, in je hand of over je schouder.
  example: Mijn portemonnee zit in mijn tas.
  picture: fluent/handbag
  like: rugzak, koffer, portemonnee
  en: bag
  ar: حقيبة
  tr: çanta
  uk: сумка
  fa: کیف، بکس
  ti: ቦርሳ

rugzak:
  article: de
  plural: rugzakken
  level: A2
  nl: Een tas met twee banden, voor over je beide schouders.
  example: Mijn boeken zitten in mijn rugzak.
  picture: fluent/backpack
  like: tas
  en: backpack
  ar: حقيبة ظهر
  tr: sırt çantası
  uk: рюкзак
  fa: کوله‌پشتی
  ti: ናይ ሕቖ ቦርሳ

paraplu:
  article: de
  plural: paraplu's
  level: A1
  nl: Je houdt dit boven je hoofd als het regent.
  example: Neem een paraplu mee, het gaat regenen.
  picture: fluent/umbrella
  like: regen, regenen
  en: umbrella
  ar: مظلة
  tr: şemsiye
  uk: парасолька
  fa: چتر
  ti: ጽላል

maat:
  article: de
  plural: maten
  level: A2
  nl: Een getal of letter. Het zegt hoe groot kleren of schoenen zijn.
  example: Heeft u deze jas in een grotere maat?
  like: nummer, passen
  en: size
  ar: مقاس
  tr: beden, numara
  uk: розмір
  fa: اندازه، سایز
  ti: ዓቐን

dragen:
  verb: draagt, droeg, heeft gedragen
  forms: draag, droegen
  level: A2
  nl: "Kleren aanhebben. Of: iets optillen en meenemen."
  example: Op het werk dragen we speciale schoenen.
  like: aantrekken, tillen, meenemen, kleding, hoofddoek
  en: to wear, to carry
  ar: يرتدي، يحمل
  tr: üzerinde taşımak, giymek
  uk: носити
  fa: به تن داشتن، حمل کردن
  ti: ለበሰ, ተሰከመ

aantrekken:
  verb: trekt aan, trok aan, heeft aangetrokken
  forms: aantrek, aantrekt
  level: A2
  nl: Kleren of schoenen aan je lichaam doen.
  example: Ik ga even een warme trui aantrekken.
  like: dragen, passen, kleding
  en: to put on
  ar: يلبس
  tr: giymek
  uk: одягати
  fa: پوشیدن
  ti: ተኸድነ

uittrekken:
  verb: trekt uit, trok uit, heeft uitgetrokken
  forms: uittrek, uittrekt
  level: A2
  nl: Kleren of schoenen van je lichaam halen.
  example: Wilt u uw schoenen uittrekken?
  en: to take off
  ar: يخلع
  tr: üstünden çıkarmak
  uk: знімати (одяг)
  fa: درآوردن (لباس)
  ti: ኣውጽአ (ክዳን)

passen:
  verb: past, paste, heeft gepast
  forms: pasten
  level: A2
  nl: Kleren even aandoen om te zien of de maat goed is.
  example: Mag ik deze broek even passen?
  like: aantrekken, proberen, dragen
  en: to try on, to fit
  ar: يقيس (الملابس)
  tr: denemek (giysi)
  uk: приміряти
  fa: امتحان کردن (لباس)
  ti: ዓቀነ (ክዳን)

naaien:
  verb: naait, naaide, heeft genaaid
  forms: naai, naaiden
  level: A2
  nl: Stof aan elkaar maken met naald en draad.
  example: Ik kan zelf gordijnen naaien.
  picture: own/sewing-machine
  like: naald, apparaat
  en: to sew
  ar: يخيط
  tr: dikmek
  uk: шити
  fa: دوختن
  ti: ሰፈየ

naald:
  article: de
  plural: naalden
  level: A2
  nl: Een dun, scherp ding met een gaatje voor de draad.
  example: Heb je een naald en draad voor mij?
  picture: fluent/sewing-needle
  like: naaien, prik
  en: needle
  ar: إبرة
  tr: iğne
  uk: голка
  fa: سوزن
  ti: መርፍእ
