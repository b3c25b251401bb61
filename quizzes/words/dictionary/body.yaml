# Model-written. No teacher or native speaker has reviewed these words.

lichaam:
  article: het
  plural: lichamen
  level: A1
  nl: Alles van een mens, van het hoofd tot de voeten.
  example: Sporten is goed voor je lichaam.
  picture: health/body
  like: mens, persoon, man, staan, arm, buik, borst, rug, huid, hand
  en: body
  ar: جسم
  tr: vücut
  uk: тіло
  fa: بدن
  ti: ሰውነት, ኣካላት

hoofd:
  article: het
  plural: hoofden
  level: A1
  nl: Het zit boven op je nek. Je ogen, oren en haren zitten eraan.
  example: Ik stoot mijn hoofd tegen de kast.
  picture: health/head
  like: gezicht, hersenen, mens, persoon, man, nek, lichaam, poetsen
  en: head
  ar: رأس
  tr: baş, kafa
  uk: голова
  fa: سر
  ti: ርእሲ

haar (hoofd):
  article: het
  plural: haren
  cues: kapper, knippen, kammen, shampoo, blond, krullen, kam, föhn, grijs, lang
  level: A1
  nl: Het groeit op je hoofd. De kapper knipt het.
  example: Ik was mijn haar met shampoo.
  picture: own/hair
  like: hoofd, gezicht, vrouw, meisje, mevrouw, baard, kapper
  en: hair
  ar: شَعر
  tr: saç
  uk: волосся
  fa: مو
  ti: ጸጉሪ

gezicht:
  article: het
  plural: gezichten
  forms: gezichtje
  level: A1
  nl: De voorkant van je hoofd, met je ogen, neus en mond.
  example: Ik was mijn gezicht met koud water.
  picture: own/face
  like: hoofd, man, jongen, mens, persoon, neus, huid, lichaam, poetsen
  en: face
  ar: وجه
  tr: yüz
  uk: обличчя
  fa: صورت, چهره
  ti: ገጽ

oog:
  article: het
  plural: ogen
  forms: oogje
  level: A1
  nl: Je hebt er twee. Je kijkt ermee.
  example: Er zit zand in mijn oog.
  picture: own/eye-with-brow
  like: zien, kijken, gezicht, hoofd
  en: eye
  ar: عين
  tr: göz
  uk: око
  fa: چشم
  ti: ዓይኒ

oor:
  article: het
  plural: oren
  forms: oortje
  level: A1
  nl: Je hebt er twee. Je luistert ermee.
  example: De dokter kijkt in mijn oor.
  picture: fluent/ear
  like: horen, luisteren, doof, gezicht, hoofd
  en: ear
  ar: أذن
  tr: kulak
  uk: вухо
  fa: گوش
  ti: እዝኒ

neus:
  article: de
  plural: neuzen
  forms: neusje
  level: A1
  nl: Hij zit midden in je gezicht. Je ruikt ermee.
  example: Ik ben verkouden en mijn neus zit dicht.
  picture: fluent/nose
  like: ruiken, ademen, hoofd
  en: nose
  ar: أنف
  tr: burun
  uk: ніс
  fa: بینی
  ti: ኣፍንጫ

mond:
  article: de
  plural: monden
  forms: mondje
  level: A1
  nl: Je eet en praat ermee. Je tanden zitten erin.
  example: Wilt u uw mond even opendoen?
  picture: fluent/mouth
  like: kus, tong, tand, praten, spreken, gezicht, hoofd
  en: mouth
  ar: فم
  tr: ağız
  uk: рот
  fa: دهان
  ti: ኣፍ

tand:
  article: de
  plural: tanden
  forms: tandje
  level: A1
  nl: Hij is wit en hard en zit in je mond. Je bijt ermee.
  example: Er is een stukje van mijn tand af.
  picture: fluent/tooth
  like: tandarts, kiespijn, tandenborstel
  en: tooth
  ar: سِنّ
  tr: diş
  uk: зуб
  fa: دندان
  ti: ስኒ

