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
  like: koning, koningin, prins, prinses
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
  like: minister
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
  like: parlement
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
  like: democratie, regering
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
  like: politiek, verkiezing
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
  like: boete, gevangenis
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
  ar: تظاهر
  tr: gösteri yapmak
  uk: протестувати
  fa: تظاهرات کردن
  ti: ሰላማዊ ሰልፊ ገበረ
