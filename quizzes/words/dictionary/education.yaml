# Model-written. No teacher or native speaker has reviewed these words.

school:
  article: de
  plural: scholen
  level: A1
  nl: Een gebouw waar kinderen of volwassenen les krijgen.
  example: Ik breng mijn kinderen naar school.
  picture: fluent/school
  like: basisschool, middelbare school, universiteit, gebouw, gemeentehuis, onderwijs, mbo, hbo, klas, schoolplein, station
  en: school
  ar: مدرسة
  tr: okul
  uk: школа
  fa: مکتب، مدرسه
  ti: ቤት ትምህርቲ

klas:
  article: de
  plural: klassen
  level: A1
  nl: Een groep leerlingen die samen les heeft.
  example: In mijn klas zitten twaalf mensen.
  picture: own/classroom
  like: les, groep, school, cursus, docent, juf, meester, leerling, cursist, student, bord, leren, onderwijs, rekenen, uitleggen
  en: class
  ar: صف
  tr: sınıf
  uk: клас
  fa: صنف، کلاس
  ti: ክፍሊ

les:
  article: de
  plural: lessen
  level: A1
  nl: De tijd waarin een docent iets uitlegt.
  example: De les begint om negen uur.
  like: cursus, klas, vak, onderwijs, opleiding
  en: lesson
  ar: درس
  tr: ders
  uk: урок
  fa: درس
  ti: ክፍለ ግዜ ትምህርቲ

docent:
  article: de
  plural: docenten
  forms: docente
  level: A1
  nl: Iemand die les geeft aan jongeren of volwassenen.
  example: De docent legt het woord nog een keer uit.
  picture: fluent/teacher
  like: juf, meester, les, klas, bord, school, uitleggen, onderwijs, beroep, lezen
  en: teacher
  ar: مدرّس
  tr: öğretmen
  uk: викладач
  fa: استاد، معلم
  ti: መምህር

juf:
  article: de
  plural: juffen
  forms: juffrouw
  level: A1
  nl: Een vrouw die les geeft op de basisschool.
  example: De juf leest een verhaal voor.
  like: docent, meester
  en: primary school teacher (woman)
  ar: معلّمة
  tr: kadın ilkokul öğretmeni
  uk: вчителька
  fa: خانم معلم
  ti: መምህር መባእታ (ጓል ኣንስተይቲ)

meester:
  article: de
  plural: meesters
  level: A2
  nl: Een man die les geeft op de basisschool.
  example: De meester helpt mijn zoon met rekenen.
  like: docent, juf
  en: primary school teacher (man)
  ar: معلّم
  tr: erkek ilkokul öğretmeni
  uk: вчитель
  fa: آقای معلم
  ti: መምህር መባእታ (ወዲ ተባዕታይ)

cursist:
  article: de
  plural: cursisten
  level: A2
  nl: Een volwassene die een paar maanden lessen volgt, bijvoorbeeld Nederlands.
  example: Elke cursist krijgt een boek.
  like: student, leerling, deelnemer
  en: course participant
  ar: مشارك في دورة
  tr: kursiyer
  uk: слухач курсів
  fa: شاگرد کورس، کارآموز
  ti: ተሳታፊ ኮርስ

student:
  article: de
  plural: studenten
  forms: studente
  level: A1
  nl: Iemand die leert op het mbo, het hbo of de universiteit.
  example: Mijn broer is student in Utrecht.
  like: cursist, leerling, studeren, diploma, geslaagd, universiteit, hbo, mbo, rechter, advocaat
  en: student
  ar: طالب
  tr: öğrenci
  uk: студент
  fa: محصل، دانشجو
  ti: ተማሃራይ

cursus:
  article: de
  plural: cursussen
  level: A1
  nl: Een aantal lessen over één onderwerp, vaak voor volwassenen.
  example: Ik volg een cursus Nederlands.
  like: les, opleiding, vak
  en: course
  ar: دورة
  tr: kurs
  uk: курс
  fa: کورس، دورهٔ آموزشی
  ti: ኮርስ