tong:
  article: de
  plural: tongen
  level: A2
  nl: Hij is zacht en zit in je mond. Je proeft ermee.
  example: Steek uw tong maar even uit.
  like: mond, proeven
  en: tongue
  ar: لسان
  tr: dil
  uk: язик
  fa: زبان
  ti: መልሓስ

keel:
  article: de
  plural: kelen
  level: A2
  nl: De plek achter in je mond. Als je slikt, gaat het eten erdoor.
  example: Warme thee is fijn voor mijn keel.
  picture: own/throat
  like: nek, keelpijn, mond, hoofd, ademen, gezicht
  en: throat
  ar: حَلْق
  tr: boğaz
  uk: горло
  fa: گلو
  ti: ጎረሮ

nek:
  article: de
  plural: nekken
  level: A2
  nl: Het deel tussen je hoofd en je rug.
  example: Ik doe een sjaal om mijn nek.
  picture: own/neck
  like: keel, hoofd, keelpijn, pijn, lichaam, gezicht
  en: neck
  ar: رقبة
  tr: boyun
  uk: шия
  fa: گردن
  ti: ክሳድ

schouder:
  article: de
  plural: schouders
  level: A2
  nl: Hier zit je arm aan je lichaam vast.
  example: Ze draagt de tas over haar schouder.
  picture: own/shoulder
  like: arm, lichaam, pijn, man, borst
  en: shoulder
  ar: كتف
  tr: omuz
  uk: плече
  fa: شانه
  ti: መንኵብ

arm (lichaam):
  article: de
  plural: armen
  forms: armpje
  cues: gebroken, pijn, prik, hand, schouder, been, gips, mouw, omhoog, elleboog
  level: A1
  nl: Het lange deel tussen je schouder en je hand.
  example: Ik krijg een prik in mijn arm.
  picture: own/whole-arm
  like: hand, schouder, huid
  en: arm
  ar: ذراع
  tr: kol
  uk: рука
  fa: بازو
  ti: ቅልጽም

hand:
  article: de
  plural: handen
  forms: handje
  level: A1
  nl: Er zitten vijf vingers aan. Je pakt er dingen mee.
  example: Steek je hand op als je een vraag hebt.
  picture: fluent/hand-with-fingers-splayed
  like: vinger, duim, arm, vijf, zwaaien, hallo, doei, stoppen
  en: hand
  ar: يد
  tr: el
  uk: кисть руки, рука
  fa: دست
  ti: ኢድ

vinger:
  article: de
  plural: vingers
  forms: vingertje
  level: A1
  nl: Je hebt er vijf aan elke hand.
  example: Ze draagt een ring om haar vinger.
  picture: own/finger
  like: hand, duim, nagel, één
  en: finger
  ar: إصبع
  tr: parmak
  uk: палець
  fa: انگشت
  ti: ኣጻብዕቲ

duim:
  article: de
  plural: duimen
  forms: duimpje
  cues: hand, vinger, pijn, nagel, omhoog, gesneden
  level: A2
  nl: De korte, dikke vinger van je hand.
  example: Ik sla met de hamer op mijn duim.
  picture: own/thumb
  like: vinger, hand
  en: thumb
  ar: إبهام
  tr: başparmak
  uk: великий палець
  fa: انگشت شست
  ti: ዓባይ ዓባይቶ

nagel:
  article: de
  plural: nagels
  level: A2
  nl: Het harde stukje aan het eind van je vinger of teen.
  example: Ik knip mijn nagels elke week.
  picture: own/fingernail
  like: vinger, duim, teen, hand
  en: nail
  ar: ظُفر
  tr: tırnak
  uk: ніготь
  fa: ناخن
  ti: ጽፍሪ

