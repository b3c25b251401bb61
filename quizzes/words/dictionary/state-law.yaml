# Model-written. No teacher or native speaker has reviewed these words.

koning:
  article: de
  plural: koningen
  level: A2
  nl: De man die het staatshoofd van Nederland is. Hij is niet gekozen.
  example: De koning bezoekt vandaag onze stad.
  picture: own/crowned-king
  like: kroon, prins, staatshoofd, Koningsdag, man
  en: king
  ar: ملك
  tr: kral
  uk: король
  fa: پادشاه
  ti: ንጉስ

koningin:
  article: de
  plural: koninginnen
  level: A2
  nl: Een vrouw op de troon, of de vrouw van de man op de troon.
  example: De koningin opent het nieuwe ziekenhuis.
  picture: own/crowned-queen
  like: kroon, prinses, staatshoofd, vrouw
  en: queen
  ar: ملكة
  tr: kraliçe
  uk: королева
  fa: ملکه
  ti: ንግስቲ

prins:
  article: de
  plural: prinsen
  level: A2
  nl: De zoon van een koning of koningin.
  example: De prins woont in een paleis.
  like: koning
  en: prince
  ar: أمير
  tr: prens
  uk: принц
  fa: شاهزاده
  ti: መስፍን, ወዲ ንጉስ

prinses:
  article: de
  plural: prinsessen
  level: A2
  nl: De dochter van een koning of koningin.
  example: De prinses zwaait naar de mensen.
  like: koningin
  en: princess
  ar: أميرة
  tr: prenses
  uk: принцеса
  fa: شاهدخت
  ti: ልእልቲ, ጓል ንጉስ

kroon:
  article: de
  plural: kronen
  forms: kroontje
  level: A2
  nl: Een gouden versiering voor op het hoofd van een koning.
  example: In het museum ligt een gouden kroon.
  picture: fluent/crown
  like: koning, koningin, prins, prinses, staatshoofd
  en: crown
  ar: تاج
  tr: taç
  uk: корона
  fa: تاج
  ti: ዘውዲ

vlag:
  article: de
  plural: vlaggen
  forms: vlaggetje, vlaggetjes
  level: A2
  nl: Een doek met de kleuren van een land.
  example: De Nederlandse vlag is rood, wit en blauw.
  picture: own/flag-on-pole
  like: Nederland, Nederlands, land, nationaliteit, symbool, Koningsdag, Bevrijdingsdag
  en: flag
  ar: عَلَم
  tr: bayrak
  uk: прапор
  fa: پرچم، بیرق
  ti: ባንዴራ

burgemeester:
  article: de
  plural: burgemeesters
  level: A2
  nl: Het hoofd van een gemeente. Bij feesten draagt hij of zij een ketting.
  example: De burgemeester heet de nieuwe inwoners welkom.
  like: bestuur
  en: mayor
  ar: رئيس البلدية
  tr: belediye başkanı
  uk: мер
  fa: شهردار، شاروال
  ti: ከንቲባ

wethouder:
  article: de
  plural: wethouders
  level: B1
  nl: Iemand die samen met de burgemeester de gemeente bestuurt.
  example: De wethouder praat met bewoners over nieuwe woningen.
  like: bestuur, burgemeester, gemeenteraad
  en: alderman
  ar: عضو الهيئة التنفيذية للبلدية
  tr: belediye başkan yardımcısı
  uk: заступник мера
  fa: معاون شهردار
  ti: ኣባል ፈጻሚ ኣካል ምምሕዳር ከተማ

minister-president:
  article: de
  plural: ministers-presidenten
  forms: premier
  level: B1
  nl: De leider van het kabinet.
  example: De minister-president geeft antwoord op vragen van journalisten.
  like: minister, regering, kabinet, koning
  en: prime minister
  ar: رئيس الوزراء
  tr: başbakan
  uk: прем'єр-міністр
  fa: نخست‌وزیر، صدراعظم
  ti: ቀዳማይ ሚኒስተር