vak:
  article: het
  plural: vakken
  cues: school, les, leraar, docent, wiskunde, examen
  level: A2
  nl: Een onderwerp op school, zoals Engels of geschiedenis.
  example: Welk vak vind jij het leukst?
  like: les, beroep, cursus, opleiding
  en: school subject
  ar: مادة دراسية
  tr: okul dersi, branş
  uk: навчальний предмет
  fa: مضمون، مادهٔ درسی
  ti: ዓይነት ትምህርቲ

huiswerk:
  article: het
  plural: none
  level: A1
  nl: Opdrachten die je na de les zelf moet maken.
  example: Ik maak mijn huiswerk aan de keukentafel.
  like: oefening, taak, oefenen, leren
  en: homework
  ar: واجب منزلي
  tr: ev ödevi
  uk: домашнє завдання
  fa: کار خانگی، تکلیف
  ti: ዕዮ ገዛ

oefening:
  article: de
  plural: oefeningen
  level: A1
  nl: Een korte opdracht in je boek om iets beter te leren.
  example: Maak oefening drie op bladzijde tien.
  like: oefenen, huiswerk, taak, vraag
  en: exercise
  ar: تمرين
  tr: alıştırma
  uk: вправа
  fa: تمرین
  ti: መልመዲ

toets:
  article: de
  plural: toetsen
  level: A2
  nl: Vragen in de les om te zien wat je al weet.
  example: Vrijdag hebben we een toets over dit hoofdstuk.
  picture: own/test-sheet
  like: examen, eindexamen, oefening, formulier, invullen, huiswerk, papier, stemmen, vraag, antwoord, potlood, schrijven, document, bladzijde
  en: test
  ar: اختبار
  tr: test, yazılı
  uk: тест, контрольна
  fa: آزمون
  ti: ፈተና

examen:
  article: het
  plural: examens
  level: A2
  nl: Een grote, officiële toets voor een diploma.
  example: Zij is geslaagd voor het examen.
  like: toets, eindexamen, diploma
  en: exam
  ar: امتحان
  tr: sınav
  uk: іспит
  fa: امتحان
  ti: መርመራ

cijfer:
  article: het
  plural: cijfers
  cues: toets, examen, rapport, school, mentor, voldoende, kind
  level: A2
  nl: Een getal van 1 tot 10 dat zegt hoe goed je toets was.
  example: Ik heb een goed cijfer voor de toets.
  like: getal, nummer, rapport
  en: mark, grade
  ar: علامة، درجة
  tr: not
  uk: оцінка
  fa: نمره
  ti: ነጥቢ

rapport:
  article: het
  plural: rapporten
  level: A2
  nl: Een papier van school met alle cijfers van een kind.
  example: Mijn dochter krijgt vandaag haar rapport.
  like: cijfer, diploma, papier, toets
  en: school report
  ar: كشف العلامات
  tr: karne
  uk: табель
  fa: کارنامه، اطلاع‌نامه
  ti: ካርድ ውጽኢት ትምህርቲ

oudergesprek:
  article: het
  plural: oudergesprekken
  level: A2
  nl: Je praat op school met de juf of meester over je kind.
  example: Dinsdag gaan we naar het oudergesprek op school.
  like: gesprek
  en: parent-teacher meeting
  ar: لقاء الأهل مع المعلّم
  tr: veli görüşmesi
  uk: розмова вчителя з батьками
  fa: جلسهٔ والدین با معلم
  ti: ርክብ ወለድን መምህርን

schoolplein:
  article: het
  plural: schoolpleinen
  level: A2
  nl: De plek buiten waar leerlingen in de pauze spelen.
  example: De ouders wachten op het schoolplein.
  like: plein, speeltuin, school
  en: schoolyard
  ar: باحة المدرسة
  tr: okul bahçesi
  uk: шкільне подвір'я
  fa: حیاط مدرسه، صحن مکتب
  ti: ቀጽሪ ቤት ትምህርቲ

mbo:
  article: het
  plural: none
  level: B1
  nl: Onderwijs waar je een praktisch beroep leert, zoals kok of monteur.
  example: Hij leert voor kapper op het mbo.
  like: opleiding, school, onderwijs, hbo
  en: secondary vocational education
  ar: التعليم المهني المتوسط
  tr: orta düzey mesleki eğitim
  uk: професійно-технічна освіта
  fa: آموزش فنی و حرفه‌ای متوسطه
  ti: ማእከላይ ሞያዊ ትምህርቲ