borst:
  article: de
  plural: borsten
  level: A2
  nl: De voorkant van je lichaam, tussen je nek en je buik.
  example: Hij heeft pijn op de borst.
  picture: own/chest
  like: lichaam, long, hart, man, pijn, huid, buik
  en: chest, breast
  ar: صدر
  tr: göğüs
  uk: груди
  fa: سینه
  ti: ኣፍልቢ

buik:
  article: de
  plural: buiken
  forms: buikje
  level: A1
  nl: Het zachte deel onder je borst. Je eten gaat erheen.
  example: Na het eten zit mijn buik vol.
  picture: own/belly
  like: lichaam, buikpijn, man, pijn, honger
  en: belly
  ar: بطن
  tr: karın
  uk: живіт
  fa: شکم
  ti: ከብዲ

rug:
  article: de
  plural: ruggen
  level: A1
  nl: De achterkant van je lichaam, onder je nek.
  example: Zwaar tillen is slecht voor je rug.
  picture: own/back-of-body
  like: lichaam, man, pijn, achter
  en: back
  ar: ظَهر
  tr: sırt
  uk: спина
  fa: پشت, کمر
  ti: ሕቖ

been:
  article: het
  plural: benen
  forms: beentje
  level: A1
  nl: Je hebt er twee. Je loopt ermee. Je knie zit in het midden.
  example: Hij heeft zijn been gebroken.
  picture: fluent/leg
  like: knie, voet, bot, lichaam
  en: leg
  ar: ساق, رِجل
  tr: bacak
  uk: нога
  fa: پا
  ti: እግሪ

knie:
  article: de
  plural: knieën
  level: A2
  nl: Hier buigt je been.
  example: Mijn knie doet pijn op de trap.
  picture: own/knee
  like: been, pijn, lichaam
  en: knee
  ar: ركبة
  tr: diz
  uk: коліно
  fa: زانو
  ti: ብርኪ

voet:
  article: de
  plural: voeten
  forms: voetje
  level: A1
  nl: Hij zit onder aan je been. Je doet er een schoen omheen.
  example: Deze schoen is te klein voor mijn voet.
  picture: fluent/foot
  like: been, teen, lichaam
  en: foot
  ar: قدم
  tr: ayak
  uk: стопа
  fa: پا (از مچ به پایین)
  ti: እግሪ (ትሕቲ ዓንካር ዓንካሪቶ)

teen:
  article: de
  plural: tenen
  forms: teentje
  level: A2
  nl: Je hebt er vijf aan elke voet.
  example: Ik stoot mijn teen tegen het bed.
  picture: own/toe
  like: voet, nagel, vinger
  en: toe
  ar: إصبع القدم
  tr: ayak parmağı
  uk: палець на нозі
  fa: انگشت پا
  ti: ኣጻብዕቲ እግሪ

huid:
  article: de
  plural: huiden
  level: A2
  nl: De buitenkant van je hele lichaam. Je smeert er zalf op.
  example: In de winter is mijn huid droog.
  like: huidskleur, hand, been, rug, buik
  en: skin
  ar: جلد, بشرة
  tr: cilt, deri
  uk: шкіра
  fa: پوست, جلد
  ti: ቆርበት

hart:
  article: het
  plural: harten
  forms: hartje
  level: A2
  nl: Het klopt in je borst en pompt je bloed rond.
  example: Na het rennen klopt mijn hart snel.
  picture: fluent/anatomical-heart
  like: liefde, houden van, verliefd
  en: heart
  ar: قلب
  tr: kalp
  uk: серце
  fa: قلب
  ti: ልቢ

long:
  article: de
  plural: longen
  level: A2
  nl: Je hebt er twee in je borst. Je ademt ermee.
  example: Roken is slecht voor je longen.
  picture: fluent/lungs
  like: ademen, borst
  en: lung
  ar: رئة
  tr: akciğer
  uk: легеня
  fa: شُش, ریه
  ti: ሳንቡእ