Tweede Kamer:
  article: de
  plural: none
  level: B1
  nl: De 150 mensen die het volk kiest om wetten te maken.
  example: De Tweede Kamer praat vandaag over de zorg.
  like: parlement, Eerste Kamer
  en: House of Representatives
  ar: مجلس النواب
  tr: Temsilciler Meclisi
  uk: нижня палата парламенту
  fa: مجلس نمایندگان
  ti: ታሕተዋይ ባይቶ

Eerste Kamer:
  article: de
  plural: none
  level: B1
  nl: De 75 leden van het parlement die als laatste over een nieuwe wet stemmen.
  example: De Eerste Kamer heeft de wet goedgekeurd.
  like: parlement
  en: Senate
  ar: مجلس الشيوخ
  tr: Senato
  uk: верхня палата парламенту
  fa: مجلس سنا
  ti: ላዕለዋይ ባይቶ

politiek:
  article: de
  plural: none
  forms: politieke
  level: B1
  nl: Alles wat met partijen en het besturen van een land te maken heeft.
  example: In de pauze praten we vaak over politiek.
  like: democratie, regering, bestuur
  en: politics
  ar: سياسة
  tr: siyaset
  uk: політика
  fa: سیاست
  ti: ፖለቲካ

democratie:
  article: de
  plural: democratieën
  level: B1
  nl: Het volk kiest zelf wie het land bestuurt.
  example: In een democratie mag je kritiek hebben op de regering.
  like: politiek, verkiezing, kiesrecht, stemmen
  en: democracy
  ar: ديمقراطية
  tr: demokrasi
  uk: демократія
  fa: دموکراسی
  ti: ዲሞክራሲ

stembus:
  article: de
  plural: stembussen
  level: B1
  nl: De bak waar je bij een verkiezing je biljet in doet.
  example: Ik doe mijn stembiljet in de stembus.
  picture: fluent/ballot-box-with-ballot
  like: stemmen, verkiezing, kiezen, kiesrecht, stempas, democratie, politiek, brievenbus, doos
  en: ballot box
  ar: صندوق الاقتراع
  tr: oy sandığı
  uk: виборча скринька
  fa: صندوق رأی
  ti: ሳጹን ምርጫ

burger:
  article: de
  plural: burgers
  level: B1
  nl: Een inwoner van een land, met rechten en plichten.
  example: Elke burger moet zich aan de wet houden.
  like: inwoner, persoon, mens
  en: citizen
  ar: مواطن
  tr: vatandaş
  uk: громадянин
  fa: شهروند
  ti: ዜጋ

plicht:
  article: de
  plural: plichten
  level: B1
  nl: Iets wat je moet doen, ook als je het niet wilt.
  example: Ouders hebben de plicht om voor hun kinderen te zorgen.
  like: verplicht, taak, regel, moeten
  en: duty
  ar: واجب
  tr: yükümlülük, ödev
  uk: обов'язок
  fa: وظیفه، مکلفیت
  ti: ግዴታ

advocaat:
  article: de
  plural: advocaten
  level: B1
  nl: Iemand die de wet goed kent en voor jou spreekt bij de rechter.
  example: Mijn advocaat schrijft een brief aan de verhuurder.
  en: lawyer
  ar: محامٍ
  tr: avukat
  uk: адвокат
  fa: وکیل مدافع
  ti: ጠበቓ

getuige:
  article: de
  plural: getuigen
  level: B1
  nl: Iemand die zelf heeft gezien wat er is gebeurd.
  example: De politie zoekt een getuige van het ongeluk.
  en: witness
  ar: شاهد
  tr: tanık
  uk: свідок
  fa: شاهد
  ti: ምስክር