hbo:
  article: het
  plural: none
  level: B1
  nl: Onderwijs aan een hogeschool, bijvoorbeeld om leraar te worden.
  example: Na de havo gaat zij naar het hbo.
  like: opleiding, school, onderwijs, universiteit
  en: higher professional education
  ar: التعليم المهني العالي
  tr: yüksek mesleki eğitim
  uk: вища професійна освіта
  fa: آموزش عالی حرفه‌ای
  ti: ላዕለዋይ ሞያዊ ትምህርቲ

boek:
  article: het
  plural: boeken
  forms: boekje
  level: A1
  nl: Veel bladzijden met tekst bij elkaar. Je leest erin.
  example: Ik leen een boek bij de bibliotheek.
  picture: fluent/closed-book
  like: woordenboek, schrift, lezen, agenda, map, verhaal, tekst, docent
  en: book
  ar: كتاب
  tr: kitap
  uk: книжка
  fa: کتاب
  ti: መጽሓፍ

schrift:
  article: het
  plural: schriften
  forms: schriftje
  level: A1
  nl: Een dun boekje met lege bladzijden voor je huiswerk.
  example: Schrijf de nieuwe woorden in je schrift.
  picture: own/exercise-book
  like: boek, agenda, map, woordenboek, papier, huiswerk
  en: exercise book
  ar: دفتر
  tr: defter
  uk: зошит
  fa: کتابچه، دفترچه
  ti: ጥራዝ

woordenboek:
  article: het
  plural: woordenboeken
  level: A1
  nl: Hierin zoek je op wat iets betekent. Het gaat van A tot Z.
  example: Ik zoek het woord op in het woordenboek.
  like: boek
  en: dictionary
  ar: قاموس
  tr: sözlük
  uk: словник
  fa: فرهنگ لغت
  ti: መዝገበ ቃላት

papier:
  article: het
  plural: papieren
  forms: papiertje
  level: A1
  nl: Het is dun en vaak wit. Je schrijft of print erop.
  example: Het papier in de printer is op.
  picture: own/blank-sheets
  like: bladzijde, document, blad, brief, kopie, oud papier, formulier, wit
  en: paper
  ar: ورق
  tr: kâğıt
  uk: папір
  fa: کاغذ
  ti: ወረቐት

pen:
  article: de
  plural: pennen
  level: A1
  nl: Je schrijft ermee. Er zit inkt in.
  example: Heb je een pen voor mij?
  picture: fluent/pen
  like: potlood, schrijven, toets
  en: pen
  ar: قلم حبر
  tr: tükenmez kalem
  uk: ручка
  fa: قلم، خودکار
  ti: ቢሮ, ብርዒ

potlood:
  article: het
  plural: potloden
  level: A1
  nl: Het is van hout en je schrijft of tekent ermee.
  example: Schrijf het antwoord met potlood.
  picture: fluent/pencil
  like: pen, schrijven, tekenen
  en: pencil
  ar: قلم رصاص
  tr: kurşun kalem
  uk: олівець
  fa: پنسل، مداد
  ti: ርሳስ

gum:
  article: de/het
  plural: gummen
  forms: gummetje
  level: A2
  nl: Hiermee haal je potlood weg van het papier.
  example: Met een gum haal je de fout weg.
  picture: own/eraser
  like: spons
  en: eraser
  ar: ممحاة
  tr: silgi
  uk: гумка
  fa: پاک‌کن
  ti: መደምሰሲ

schaar:
  article: de
  plural: scharen
  level: A1
  nl: Je knipt ermee.
  example: Ik knip het papier met een schaar.
  picture: fluent/scissors
  like: knippen, kapper
  en: scissors
  ar: مقص
  tr: makas
  uk: ножиці
  fa: قیچی
  ti: መቐስ

liniaal:
  article: de
  plural: linialen
  level: A2
  nl: Hiermee trek je een rechte lijn en meet je centimeters.
  example: Trek een lijn langs de liniaal.
  picture: fluent/straight-ruler
  like: meten, meter
  en: ruler
  ar: مسطرة
  tr: cetvel
  uk: лінійка
  fa: خط‌کش
  ti: መስመሪ