hersenen:
  article: de
  plural: none
  forms: hersens
  level: B1
  nl: Ze zitten in je hoofd. Je denkt ermee.
  example: Genoeg slaap is goed voor je hersenen.
  picture: fluent/brain
  like: hoofd, denken, slim
  en: brain
  ar: دماغ
  tr: beyin
  uk: мозок
  fa: مغز
  ti: ሓንጎል

bot:
  article: het
  plural: botten
  forms: botje
  level: A2
  nl: Een hard, wit deel binnen in je arm of been. Het kan breken.
  example: Op de röntgenfoto zie je het bot.
  picture: fluent/bone
  like: been, breken, tand
  en: bone
  ar: عظم
  tr: kemik
  uk: кістка
  fa: استخوان
  ti: ዓጽሚ

bloed:
  article: het
  plural: none
  level: A2
  nl: Het is rood en komt uit een wond.
  example: Er komt bloed uit mijn neus.
  picture: fluent/drop-of-blood
  like: druppel, rood, wond, hart
  en: blood
  ar: دم
  tr: kan
  uk: кров
  fa: خون
  ti: ደም

baard:
  article: de
  plural: baarden
  forms: baardje
  level: A2
  nl: Het haar op de kin en de wangen van een man.
  example: Mijn broer laat zijn baard groeien.
  picture: own/beard
  like: haar, man, gezicht, hoofd, meneer, vader
  en: beard
  ar: لحية
  tr: sakal
  uk: борода
  fa: ریش
  ti: ጭሕሚ

zien:
  verb: ziet, zag, heeft gezien
  forms: zie, zagen
  level: A1
  nl: Iets merken met je ogen.
  example: Zonder bril kan ik niet goed zien.
  like: kijken, oog
  en: to see
  ar: يرى
  tr: görmek
  uk: бачити
  fa: دیدن
  ti: ረኣየ

horen:
  verb: hoort, hoorde, heeft gehoord
  forms: hoor, hoorden
  cues: je, ik, geluid, muziek, radio, lawaai, oor, oren, zeggen
  level: A1
  nl: Geluid merken met je oren.
  example: Ik kan u niet goed horen.
  like: luisteren, oor
  en: to hear
  ar: يسمع
  tr: duymak
  uk: чути
  fa: شنیدن
  ti: ሰምዐ

ruiken:
  verb: ruikt, rook, heeft geroken
  forms: ruik
  level: A2
  nl: Een geur merken met je neus.
  example: Ik kan de verse koffie al ruiken.
  picture: own/smelling
  like: neus, bloem, ademen, gezicht, hoofd
  en: to smell
  ar: يشمّ
  tr: koklamak, kokmak
  uk: нюхати, пахнути
  fa: بو کردن
  ti: ኣሸተተ

voelen:
  verb: voelt, voelde, heeft gevoeld
  forms: voel, voelden
  level: A2
  nl: Iets merken met je huid of van binnen, zoals kou of pijn.
  example: Wil je voelen of het water warm is?
  like: huid
  en: to feel
  ar: يشعر, يحسّ
  tr: hissetmek
  uk: відчувати
  fa: احساس کردن
  ti: ተሰምዖ

ademen:
  verb: ademt, ademde, heeft geademd
  forms: adem, ademden
  level: A2
  nl: Lucht in en uit je longen laten gaan.
  example: Probeer rustig door uw neus te ademen.
  like: long, ruiken, mond
  en: to breathe
  ar: يتنفّس
  tr: nefes almak
  uk: дихати
  fa: نفس کشیدن
  ti: ኣተንፈሰ

zeep:
  article: de
  plural: zepen
  forms: zeepje
  level: A1
  nl: Je wast er je handen mee, samen met water.
  example: Was je handen met water en zeep.
  picture: fluent/soap
  like: shampoo, wassen, spons, wasmiddel, schoon, douchen
  en: soap
  ar: صابون
  tr: sabun
  uk: мило
  fa: صابون
  ti: ሳሙና