straf:
  article: de
  plural: straffen
  level: A2
  nl: Iets vervelends dat je krijgt omdat je iets deed wat niet mag.
  example: De rechter bepaalt welke straf de dief krijgt.
  like: boete, gevangenis, strafbaar, schuldig
  en: punishment
  ar: عقوبة
  tr: ceza
  uk: покарання
  fa: مجازات
  ti: መቕጻዕቲ

gevangenis:
  article: de
  plural: gevangenissen
  level: A2
  nl: Een gebouw met cellen, waar mensen opgesloten zitten.
  example: De dief moet naar de gevangenis.
  picture: own/prison-bars
  like: straf, dief, schuldig, strafbaar, misdrijf
  en: prison
  ar: سجن
  tr: hapishane
  uk: в'язниця
  fa: زندان
  ti: ቤት ማእሰርቲ

godsdienst:
  article: de
  plural: godsdiensten
  level: B1
  nl: Een geloof, zoals de islam, het christendom of het jodendom.
  example: In Nederland mag je zelf je godsdienst kiezen.
  like: geloof
  en: religion
  ar: دين
  tr: din
  uk: релігія
  fa: دین
  ti: ሃይማኖት

privacy:
  article: de
  plural: none
  level: B1
  nl: Je bepaalt zelf wat anderen over jouw leven weten.
  example: De dokter moet uw privacy beschermen.
  like: recht
  en: privacy
  ar: خصوصية
  tr: mahremiyet
  uk: приватність
  fa: حریم خصوصی
  ti: ብሕትውና

demonstreren:
  verb: demonstreert, demonstreerde, heeft gedemonstreerd
  forms: demonstreer, demonstreerden
  level: B1
  nl: Met een groep de straat op gaan om je mening te laten horen.
  example: De mensen demonstreren voor meer woningen.
  picture: own/protest-march
  like: groep, mening, politiek, democratie, burger
  en: to demonstrate, to protest
  ar: يتظاهر
  tr: gösteri yapmak
  uk: протестувати
  fa: تظاهرات کردن
  ti: ሰላማዊ ሰልፊ ገበረ

bedreigen:
  verb: bedreigt, bedreigde, heeft bedreigd
  forms: bedreiging, bedreig, bedreigden
  level: B1
  nl: Zeggen dat je iemand kwaad gaat doen.
  example: Je mag niemand bedreigen, ook niet op internet.
  like: dwingen, pesten, waarschuwen, geweld, misdrijf
  en: to threaten
  ar: يهدّد
  tr: tehdit etmek
  uk: погрожувати
  fa: تهدید کردن
  ti: ምፍርራሕ

beroep (rechter):
  article: het
  plural: none
  cues: rechter, rechtbank, bezwaar, besluit, uitspraak, advocaat, tegen, oneens
  level: B1
  nl: Je bent het niet eens met een besluit, en je gaat daarmee naar de rechter.
  example: U kunt tegen dit besluit in beroep gaan.
  like: hoger beroep, bezwaar, rechtszaak
  en: appeal (against a decision)
  ar: طعن
  tr: yargıya itiraz
  uk: оскарження в суді
  fa: اعتراض به محکمه
  ti: ይግባይ

bestuur:
  article: het
  plural: besturen
  level: B1
  nl: De mensen die de leiding hebben.
  example: Zij zit in het bestuur van de voetbalclub.
  like: directie, regering, overheid, kabinet, gemeenteraad
  en: governing board
  ar: هيئة إدارية
  tr: yönetim
  uk: правління
  fa: هیئت مدیره
  ti: ምምሕዳር

discriminatie:
  article: de
  plural: none
  level: B1
  nl: Iemand slechter behandelen om wie hij of zij is.
  example: Discriminatie is in Nederland verboden.
  like: discrimineren, pesten, misdrijf
  en: discrimination
  ar: تمييز
  tr: ayrımcılık
  uk: дискримінація
  fa: تبعیض
  ti: ኣድልዎ