lijm:
  article: de
  plural: none
  level: A2
  nl: Hiermee plak je dingen aan elkaar.
  example: Plak de foto vast met lijm.
  picture: own/glue-bottle
  like: fles, zalf, tandpasta, shampoo, druppel, papier
  en: glue
  ar: صمغ، غراء
  tr: yapıştırıcı
  uk: клей
  fa: چسب، سرش
  ti: መጣበቒ, ኮላ

map:
  article: de
  plural: mappen
  forms: mapje
  level: A2
  nl: Hierin bewaar je losse papieren bij elkaar.
  example: Ik bewaar belangrijke brieven in een map.
  picture: own/ring-binder
  like: boek, schrift, document, woordenboek, papier
  en: folder, binder
  ar: مصنّف، ملف
  tr: klasör, dosya
  uk: папка
  fa: پوشه، دوسیه
  ti: ፋይል, መትሓዚ ወረቓቕቲ

bord (school):
  article: het
  plural: borden
  forms: schoolbord
  cues: docent, juf, meester, klas, les, school, schrijft, schrijven, krijt, stift
  level: A1
  nl: Het hangt voor in de klas. De docent schrijft erop.
  example: De docent schrijft de zin op het bord.
  picture: own/chalkboard
  like: rekenen, les, klas, school, plus, tellen
  en: blackboard, whiteboard
  ar: سبّورة، لوح
  tr: yazı tahtası
  uk: дошка
  fa: تخته
  ti: ሰሌዳ

bladzijde:
  article: de
  plural: bladzijden
  forms: bladzijdes
  level: A1
  nl: Eén kant van een vel papier in een boek.
  example: Open je boek op bladzijde twaalf.
  like: papier, blad, boek, schrift
  en: page
  ar: صفحة
  tr: sayfa
  uk: сторінка
  fa: صفحه
  ti: ገጽ

letter:
  article: de
  plural: letters
  level: A1
  nl: Eén teken van het alfabet, zoals a of k.
  example: Met welke letter begint uw achternaam?
  picture: own/capital-a
  like: alfabet, spellen
  en: letter of the alphabet
  ar: حرف
  tr: harf
  uk: літера
  fa: حرف
  ti: ፊደል

alfabet:
  article: het
  plural: alfabetten
  level: A1
  nl: Alle letters van a tot z.
  example: Het Nederlandse alfabet heeft zesentwintig letters.
  picture: fluent/input-latin-letters
  like: letter, spellen, woord, taal, tekst
  en: alphabet
  ar: الأبجدية
  tr: alfabe
  uk: абетка, алфавіт
  fa: الفبا
  ti: ፊደላት

woord:
  article: het
  plural: woorden
  forms: woordje, woordjes
  level: A1
  nl: Een paar letters die samen iets betekenen.
  example: Wat betekent dit woord?
  like: tekst, zin, letter
  en: word
  ar: كلمة
  tr: kelime
  uk: слово
  fa: کلمه
  ti: ቃል

zin (taal):
  article: de
  plural: zinnen
  forms: zinnetje
  cues: woord, woorden, lees, lezen, schrijf, schrijven, tekst, punt, hoofdletter, herhaal
  level: A1
  nl: Een paar woorden met aan het eind een punt.
  example: Maak een zin met dit woord.
  like: tekst
  en: sentence
  ar: جملة
  tr: cümle
  uk: речення
  fa: جمله
  ti: ምሉእ ሓሳብ

tekst:
  article: de
  plural: teksten
  level: A1
  nl: Een aantal zinnen op papier of op een scherm.
  example: Lees de tekst en beantwoord de vragen.
  like: verhaal, zin, bericht, bladzijde, lezen, schrijven
  en: text
  ar: نص
  tr: metin
  uk: текст
  fa: متن
  ti: ጽሑፍ

verhaal:
  article: het
  plural: verhalen
  forms: verhaaltje
  level: A2
  nl: Iemand vertelt wat er is gebeurd, echt of bedacht.
  example: Opa vertelt een verhaal over vroeger.
  like: tekst, sprookje
  en: story
  ar: قصة
  tr: hikâye
  uk: розповідь, історія
  fa: داستان، قصه
  ti: ዛንታ