shampoo:
  article: de
  plural: shampoos
  level: A1
  nl: Je wast er je haar mee.
  example: Ik koop een fles shampoo bij de drogist.
  picture: own/shampoo
  like: zeep, wassen, haar, douchen, fles, gezicht, hoofd
  en: shampoo
  ar: شامبو
  tr: şampuan
  uk: шампунь
  fa: شامپو
  ti: ሻምፖ

tandenborstel:
  article: de
  plural: tandenborstels
  level: A1
  nl: Een steel met korte haartjes. Je poetst ermee in je mond.
  example: Vergeet je tandenborstel niet als je op reis gaat.
  picture: fluent/toothbrush
  like: poetsen, tandpasta
  en: toothbrush
  ar: فرشاة أسنان
  tr: diş fırçası
  uk: зубна щітка
  fa: برس دندان, مسواک
  ti: ኣስባስላ ስኒ

tandpasta:
  article: de
  plural: tandpasta's
  level: A2
  nl: Het komt uit een tube. Je poetst er je tanden mee.
  example: Doe een beetje tandpasta op je tandenborstel.
  picture: own/toothpaste
  like: tandenborstel, poetsen, zalf, tand
  en: toothpaste
  ar: معجون أسنان
  tr: diş macunu
  uk: зубна паста
  fa: خمیر دندان, کریم دندان
  ti: ሳሙና ስኒ

kam:
  article: de
  plural: kammen
  forms: kammetje
  level: A2
  nl: Een plat ding met tandjes. Je maakt er je haar netjes mee.
  example: Ik heb altijd een kam in mijn tas.
  picture: own/comb
  like: kapper, haar
  en: comb
  ar: مشط
  tr: tarak
  uk: гребінець
  fa: شانهٔ مو
  ti: መመሸጥ

scheren:
  verb: scheert, schoor, heeft geschoren
  forms: scheer, schoren
  level: A2
  nl: Haar van je huid halen met een mesje, bijvoorbeeld je baard.
  example: Ik moet me nog scheren voor mijn werk.
  picture: own/shaving
  like: baard, man, gezicht, kapper, hoofd, zeep, haar
  en: to shave
  ar: يحلق
  tr: tıraş olmak
  uk: голитися
  fa: ریش تراشیدن
  ti: ላጸየ

douchen:
  verb: doucht, douchte, heeft gedoucht
  forms: douchten
  level: A1
  nl: Je wast je onder water dat van boven komt.
  example: Na het sporten ga ik douchen.
  picture: own/showering
  like: douche, wassen, badkamer, shampoo, nat, bad, gezicht, hoofd, lichaam
  en: to take a shower
  ar: يستحمّ
  tr: duş almak
  uk: приймати душ
  fa: دوش گرفتن, شاور گرفتن
  ti: ሰውነቱ ተሓጽበ

poetsen:
  verb: poetst, poetste, heeft gepoetst
  forms: poets, poetsten
  level: A2
  nl: Je tanden of schoenen schoonmaken met een borstel.
  example: Na het ontbijt ga ik mijn tanden poetsen.
  picture: own/brushing-teeth
  like: tandenborstel, tandpasta, tand, schoonmaken, wassen, mond
  en: to brush, to polish
  ar: ينظّف بالفرشاة
  tr: fırçalamak
  uk: чистити
  fa: برس کردن, مسواک زدن
  ti: ብኣስባስላ ኣጽረየ

huidskleur:
  article: de
  plural: huidskleuren
  level: B1
  nl: Hoe licht of donker je huid is.
  example: Je huidskleur mag geen verschil maken bij een sollicitatie.
  like: huid, kleur
  en: skin colour
  ar: لون البشرة
  tr: ten rengi
  uk: колір шкіри
  fa: رنگ پوست
  ti: ሕብሪ ቆርበት