discrimineren:
  verb: discrimineert, discrimineerde, heeft gediscrimineerd
  forms: discrimineer, discrimineerden
  level: B1
  nl: Iemand geen eerlijke kans geven, bijvoorbeeld om zijn geloof of huidskleur.
  example: Een werkgever mag niet discrimineren.
  like: discriminatie, pesten, misdrijf
  en: to discriminate
  ar: يمارس التمييز
  tr: ayrımcılık yapmak
  uk: дискримінувати
  fa: تبعیض قائل شدن
  ti: ኣድልዎ ምግባር

dwingen:
  verb: dwingt, dwong, heeft gedwongen
  forms: dwing, dwongen
  level: B1
  nl: Iemand iets laten doen wat hij of zij niet wil.
  example: Niemand mag je dwingen om te trouwen.
  like: bedreigen, moeten, geweld
  en: to force
  ar: يُجبر
  tr: zorlamak
  uk: примушувати
  fa: مجبور کردن
  ti: ምግዳድ

gemeenteraad:
  article: de
  plural: gemeenteraden
  level: B1
  nl: De gekozen mensen die beslissen over je stad of dorp.
  example: De gemeenteraad praat over een nieuw zwembad.
  like: gemeente, bestuur, overheid
  en: municipal council
  ar: مجلس بلدي
  tr: belediye meclisi
  uk: міська рада
  fa: شورای شهر
  ti: ባይቶ ከተማ

gerecht (rechtbank):
  article: het
  plural: gerechten
  cues: rechter, advocaat, straf, verdachte, zaak, getuige, dief, slepen
  level: B1
  nl: Een deftig woord voor de rechters die over een zaak beslissen.
  example: De dief moet voor het gerecht komen.
  like: rechtbank, rechter, rechtszaak
  en: court of law
  ar: محكمة
  tr: mahkeme
  uk: судовий орган
  fa: محکمه، دادگاه
  ti: መጋባእያ ፍርዲ

geweld:
  article: het
  plural: none
  level: B1
  nl: Iemand pijn doen, bijvoorbeeld door te slaan.
  example: Geweld is verboden, ook thuis.
  like: misdrijf, ruzie, bedreigen, oorlog
  en: violence
  ar: عنف
  tr: şiddet
  uk: насильство
  fa: خشونت
  ti: ዓመጽ

Grondwet:
  article: de
  plural: grondwetten
  level: B1
  nl: De belangrijkste wet van het land.
  example: In de Grondwet staat dat iedereen gelijk is.
  like: wet, recht
  en: constitution
  ar: الدستور
  tr: anayasa
  uk: конституція
  fa: قانون اساسی
  ti: ቅዋም

hoger beroep:
  article: het
  plural: none
  forms: in beroep
  level: B1
  nl: Je vraagt een hogere rechter om nog eens naar je zaak te kijken.
  example: De advocaat gaat in hoger beroep.
  like: beroep, bezwaar, rechtszaak
  en: appeal
  ar: استئناف
  tr: istinaf
  uk: апеляція
  fa: استیناف، تجدیدنظر
  ti: ይግባይ

kabinet:
  article: het
  plural: kabinetten
  level: B1
  nl: Alle ministers en staatssecretarissen samen.
  example: Het kabinet heeft nieuwe plannen voor de zorg.
  like: regering, overheid, bestuur, minister
  en: cabinet
  ar: مجلس الوزراء
  tr: kabine
  uk: кабінет міністрів
  fa: کابینه
  ti: ካቢነ

kiesrecht:
  article: het
  plural: none
  forms: stemrecht
  level: B1
  nl: Je mag meedoen aan verkiezingen.
  example: Mannen en vrouwen hebben kiesrecht.
  like: recht, stemmen, verkiezing
  en: right to vote
  ar: حق الانتخاب
  tr: seçim hakkı
  uk: виборче право
  fa: حق رأی
  ti: መሰል ምርጫ