vraag:
  article: de
  plural: vragen
  forms: vraagje
  level: A1
  nl: Wat je zegt als je iets wilt weten.
  example: Ik heb een vraag over het huiswerk.
  picture: fluent/red-question-mark
  like: vragen, wat, wie, waarom, hoe, waar, wanneer, welke, hoeveel
  en: question
  ar: سؤال
  tr: soru
  uk: запитання
  fa: سؤال
  ti: ሕቶ

antwoord:
  article: het
  plural: antwoorden
  level: A1
  nl: Wat je terugzegt als iemand iets vraagt.
  example: Ik weet het antwoord niet.
  like: antwoorden
  en: answer
  ar: جواب
  tr: cevap
  uk: відповідь
  fa: جواب
  ti: መልሲ

fout:
  article: de
  plural: fouten
  forms: foutje, foute
  cues: maak, maken, gemaakt, grote, kleine, verbeteren
  level: A1
  nl: Iets wat je niet goed hebt gedaan of geschreven.
  example: Ik heb maar één fout in de toets.
  like: slecht, probleem
  en: mistake
  ar: خطأ
  tr: hata
  uk: помилка
  fa: اشتباه، غلطی
  ti: ጌጋ

leren:
  verb: leert, leerde, heeft geleerd
  forms: leer, leerden
  level: A1
  nl: Zorgen dat je iets nieuws weet of kunt.
  example: Ik wil goed Nederlands leren.
  like: studeren, oefenen, onthouden, onderwijs, les, schrijven
  en: to learn
  ar: يتعلّم
  tr: öğrenmek
  uk: вчити, вчитися
  fa: یاد گرفتن
  ti: ምምሃር

studeren:
  verb: studeert, studeerde, heeft gestudeerd
  forms: studeer, studeerden
  level: A2
  nl: Een opleiding volgen aan een hogeschool of universiteit.
  example: Mijn dochter gaat in Groningen studeren.
  like: leren, student
  en: to study
  ar: يدرس في الجامعة
  tr: üniversitede okumak
  uk: навчатися у виші
  fa: تحصیل کردن
  ti: ምጽናዕ

lezen:
  verb: leest, las, heeft gelezen
  forms: lees, lazen
  level: A1
  nl: Naar woorden kijken en begrijpen wat er staat.
  example: Kun je deze brief voor mij lezen?
  picture: own/person-reading
  like: boek, leren, studeren, student, cursist, leerling, woordenboek, verhaal, huiswerk
  en: to read
  ar: يقرأ
  tr: okumak
  uk: читати
  fa: خواندن
  ti: ምንባብ

schrijven:
  verb: schrijft, schreef, heeft geschreven
  forms: schrijf, schreven
  level: A1
  nl: Met een pen woorden op papier zetten.
  example: Wilt u hier uw naam schrijven?
  picture: fluent/writing-hand
  like: tekenen, pen, potlood, ondertekenen, invullen, handtekening, hand, huiswerk, typen
  en: to write
  ar: يكتب
  tr: yazmak
  uk: писати
  fa: نوشتن
  ti: ምጽሓፍ

tekenen:
  verb: tekent, tekende, heeft getekend
  forms: teken, tekenden
  cues: potlood, tekening, plaatje, kunstenaar, kind, kleuren, schilderen
  level: A1
  nl: Met een potlood een plaatje maken.
  example: Mijn zoon kan mooi dieren tekenen.
  picture: own/drawing-a-house
  like: schrijven, potlood, verven, schilderij, huis, papier, ondertekenen, hobby
  en: to draw
  ar: يرسم
  tr: resim çizmek
  uk: малювати
  fa: رسم کشیدن، نقاشی کردن
  ti: ምስኣል

oefenen:
  verb: oefent, oefende, heeft geoefend
  forms: oefen, oefenden
  level: A1
  nl: Iets vaak doen om er beter in te worden.
  example: Wij oefenen elke dag met spreken.
  like: leren, oefening, herhalen, schrijven
  en: to practise
  ar: يتدرّب، يتمرّن
  tr: pratik yapmak
  uk: тренуватися, вправлятися
  fa: تمرین کردن
  ti: ምልምማድ

zakken:
  verb: zakt, zakte, is gezakt
  forms: zakten
  cues: examen, toets, rijexamen, slagen, eindexamen, diploma
  level: A2
  nl: Een examen niet halen.
  example: Ik wil niet zakken voor mijn rijexamen.
  en: to fail an exam
  ar: يرسب
  tr: sınavda kalmak
  uk: не скласти іспит
  fa: ناکام شدن، مردود شدن
  ti: ኣብ ፈተና ምውዳቕ

makkelijk:
  class: adjective
  forms: makkelijke, makkelijker, makkelijkst, gemakkelijk, gemakkelijke
  level: A1
  nl: Niet moeilijk. Je kunt het zonder hulp.
  example: Deze oefening is makkelijk.
  en: easy
  ar: سهل
  tr: kolay
  uk: легкий
  fa: آسان
  ti: ቀሊል

moeilijk:
  class: adjective
  forms: moeilijke, moeilijker, moeilijkst
  level: A1
  nl: Niet makkelijk. Je moet er hard je best voor doen.
  example: Ik vind schrijven nog moeilijk.
  like: zwaar
  en: difficult
  ar: صعب
  tr: zor
  uk: складний
  fa: مشکل، سخت
  ti: ከቢድ

afkorting:
  article: de
  plural: afkortingen
  level: A2
  nl: Een paar letters in plaats van een lang woord.
  example: Wat betekent deze afkorting in de brief?
  like: letter, woord, alfabet
  en: abbreviation
  ar: اختصار
  tr: kısaltma
  uk: скорочення
  fa: مخفف
  ti: ኣሕጽሮተ ቃል

basisschool:
  article: de
  plural: basisscholen
  level: A2
  nl: De eerste school voor kinderen.
  example: Mijn dochter zit op de basisschool.
  like: school, voorschool, onderwijs, klas
  en: primary school
  ar: مدرسة ابتدائية
  tr: ilkokul
  uk: початкова школа
  fa: مکتب ابتدایی، دبستان
  ti: መባእታ ቤት ትምህርቲ

bijzondere school:
  article: de
  plural: bijzondere scholen
  forms: bijzonder onderwijs
  level: B1
  nl: Een school met een eigen geloof, of een eigen idee over leren.
  example: Een christelijke school is een bijzondere school.
  like: school, basisschool, onderwijs
  en: school with its own faith or method
  ar: مدرسة لها دين أو منهج خاص
  tr: kendi inancı veya yöntemi olan okul
  uk: школа з власною релігією або методикою
  fa: مدرسه با دین یا روش خاص خود
  ti: ናይ ገዛእ ርእሱ እምነት ወይ ኣገባብ ዘለዎ ቤት ትምህርቲ

deelnemer:
  article: de
  plural: deelnemers
  level: B1
  nl: Iemand die meedoet.
  example: Elke deelnemer aan de cursus krijgt een boek.
  like: cursist, lid, klas, student
  en: participant
  ar: مشارك
  tr: katılımcı
  uk: учасник
  fa: شرکت‌کننده
  ti: ተሳታፊ

diploma:
  article: het
  plural: diploma's
  level: A2
  nl: Een papier dat laat zien dat je geslaagd bent.
  example: Na het examen krijg ik mijn diploma.
  picture: health/i-certificate-paper
  like: startkwalificatie, document, bewijs, geslaagd, slagen, papier, contract, vergunning, rapport, brief, formulier
  en: diploma
  ar: شهادة
  tr: diploma
  uk: диплом
  fa: دیپلم، مدرک
  ti: ዲፕሎማ

eindexamen:
  article: het
  plural: eindexamens
  level: B1
  nl: De laatste grote toets van de middelbare school.
  example: Mijn zoon doet dit jaar eindexamen.
  like: examen, toets, diploma
  en: final school exam
  ar: الامتحان النهائي
  tr: bitirme sınavı
  uk: випускний іспит
  fa: امتحان نهایی
  ti: ናይ መወዳእታ ፈተና

geslaagd:
  class: adjective
  level: A2
  nl: Je hebt het examen gehaald.
  example: Ik ben geslaagd voor mijn examen!
  like: slagen, diploma
  en: passed an exam
  ar: ناجح
  tr: sınavı geçmiş
  uk: склав іспит
  fa: قبول‌شده، کامیاب
  ti: ፈተና ዝሓለፈ