leger:
  article: het
  plural: legers
  level: A2
  nl: Alle soldaten van een land.
  example: Het leger helpt bij de overstroming.
  like: soldaat
  en: army
  ar: جيش
  tr: ordu
  uk: армія
  fa: ارتش، اردو
  ti: ሰራዊት

meerderheid:
  article: de
  plural: meerderheden
  level: B1
  nl: Meer dan de helft.
  example: De meerderheid is voor het plan.
  en: majority
  ar: أغلبية
  tr: çoğunluk
  uk: більшість
  fa: اکثریت
  ti: እቲ ዝበዝሐ ክፋል

minister:
  article: de
  plural: ministers
  level: A2
  nl: Iemand die in de regering over één onderwerp gaat.
  example: De minister legt het plan uit op televisie.
  like: minister-president, wethouder
  en: minister
  ar: وزير
  tr: bakan
  uk: міністр
  fa: وزیر
  ti: ሚኒስተር

misdrijf:
  article: het
  plural: misdrijven
  level: B1
  nl: Iets ergs dat van de wet niet mag.
  example: Stelen is een misdrijf.
  like: strafbaar, geweld, stelen, vermoorden
  en: crime
  ar: جريمة
  tr: suç
  uk: злочин
  fa: جرم
  ti: ገበን

onafhankelijk:
  class: adjective
  forms: onafhankelijke, onafhankelijkheid
  level: B1
  nl: Niemand anders is de baas over je.
  example: De rechter is onafhankelijk.
  like: vrij, vrijheid, zelfstandige
  en: independent
  ar: مستقل
  tr: bağımsız
  uk: незалежний
  fa: مستقل
  ti: ናጻ

overheid:
  article: de
  plural: overheden
  level: B1
  nl: Iedereen die het land, de provincie of de gemeente bestuurt.
  example: De overheid zorgt voor wegen en scholen.
  like: regering, gemeente, kabinet, bestuur, provincie
  en: government, the authorities
  ar: الحكومة، السلطات
  tr: devlet
  uk: органи влади
  fa: دولت
  ti: መንግስቲ

parlement:
  article: het
  plural: parlementen
  level: B1
  nl: De gekozen mensen die over de wetten van het land beslissen.
  example: Het parlement stemt over de nieuwe wet.
  like: Tweede Kamer, Eerste Kamer, bestuur, overheid
  en: parliament
  ar: برلمان
  tr: parlamento
  uk: парламент
  fa: پارلمان
  ti: ባይቶ

partij:
  article: de
  plural: partijen
  cues: stemmen, stemt, politieke, verkiezingen, Kamer, zetels, regering, coalitie, gemeenteraad
  level: B1
  nl: Een groep mensen met dezelfde ideeën over de politiek.
  example: Op welke partij ga jij stemmen?
  like: politiek, vereniging, groep, stembus
  en: political party
  ar: حزب
  tr: parti
  uk: партія
  fa: حزب
  ti: ሰልፊ

recht:
  article: het
  plural: rechten
  cues: wet, Grondwet, plicht, plichten, hebt, heeft, hebben, gelijke, vrijheid, uitkering
  level: A2
  nl: Iets wat je van de wet mag doen of moet krijgen.
  example: Je hebt recht op vrije dagen.
  like: kiesrecht, vrijheid, wet, toestemming
  en: right, entitlement
  ar: حقّ
  tr: hak
  uk: право
  fa: حق
  ti: መሰል

rechtbank:
  article: de
  plural: rechtbanken
  level: B1
  nl: De plek waar rechters werken.
  example: De advocaat gaat mee naar de rechtbank.
  like: gerecht, rechter, rechtszaak
  en: court
  ar: محكمة
  tr: mahkeme
  uk: суд
  fa: محکمه، دادگاه
  ti: ቤት ፍርዲ