slagen:
  verb: slaagt, slaagde, is geslaagd
  forms: slaag, slaagden
  level: A2
  nl: Een examen goed genoeg maken.
  example: Ik hoop dat ik voor het examen ga slagen.
  like: geslaagd, halen, winnen
  en: to pass an exam
  ar: ينجح
  tr: sınavı geçmek
  uk: скласти іспит
  fa: قبول شدن، کامیاب شدن
  ti: ፈተና ምሕላፍ

kinderopvang:
  article: de
  plural: none
  level: A2
  nl: Een plek waar anderen voor je kind zorgen als jij werkt.
  example: Ik breng mijn dochter naar de kinderopvang.
  like: voorschool, oppassen, school
  en: childcare
  ar: حضانة
  tr: kreş
  uk: догляд за дітьми
  fa: کودکستان، مهد کودک
  ti: መውዓሊ ህጻናት

leerling:
  article: de
  plural: leerlingen
  forms: scholier, scholieren
  level: A2
  nl: Iemand die op school zit.
  example: Elke leerling heeft een eigen schrift.
  like: student, cursist, deelnemer, schrijven
  en: pupil
  ar: تلميذ
  tr: öğrenci
  uk: учень
  fa: شاگرد، دانش‌آموز
  ti: ተምሃራይ

leerplicht:
  article: de
  plural: none
  level: B1
  nl: Kinderen moeten naar school. Dat staat in de wet.
  example: Door de leerplicht moet elk kind naar school.
  like: plicht
  en: compulsory education
  ar: التعليم الإلزامي
  tr: zorunlu eğitim
  uk: обов’язкове навчання
  fa: تعلیم اجباری
  ti: ግዴታ ትምህርቲ

middelbare school:
  article: de
  plural: middelbare scholen
  level: A2
  nl: De school na de basisschool.
  example: Mijn zoon fietst naar de middelbare school.
  like: school, bijzondere school, onderwijs, klas
  en: secondary school
  ar: مدرسة ثانوية
  tr: ortaöğretim okulu
  uk: середня школа
  fa: لیسه، دبیرستان
  ti: ካልኣይ ደረጃ ቤት ትምህርቲ

niveau:
  article: het
  plural: niveaus
  level: A2
  nl: Hoe makkelijk of moeilijk iets is.
  example: Op welk niveau spreek je Nederlands?
  en: level
  ar: مستوى
  tr: seviye
  uk: рівень
  fa: سطح
  ti: ደረጃ

onderwijs:
  article: het
  plural: none
  level: A2
  nl: Les geven en les krijgen.
  example: Elk kind heeft recht op onderwijs.
  like: opleiding, les, school, cursus
  en: education
  ar: تعليم
  tr: eğitim
  uk: освіта
  fa: آموزش، تعلیم
  ti: ትምህርቲ

ontwikkelen (groeien):
  verb: ontwikkelt, ontwikkelde, heeft ontwikkeld
  forms: ontwikkel, ontwikkelden
  cues: zich, jezelf, kind, kinderen, baby, peuter, talent, consultatiebureau, groeit
  level: B1
  nl: Groeien en steeds meer kunnen.
  example: Kinderen ontwikkelen zich door te spelen.
  like: groeien, leren, veranderen
  en: to develop, to grow
  ar: ينمو، يتطوّر
  tr: gelişmek
  uk: розвиватися
  fa: رشد کردن
  ti: ምዕባይ

opleiding:
  article: de
  plural: opleidingen
  level: A2
  nl: Lessen waarmee je een vak leert.
  example: Ik volg een opleiding tot kok.
  like: cursus, onderwijs, mbo, hbo, studeren, school
  en: course of study
  ar: دراسة، تدريب
  tr: öğrenim
  uk: навчання за фахом
  fa: دورهٔ تحصیلی
  ti: ስልጠና

ouderbijdrage:
  article: de
  plural: ouderbijdragen
  level: B1
  nl: Geld dat de school aan ouders vraagt voor extra dingen.
  example: De school betaalt het schoolreisje van de ouderbijdrage.
  like: eigen bijdrage
  not_with: vrijwillig, mee, verplicht
  en: parental contribution
  ar: مساهمة الوالدين
  tr: veli katkı payı
  uk: батьківський внесок
  fa: سهم والدین
  ti: ኣበርክቶ ወለዲ