rechter:
  article: de
  plural: rechters
  level: A2
  nl: Iemand die met de wet beslist wie gelijk heeft of straf krijgt.
  example: De rechter geeft de dief een straf.
  picture: fluent/judge
  like: advocaat, rechtbank, rechtszaak, gerecht, uitspraak, recht, wet, straf
  en: judge
  ar: قاضٍ
  tr: hâkim
  uk: суддя
  fa: قاضی
  ti: ዳኛ

rechtszaak:
  article: de
  plural: rechtszaken
  level: B1
  nl: Een ruzie of een misdrijf waarover de rechter beslist.
  example: De huurder heeft de rechtszaak gewonnen.
  like: hoger beroep, beroep, rechtbank
  en: court case
  ar: قضية
  tr: dava
  uk: судова справа
  fa: دعوای حقوقی
  ti: ጉዳይ ቤት ፍርዲ

regering:
  article: de
  plural: regeringen
  level: A2
  nl: De mensen die het land leiden.
  example: De regering wil meer huizen bouwen.
  like: kabinet, overheid, bestuur, minister, parlement
  en: government
  ar: الحكومة
  tr: hükûmet
  uk: уряд
  fa: حکومت
  ti: መንግስቲ

schuldig:
  class: adjective
  forms: schuldige
  level: B1
  nl: Je hebt iets gedaan wat niet mag.
  example: De rechter vindt de man schuldig.
  like: strafbaar, schuld, verantwoordelijk
  en: guilty
  ar: مذنب
  tr: suçlu
  uk: винний
  fa: مجرم، گناهکار
  ti: ገበነኛ

staatshoofd:
  article: het
  plural: staatshoofden
  level: B1
  nl: De hoogste persoon van een land.
  example: Het staatshoofd brengt een bezoek aan België.
  like: koning, koningin, minister-president
  not_with: koning, koningin, president
  en: head of state
  ar: رئيس الدولة
  tr: devlet başkanı
  uk: глава держави
  fa: رئیس کشور
  ti: መራሒ ሃገር

stemmen:
  verb: stemt, stemde, heeft gestemd
  forms: stemden
  level: A2
  nl: Je keuze geven bij een verkiezing, of over een plan.
  example: Vandaag gaan we stemmen voor de gemeenteraad.
  like: kiezen, verkiezing, stembus, kiesrecht
  en: to vote
  ar: يصوّت
  tr: oy vermek
  uk: голосувати
  fa: رأی دادن
  ti: ድምጺ ምሃብ

stempas:
  article: de
  plural: stempassen
  level: B1
  nl: De kaart die je thuis krijgt om te mogen stemmen.
  example: Neem je stempas mee naar het stembureau.
  like: kiesrecht, stemmen
  en: voting card
  ar: بطاقة الاقتراع
  tr: seçmen kartı
  uk: запрошення на вибори
  fa: کارت رأی‌دهی
  ti: ካርድ ምርጫ

strafbaar:
  class: adjective
  forms: strafbare
  level: B1
  nl: Het mag niet van de wet. Je kunt er straf voor krijgen.
  example: Rijden zonder rijbewijs is strafbaar.
  like: verboden, misdrijf, schuldig
  en: punishable
  ar: يعاقب عليه القانون
  tr: suç sayılan
  uk: караний законом
  fa: قابل مجازات
  ti: ዘቕጽዕ

uitspraak:
  article: de
  plural: uitspraken
  cues: rechter, rechtbank, rechtszaak, advocaat, straf, beroep, zaak, eens
  level: B1
  nl: Wat de rechter beslist.
  example: De rechter doet volgende week uitspraak.
  like: besluit, straf, rechtszaak
  en: ruling, verdict
  ar: حكم قضائي
  tr: mahkeme kararı
  uk: рішення суду
  fa: حکم محکمه
  ti: ፍርዲ

verbieden:
  verb: verbiedt, verbood, heeft verboden
  forms: verbied
  level: A2
  nl: Zeggen dat iets niet mag.
  example: De gemeente kan vuurwerk verbieden.
  like: verboden, weigeren, strafbaar
  en: to forbid
  ar: يمنع
  tr: yasaklamak
  uk: забороняти
  fa: منع کردن
  ti: ምኽልካል

verkiezing:
  article: de
  plural: verkiezingen
  level: B1
  nl: De mensen kiezen wie hen gaat besturen.
  example: Welke partij heeft de verkiezing gewonnen?
  like: stemmen, democratie, stembus
  en: election
  ar: انتخابات
  tr: seçim
  uk: вибори
  fa: انتخابات
  ti: ምርጫ

vermoorden:
  verb: vermoordt, vermoordde, heeft vermoord
  forms: vermoordden
  level: B1
  nl: Iemand expres doodmaken.
  example: In de film wil iemand de koning vermoorden.
  like: geweld, misdrijf
  en: to murder
  ar: يقتل
  tr: öldürmek, katletmek
  uk: вбивати
  fa: به قتل رساندن
  ti: ምቕታል

volkslied:
  article: het
  plural: volksliederen
  level: B1
  nl: Het officiële lied van een land.
  example: Voor de wedstrijd zingen we het volkslied.
  like: lied, vlag
  en: national anthem
  ar: النشيد الوطني
  tr: millî marş
  uk: державний гімн
  fa: سرود ملی
  ti: ሃገራዊ መዝሙር

vrijheid:
  article: de
  plural: vrijheden
  level: A2
  nl: Je mag zelf kiezen wat je doet en zegt.
  example: Op Bevrijdingsdag vieren we de vrijheid.
  like: vrij, recht, bevrijding, onafhankelijk
  en: freedom
  ar: حرية
  tr: özgürlük
  uk: свобода
  fa: آزادی
  ti: ናጽነት

waterschap:
  article: het
  plural: waterschappen
  level: B1
  nl: Het bestuur dat zorgt voor dijken en schoon water.
  example: Het waterschap maakt de dijk sterker.
  like: overheid, bestuur
  en: water board
  ar: هيئة المياه
  tr: su idaresi
  uk: водне управління
  fa: ادارهٔ آب
  ti: ምምሕዳር ማይ

wet:
  article: de
  plural: wetten
  level: A2
  nl: Een regel van het land, voor iedereen.
  example: Iedereen moet zich aan de wet houden.
  like: regel, Grondwet, recht, plicht
  en: law
  ar: قانون
  tr: yasa
  uk: закон
  fa: قانون
  ti: ሕጊ

regeren:
  verb: regeert, regeerde, heeft geregeerd
  forms: regeerden
  level: B1
  nl: Een land besturen.
  example: Drie partijen gaan samen regeren.
  like: regering, bestuur
  en: to govern
  ar: يحكم
  tr: ülkeyi yönetmek
  uk: правити
  fa: حکومت کردن
  ti: ኣመሓደረ, ገዝአ

Rijk (overheid):
  article: het
  plural: none
  cues: gemeente, provincie, bestuur, overheid, ministerie, minister
  level: B1
  nl: De overheid van het hele land.
  example: Het Rijk betaalt de snelwegen.
  like: overheid, regering, kabinet
  en: central government
  ar: الحكومة المركزية
  tr: merkezi yönetim
  uk: центральна влада
  fa: دولت مرکزی
  ti: ማእከላይ መንግስቲ

scheiding der machten:
  article: de
  plural: none
  level: B1
  nl: Parlement, regering en rechters hebben elk hun eigen taak.
  example: Door de scheiding der machten zijn rechters onafhankelijk.
  like: democratie
  en: separation of powers
  ar: فصل السلطات
  tr: kuvvetler ayrılığı
  uk: поділ влади
  fa: تفکیک قوا
  ti: ምፍልላይ ስልጣናት