pesten:
  verb: pest, pestte, heeft gepest
  forms: pestten
  level: A2
  nl: Steeds weer gemeen doen tegen iemand.
  example: Op onze school mag je niemand pesten.
  like: bedreigen, discrimineren, discriminatie
  en: to bully
  ar: يتنمّر
  tr: zorbalık yapmak
  uk: цькувати
  fa: آزار دادن
  ti: ምግፋዕ፣ ምልጋጽ

schooladvies:
  article: het
  plural: schooladviezen
  level: B1
  nl: De basisschool zegt welke middelbare school bij je kind past.
  example: Mijn dochter krijgt dit jaar haar schooladvies.
  like: advies, oudergesprek
  en: school recommendation
  ar: توصية المدرسة
  tr: okul tavsiyesi
  uk: рекомендація школи
  fa: توصیهٔ مکتب، توصیهٔ مدرسه
  ti: ምኽሪ ቤት ትምህርቲ

startkwalificatie:
  article: de
  plural: startkwalificaties
  level: B1
  nl: Een diploma dat hoog genoeg is om werk te vinden.
  example: Met een startkwalificatie vind je makkelijker werk.
  like: diploma
  en: basic qualification
  ar: المؤهل الأساسي
  tr: temel yeterlilik
  uk: базова кваліфікація
  fa: مدرک پایه
  ti: መሰረታዊ ብቕዓት

studiefinanciering:
  article: de
  plural: none
  level: B1
  nl: Geld van de overheid voor studenten.
  example: Met studiefinanciering betaal ik mijn boeken.
  like: lening, toeslag
  en: student finance
  ar: تمويل الدراسة
  tr: öğrenim desteği
  uk: фінансування навчання
  fa: کمک‌هزینهٔ تحصیلی
  ti: ምወላ ትምህርቲ

universiteit:
  article: de
  plural: universiteiten
  level: A2
  nl: De hoogste school, waar ze ook onderzoek doen.
  example: Mijn zus studeert aan de universiteit.
  like: hbo, school, onderwijs, opleiding
  en: university
  ar: جامعة
  tr: üniversite
  uk: університет
  fa: دانشگاه، پوهنتون
  ti: ዩኒቨርሲቲ

voorschool:
  article: de
  plural: voorscholen
  level: B1
  nl: Een plek waar kleine kinderen spelen en leren, vóór de basisschool.
  example: Op de voorschool leert mijn peuter nieuwe woorden.
  like: kinderopvang, school, basisschool
  en: preschool
  ar: روضة تمهيدية
  tr: okul öncesi
  uk: дошкільний заклад
  fa: پیش‌دبستانی، آمادگی
  ti: ቅድመ ትምህርቲ

uit je hoofd:
  class: phrase
  forms: uit het hoofd, uit mijn hoofd
  level: A2
  nl: Zo dat je het weet zonder in een boek te kijken.
  example: Leer deze woorden uit je hoofd.
  like: onthouden
  en: by heart
  ar: عن ظهر قلب
  tr: ezbere
  uk: напам'ять
  fa: از بر
  ti: ብቓል, ብሽምደዳ

verleden tijd:
  article: de
  plural: none
  level: A2
  nl: De vorm van een werkwoord voor iets van vroeger, zoals werkte.
  example: Wat is de verleden tijd van lopen?
  like: vroeger
  en: past tense
  ar: الزمن الماضي
  tr: geçmiş zaman
  uk: минулий час
  fa: زمان گذشته
  ti: ሕሉፍ ግዜ

halen (slagen):
  verb: haalt, haalde, heeft gehaald
  forms: haal, haalden
  cues: examen, eindexamen, diploma, rijbewijs, toets, voldoende
  level: A2
  nl: Een examen goed maken, of een diploma krijgen.
  example: Zij wil dit jaar haar diploma halen.
  like: slagen, geslaagd, krijgen
  en: to pass, to obtain
  ar: ينجح في, ينال
  tr: geçmek, almak
  uk: скласти, здобути
  fa: قبول شدن, گرفتن
  ti: ሓለፈ
