# Model-written. No teacher or native speaker has reviewed these words yet.
#
# forms     the other spellings that get the same help
# nl        the explanation, in Dutch at about level A2; the other languages give the word itself
# not_with  answers that the help hints at without naming them: a question with such an option gets no help here

aangifte:
  forms: aangiften, aangiftes
  nl: Je geeft iets officieel door, bijvoorbeeld aan de politie of de Belastingdienst.
  en: official report, declaration
  ar: بلاغ، إقرار رسمي
  tr: resmî bildirim, beyan
  uk: офіційна заява, декларація
  fa: گزارش رسمی، اظهارنامه
  ti: ወግዓዊ ምሕባር

aanvraag:
  forms: aanvragen, aangevraagd
  nl: Je vraagt officieel om iets.
  en: application, to apply
  ar: طلب رسمي
  tr: başvuru
  uk: заявка
  fa: درخواست
  ti: ምልክታ

aanvullende verzekering:
  forms: aanvullende verzekeringen
  nl: Een extra verzekering, voor zorg die niet in het gewone pakket zit.
  en: supplementary insurance
  ar: تأمين تكميلي
  tr: ek sigorta
  uk: додаткове страхування
  fa: بیمهٔ تکمیلی
  ti: ተወሳኺ መድሕን

aansprakelijkheidsverzekering:
  nl: Deze verzekering betaalt als jij iets van een ander kapotmaakt.
  en: liability insurance
  ar: تأمين المسؤولية المدنية
  tr: sorumluluk sigortası
  uk: страхування відповідальності
  fa: بیمهٔ مسئولیت
  ti: መድሕን ተሓታትነት

advies:
  forms: adviezen
  nl: Iemand zegt wat je het best kunt doen.
  en: advice
  ar: نصيحة
  tr: tavsiye
  uk: порада
  fa: مشوره، توصیه
  ti: ምኽሪ

afdeling:
  forms: afdelingen
  nl: Een deel van een bedrijf of een ziekenhuis.
  en: department
  ar: قسم
  tr: bölüm
  uk: відділ
  fa: بخش
  ti: ክፍሊ

afkomst:
  nl: Het land of de familie waar je vandaan komt.
  en: origin, descent
  ar: أصل
  tr: köken
  uk: походження
  fa: اصل و نسب
  ti: መበቆል

afkorting:
  forms: afkortingen
  nl: Een paar letters in plaats van een lang woord.
  en: abbreviation
  ar: اختصار
  tr: kısaltma
  uk: скорочення
  fa: مخفف
  ti: ኣሕጽሮተ ቃል

afspraak:
  forms: afspraken
  nl: Je beslist samen wanneer je komt, of wat je gaat doen.
  en: appointment, agreement
  ar: موعد، اتفاق
  tr: randevu, anlaşma
  uk: призначена зустріч, домовленість
  fa: قرار، وقت ملاقات
  ti: ቆጸራ፣ ስምምዕ

afval:
  nl: Alles wat je weggooit.
  en: waste, rubbish
  ar: نفايات
  tr: çöp, atık
  uk: сміття
  fa: زباله
  ti: ጎሓፍ

ambtenaar:
  forms: ambtenaren
  nl: Iemand die voor de overheid werkt.
  en: civil servant
  ar: موظف حكومي
  tr: memur
  uk: державний службовець
  fa: کارمند دولت
  ti: ሰራሕተኛ መንግስቲ

apotheek:
  forms: apotheken
  nl: Hier haal je de medicijnen die de dokter voorschrijft.
  en: pharmacy
  ar: صيدلية
  tr: eczane
  uk: аптека
  fa: داروخانه، دواخانه
  ti: ፋርማሲ

apparaat:
  forms: apparaten
  nl: Een kleine machine.
  en: device
  ar: جهاز
  tr: cihaz
  uk: прилад
  fa: دستگاه
  ti: መሳርሒ

arbeidscontract:
  forms: arbeidscontracten, arbeidsovereenkomst
  nl: Een papier met de afspraken tussen jou en je baas.
  en: employment contract
  ar: عقد عمل
  tr: iş sözleşmesi
  uk: трудовий договір
  fa: قرارداد کار
  ti: ውዕል ስራሕ

architect:
  forms: architecten
  nl: Iemand die bedenkt en tekent hoe een gebouw wordt.
  en: architect
  ar: مهندس معماري
  tr: mimar
  uk: архітектор
  fa: معمار
  ti: ስነ-ህንጸኛ

bankrekening:
  forms: bankrekeningen
  nl: De plek bij de bank waar jouw geld staat.
  en: bank account
  ar: حساب مصرفي
  tr: banka hesabı
  uk: банківський рахунок
  fa: حساب بانکی
  ti: ሕሳብ ባንክ

basisschool:
  forms: basisscholen
  nl: De eerste school voor kinderen.
  en: primary school
  ar: مدرسة ابتدائية
  tr: ilkokul
  uk: початкова школа
  fa: مکتب ابتدایی، دبستان
  ti: መባእታ ቤት ትምህርቲ

basisverzekering:
  nl: De zorgverzekering die iedereen moet hebben.
  en: basic health insurance
  ar: التأمين الصحي الأساسي
  tr: temel sağlık sigortası
  uk: базове медичне страхування
  fa: بیمهٔ درمانی پایه
  ti: መሰረታዊ መድሕን ጥዕና

bedrag:
  forms: bedragen
  nl: Hoeveel geld het is.
  en: amount of money
  ar: مبلغ
  tr: tutar
  uk: сума
  fa: مبلغ
  ti: መጠን ገንዘብ

bedreigen:
  forms: bedreigt, bedreigd, bedreiging
  nl: Zeggen dat je iemand kwaad gaat doen.
  en: to threaten
  ar: يهدّد
  tr: tehdit etmek
  uk: погрожувати
  fa: تهدید کردن
  ti: ምፍርራሕ

bedrijf:
  forms: bedrijven
  nl: Een zaak die iets maakt of verkoopt.
  en: company
  ar: شركة
  tr: şirket
  uk: компанія
  fa: شرکت
  ti: ትካል

begeleider:
  forms: begeleiders
  nl: Iemand die je een tijd helpt en de weg wijst.
  en: guide, supervisor
  ar: مرشد
  tr: rehber
  uk: наставник
  fa: راهنما
  ti: ኣማኻሪ

begroting:
  forms: begrotingen
  nl: 'Een plan: hoeveel geld komt er binnen en hoeveel gaat eruit?'
  en: budget
  ar: ميزانية
  tr: bütçe
  uk: бюджет
  fa: بودجه
  ti: ባጀት

behandelen:
  forms: behandelt, behandeld, behandeling
  nl: 'Op een bepaalde manier met iemand omgaan. Ook: iemand beter maken.'
  en: to treat
  ar: يعامل، يعالج
  tr: davranmak, tedavi etmek
  uk: поводитися, лікувати
  fa: رفتار کردن، درمان کردن
  ti: ምሓዝ፣ ምሕካም

belasting:
  forms: belastingen, belastinggeld
  nl: Geld dat je aan de overheid moet betalen.
  en: tax
  ar: ضريبة
  tr: vergi
  uk: податок
  fa: مالیات
  ti: ግብሪ

beleefd:
  forms: beleefde
  nl: Netjes en met respect.
  en: polite
  ar: مهذّب
  tr: kibar
  uk: ввічливий
  fa: مؤدب
  ti: ምእዙዝ

beoordelen:
  forms: beoordeelt, beoordeeld
  nl: Zeggen of iets goed genoeg is.
  en: to assess
  ar: يقيّم
  tr: değerlendirmek
  uk: оцінювати
  fa: ارزیابی کردن
  ti: ምግምጋም

bepalen:
  forms: bepaalt
  nl: Zeggen hoe iets moet zijn.
  en: to determine
  ar: يحدّد
  tr: belirlemek
  uk: визначати
  fa: تعیین کردن
  ti: ምውሳን

bericht:
  forms: berichten
  nl: Een korte tekst met informatie.
  en: message
  ar: رسالة
  tr: mesaj
  uk: повідомлення
  fa: پیام
  ti: መልእኽቲ

beroemd:
  forms: beroemde, wereldberoemd, wereldberoemde, beroemdste
  nl: Heel veel mensen kennen het.
  en: famous
  ar: مشهور
  tr: ünlü
  uk: відомий
  fa: مشهور
  ti: ፍሉጥ

beroep:
  forms: beroepen
  nl: Het werk dat je hebt geleerd.
  en: profession
  ar: مهنة
  tr: meslek
  uk: професія
  fa: شغل، حرفه
  ti: ሞያ

beschermen:
  forms: beschermt, beschermd, bescherming
  nl: Zorgen dat iets of iemand veilig is.
  en: to protect
  ar: يحمي
  tr: korumak
  uk: захищати
  fa: محافظت کردن
  ti: ምክልኻል

beslissen:
  forms: beslist, beslissing
  nl: Kiezen wat er gaat gebeuren.
  en: to decide
  ar: يقرّر
  tr: karar vermek
  uk: вирішувати
  fa: تصمیم گرفتن
  ti: ምውሳን

besluit:
  forms: besluiten
  nl: Wat iemand heeft gekozen, na goed nadenken.
  en: decision
  ar: قرار
  tr: karar
  uk: рішення
  fa: تصمیم
  ti: ውሳነ

bestuur:
  nl: De mensen die de leiding hebben.
  en: governing board
  ar: هيئة إدارية
  tr: yönetim
  uk: правління
  fa: هیئت مدیره
  ti: ምምሕዳር

bewaren:
  forms: bewaart, bewaard
  nl: Houden, en niet weggooien.
  en: to keep
  ar: يحتفظ
  tr: saklamak
  uk: зберігати
  fa: نگه داشتن
  ti: ምዕቃብ

bewoner:
  forms: bewoners
  nl: Iemand die ergens woont.
  en: resident
  ar: ساكن
  tr: sakin
  uk: мешканець
  fa: ساکن، باشنده
  ti: ነባሪ

bezwaar:
  forms: bezwaren
  nl: Je laat officieel weten dat je het niet eens bent met een besluit.
  en: objection
  ar: اعتراض
  tr: itiraz
  uk: заперечення, оскарження
  fa: اعتراض
  ti: ተቓውሞ

bibliotheek:
  forms: bibliotheken
  nl: Een plek waar je boeken kunt lenen.
  en: library
  ar: مكتبة عامة
  tr: kütüphane
  uk: бібліотека
  fa: کتابخانه
  ti: ቤተ መጻሕፍቲ

bijnaam:
  forms: bijnamen
  nl: Een extra naam, die niet officieel is.
  en: nickname
  ar: لقب
  tr: lakap
  uk: прізвисько
  fa: لقب
  ti: ሳጓ

bijstand:
  forms: bijstandsuitkering
  nl: Geld van de gemeente als je te weinig hebt om van te leven.
  en: social assistance
  ar: إعانة اجتماعية
  tr: sosyal yardım
  uk: соціальна допомога
  fa: کمک‌هزینهٔ اجتماعی
  ti: ማሕበራዊ ሓገዝ

bijzonder:
  forms: bijzondere
  nl: Anders dan gewoon.
  en: special
  ar: مميّز
  tr: özel
  uk: особливий
  fa: خاص
  ti: ፍሉይ

bijzondere school:
  forms: bijzondere scholen, bijzonder onderwijs
  nl: Een school met een eigen geloof, of een eigen idee over leren.
  en: school with its own faith or method
  ar: مدرسة لها دين أو منهج خاص
  tr: kendi inancı veya yöntemi olan okul
  uk: школа з власною релігією або методикою
  fa: مدرسه با دین یا روش خاص خود
  ti: ናይ ገዛእ ርእሱ እምነት ወይ ኣገባብ ዘለዎ ቤት ትምህርቲ

boerderij:
  forms: boerderijen
  nl: Het huis en het bedrijf van een boer.
  en: farm
  ar: مزرعة
  tr: çiftlik
  uk: ферма
  fa: مزرعه
  ti: ሕርሻ

boete:
  forms: boetes
  nl: Geld dat je als straf moet betalen.
  en: fine, penalty
  ar: غرامة
  tr: para cezası
  uk: штраф
  fa: جریمه
  ti: መቕጻዕቲ ገንዘብ

boodschappen:
  nl: Eten en andere dingen die je koopt voor thuis.
  en: groceries
  ar: مشتريات البيت
  tr: market alışverişi
  uk: покупки
  fa: خرید خانه، سودا
  ti: ኣስቤዛ

borg:
  forms: waarborgsom
  nl: Geld dat je vooraf betaalt, en terugkrijgt als alles in orde is.
  en: deposit
  ar: مبلغ التأمين
  tr: depozito
  uk: застава
  fa: ودیعه، پول ضمانت
  ti: ትሕጃ

broodbeleg:
  forms: beleg
  nl: Wat je op je brood doet.
  en: sandwich topping
  ar: ما يوضع على الخبز
  tr: ekmek üstüne konan yiyecek
  uk: те, що кладуть на хліб
  fa: چیزی که روی نان می‌گذارند
  ti: ኣብ ባኒ ዝግበር መግቢ

bruidspaar:
  nl: Twee mensen op de dag dat ze trouwen.
  en: bride and groom
  ar: العروسان
  tr: gelin ve damat
  uk: молодята
  fa: عروس و داماد
  ti: መርዑት

bruiloft:
  forms: bruiloften
  nl: Het feest van mensen die trouwen.
  en: wedding
  ar: حفل زفاف
  tr: düğün
  uk: весілля
  fa: عروسی
  ti: መርዓ

brutoloon:
  forms: bruto
  nl: Je loon voordat de belasting eraf gaat.
  en: gross pay
  ar: الأجر الإجمالي
  tr: brüt ücret
  uk: зарплата до податків
  fa: معاش ناخالص، حقوق ناخالص
  ti: ደሞዝ ቅድሚ ግብሪ

buitenlands:
  forms: buitenlandse
  nl: Uit een ander land.
  en: foreign
  ar: أجنبي
  tr: yabancı
  uk: іноземний
  fa: خارجی
  ti: ናይ ወጻኢ

buren:
  forms: buurman, buurvrouw
  nl: De mensen die naast je wonen.
  en: neighbours
  ar: جيران
  tr: komşular
  uk: сусіди
  fa: همسایه‌ها
  ti: ጎረባብቲ

cao:
  forms: cao's
  nl: Afspraken over loon en werktijd voor iedereen met hetzelfde soort werk.
  en: collective labour agreement
  ar: اتفاقية عمل جماعية
  tr: toplu iş sözleşmesi
  uk: колективний договір
  fa: قرارداد جمعی کار
  ti: ሓባራዊ ውዕል ስራሕ

collega:
  forms: collega's
  nl: Iemand met wie je samen werkt.
  en: colleague
  ar: زميل
  tr: iş arkadaşı
  uk: колега
  fa: همکار
  ti: መሳርሕቲ

consultatiebureau:
  nl: Hier kijken ze of je baby of peuter goed groeit.
  en: child health clinic
  ar: مركز رعاية الطفل
  tr: çocuk sağlığı merkezi
  uk: дитяча консультація
  fa: مرکز صحت کودک، مرکز بهداشت کودک
  ti: ማእከል ክንክን ህጻናት

contract:
  forms: contracten
  nl: Afspraken op papier, met een handtekening.
  en: contract
  ar: عقد
  tr: sözleşme
  uk: договір
  fa: قرارداد
  ti: ውዕል

controle:
  forms: controles, controleren, controleert
  nl: Kijken of alles goed is.
  en: check
  ar: فحص
  tr: kontrol
  uk: перевірка
  fa: بررسی، معاینه
  ti: ቁጽጽር

cv-ketel:
  nl: Het apparaat dat je huis en je water warm maakt.
  en: central heating boiler
  ar: سخّان التدفئة المركزية
  tr: kombi
  uk: котел опалення
  fa: دیگ مرکزگرمی، پکیج
  ti: መውዓዪ ገዛ

deelnemer:
  forms: deelnemers
  nl: Iemand die meedoet.
  en: participant
  ar: مشارك
  tr: katılımcı
  uk: учасник
  fa: شرکت‌کننده
  ti: ተሳታፊ

dijk:
  forms: dijken
  nl: Een lange, hoge rand van aarde die het water tegenhoudt.
  en: dyke
  ar: سدّ ترابي
  tr: set, bent
  uk: дамба
  fa: بند خاکی
  ti: መኸልከሊ ማይ

diploma:
  forms: diploma's
  nl: Een papier dat laat zien dat je geslaagd bent.
  en: diploma
  ar: شهادة
  tr: diploma
  uk: диплом
  fa: دیپلم، مدرک
  ti: ዲፕሎማ

directie:
  nl: De bazen van een bedrijf of een school.
  en: management
  ar: الإدارة
  tr: yönetim
  uk: дирекція
  fa: مدیریت
  ti: ኣመሓደርቲ

discriminatie:
  forms: discrimineren, discrimineert, gediscrimineerd
  nl: Iemand slechter behandelen om wie hij of zij is.
  en: discrimination
  ar: تمييز
  tr: ayrımcılık
  uk: дискримінація
  fa: تبعیض
  ti: ኣድልዎ

dorp:
  forms: dorpen
  nl: Een plaats die kleiner is dan een stad.
  en: village
  ar: قرية
  tr: köy
  uk: село
  fa: قریه، روستا
  ti: ቁሸት

drogist:
  forms: drogisterij
  nl: Een winkel voor zeep, shampoo en lichte medicijnen.
  en: drugstore
  ar: متجر مستلزمات العناية
  tr: kişisel bakım mağazası
  uk: магазин гігієни та простих ліків
  fa: فروشگاه لوازم بهداشتی
  ti: ድኳን ናውቲ ጽሬት
  not_with: paracetamol, pijnstiller

dwingen:
  forms: dwingt, gedwongen
  nl: Iemand iets laten doen wat hij of zij niet wil.
  en: to force
  ar: يُجبر
  tr: zorlamak
  uk: примушувати
  fa: مجبور کردن
  ti: ምግዳድ

eenzaam:
  forms: eenzame
  nl: Je voelt je alleen.
  en: lonely
  ar: وحيد
  tr: yalnız
  uk: самотній
  fa: تنها
  ti: ብሕትው

eeuw:
  forms: eeuwen
  nl: Honderd jaar.
  en: century
  ar: قرن
  tr: yüzyıl
  uk: століття
  fa: قرن
  ti: ክፍለ ዘመን

eigen bijdrage:
  nl: Het deel van de prijs dat je zelf betaalt.
  en: personal contribution
  ar: مساهمة شخصية
  tr: katkı payı
  uk: власний внесок
  fa: سهم شخصی
  ti: ናይ ብሕቲ ኣበርክቶ

eigen risico:
  nl: Het eerste deel van je zorgkosten in een jaar. Dat betaal je zelf.
  en: insurance excess, deductible
  ar: مبلغ التحمّل الشخصي
  tr: sigorta muafiyet tutarı
  uk: страхова франшиза
  fa: سهم خود بیمه‌شده، فرانشیز
  ti: ባዕልኻ እትኸፍሎ ወጻኢ ሕክምና
  not_with: eigen bijdrage

eigenaar:
  forms: eigenaren, eigenaars
  nl: De persoon van wie iets is.
  en: owner
  ar: مالك
  tr: sahip
  uk: власник
  fa: مالک
  ti: ዋና

eiland:
  forms: eilanden
  nl: Land met aan alle kanten water.
  en: island
  ar: جزيرة
  tr: ada
  uk: острів
  fa: جزیره
  ti: ደሴት

eindexamen:
  forms: eindexamens
  nl: De laatste grote toets van de middelbare school.
  en: final school exam
  ar: الامتحان النهائي
  tr: bitirme sınavı
  uk: випускний іспит
  fa: امتحان نهایی
  ti: ናይ መወዳእታ ፈተና

energie:
  nl: Gas en stroom.
  en: energy
  ar: طاقة
  tr: enerji
  uk: енергія
  fa: انرژی
  ti: ጸዓት

ernstig:
  forms: ernstige
  nl: Heel erg.
  en: serious
  ar: خطير
  tr: ciddi
  uk: серйозний
  fa: جدی، وخیم
  ti: ከቢድ

fabriek:
  forms: fabrieken
  nl: Een groot gebouw waar machines dingen maken.
  en: factory
  ar: مصنع
  tr: fabrika
  uk: фабрика
  fa: کارخانه
  ti: ፋብሪካ

feestdag:
  forms: feestdagen
  nl: Een dag waarop veel mensen iets vieren.
  en: public holiday
  ar: يوم عيد
  tr: bayram günü
  uk: свято
  fa: روز جشن
  ti: በዓል

gebied:
  forms: gebieden
  nl: Een groot stuk van een land.
  en: area
  ar: منطقة
  tr: bölge
  uk: територія
  fa: منطقه
  ti: ከባቢ

geboorte:
  nl: Het moment dat een baby op de wereld komt.
  en: birth
  ar: ولادة
  tr: doğum
  uk: народження
  fa: تولد
  ti: ልደት

gebouw:
  forms: gebouwen
  nl: Iets met muren en een dak.
  en: building
  ar: مبنى
  tr: bina
  uk: будівля
  fa: ساختمان
  ti: ህንጻ

gegevens:
  nl: Informatie, zoals je naam en je adres.
  en: personal data
  ar: بيانات
  tr: veriler
  uk: дані
  fa: اطلاعات، مشخصات
  ti: ሓበሬታ

geloof:
  forms: godsdienst
  nl: Wat je denkt over God.
  en: religion, faith
  ar: دين، عقيدة
  tr: inanç, din
  uk: віра
  fa: دین، عقیده
  ti: እምነት

gemeente:
  forms: gemeenten, gemeentes
  nl: Je stad of dorp, en het bestuur daarvan.
  en: municipality
  ar: بلدية
  tr: belediye
  uk: муніципалітет
  fa: شهرداری، شاروالی
  ti: ምምሕዳር ከተማ

gemeenteraad:
  forms: gemeenteraden
  nl: De gekozen mensen die beslissen over je stad of dorp.
  en: municipal council
  ar: مجلس بلدي
  tr: belediye meclisi
  uk: міська рада
  fa: شورای شهر
  ti: ባይቶ ከተማ

gerecht:
  forms: gerechten, wintergerecht
  nl: Eten dat op een vaste manier is klaargemaakt.
  en: dish, meal
  ar: طبق طعام
  tr: yemek
  uk: страва
  fa: غذا
  ti: ዓይነት መግቢ

geslaagd:
  forms: slagen, slaagt
  nl: Je hebt het examen gehaald.
  en: passed an exam
  ar: ناجح
  tr: sınavı geçmiş
  uk: склав іспит
  fa: قبول‌شده، کامیاب
  ti: ፈተና ዝሓለፈ

gestolen:
  forms: stelen, steelt
  nl: Meegenomen door een dief.
  en: stolen
  ar: مسروق
  tr: çalınmış
  uk: вкрадений
  fa: دزدیده‌شده
  ti: ዝተሰርቀ

gevaar:
  forms: gevaarlijk, gevaarlijke
  nl: Er kan iets ergs gebeuren.
  en: danger
  ar: خطر
  tr: tehlike
  uk: небезпека
  fa: خطر
  ti: ሓደጋ

geweld:
  nl: Iemand pijn doen, bijvoorbeeld door te slaan.
  en: violence
  ar: عنف
  tr: şiddet
  uk: насильство
  fa: خشونت
  ti: ዓመጽ

gezellig:
  forms: gezellige
  nl: Fijn en warm, samen met anderen.
  en: cosy, sociable
  ar: لطيف ومؤنس
  tr: samimi, keyifli
  uk: затишний, душевний
  fa: صمیمی و دلپذیر
  ti: ምዉቕን ባህ ዘብልን

gezin:
  forms: gezinnen
  nl: Ouders met hun kinderen.
  en: family
  ar: أسرة
  tr: aile
  uk: сім’я
  fa: خانواده
  ti: ስድራቤት

giftig:
  forms: giftige
  nl: Je kunt er ziek van worden of van doodgaan.
  en: poisonous
  ar: سامّ
  tr: zehirli
  uk: отруйний
  fa: سمی، زهری
  ti: መርዛም

gracht:
  forms: grachten
  nl: Een smal water in een oude stad.
  en: canal
  ar: قناة مائية
  tr: kanal
  uk: міський канал
  fa: کانال آب
  ti: መትረብ

gratis:
  nl: Het kost niets.
  en: free of charge
  ar: مجاني
  tr: ücretsiz
  uk: безкоштовно
  fa: رایگان
  ti: ብናጻ

grens:
  forms: grenzen
  nl: 'De lijn tussen landen. Ook: tot waar iemand bij jou mag gaan.'
  en: border, limit
  ar: حدود
  tr: sınır
  uk: кордон, межа
  fa: مرز، سرحد
  ti: ዶብ

Grondwet:
  nl: De belangrijkste wet van het land.
  en: constitution
  ar: الدستور
  tr: anayasa
  uk: конституція
  fa: قانون اساسی
  ti: ቅዋም

handel:
  nl: Kopen en verkopen.
  en: trade
  ar: تجارة
  tr: ticaret
  uk: торгівля
  fa: تجارت
  ti: ንግዲ

handicap:
  nl: Iets aan je lichaam of je hoofd waardoor je niet alles kunt.
  en: disability
  ar: إعاقة
  tr: engellilik
  uk: інвалідність
  fa: معلولیت
  ti: ስንክልና

haven:
  forms: havens, havenstad
  nl: Een plek waar schepen stoppen.
  en: port
  ar: ميناء
  tr: liman
  uk: порт
  fa: بندر
  ti: ወደብ

heuvel:
  forms: heuvels
  nl: Een kleine berg.
  en: hill
  ar: تلّة
  tr: tepe
  uk: пагорб
  fa: تپه
  ti: ኩርባ

hoger beroep:
  forms: in beroep
  nl: Je vraagt een hogere rechter om nog eens naar je zaak te kijken.
  en: appeal
  ar: استئناف
  tr: istinaf
  uk: апеляція
  fa: استیناف، تجدیدنظر
  ti: ይግባይ

hoofdstad:
  forms: hoofdsteden
  nl: De belangrijkste stad van een land of een provincie.
  en: capital city
  ar: عاصمة
  tr: başkent
  uk: столиця
  fa: پایتخت، مرکز
  ti: ርእሰ ከተማ

hoortoestel:
  nl: Een klein apparaat waarmee je beter hoort.
  en: hearing aid
  ar: سمّاعة طبية
  tr: işitme cihazı
  uk: слуховий апарат
  fa: سمعک
  ti: መስምዒ መሳርሒ

huidskleur:
  nl: Hoe licht of donker je huid is.
  en: skin colour
  ar: لون البشرة
  tr: ten rengi
  uk: колір шкіри
  fa: رنگ پوست
  ti: ሕብሪ ቆርበት

huisarts:
  forms: huisartsen
  nl: De dokter waar je eerst naartoe gaat als je ziek bent.
  en: GP, family doctor
  ar: طبيب الأسرة
  tr: aile hekimi
  uk: сімейний лікар
  fa: داکتر خانواده، پزشک خانواده
  ti: ሓኪም ስድራቤት

huisartsenpost:
  nl: Hier vind je een dokter in de avond, de nacht en het weekend.
  en: out-of-hours GP service
  ar: عيادة الطبيب المناوب
  tr: nöbetçi aile hekimliği
  uk: черговий пункт сімейних лікарів
  fa: درمانگاه خارج از وقت اداری
  ti: ናይ ለይቲ ክሊኒክ

huishouden:
  forms: huishoudens
  nl: 'Het werk in huis. Ook: de mensen die samen in een huis wonen.'
  en: housework, household
  ar: أعمال المنزل، أهل البيت
  tr: ev işleri, hane
  uk: хатня робота, домогосподарство
  fa: کار خانه، خانوار
  ti: ስራሕ ገዛ፣ ስድራ

huren:
  forms: huurt, gehuurd, huur je, huur jij, huur ik, ik huur
  nl: Betalen om iets van een ander een tijd te gebruiken.
  en: to rent, to hire
  ar: يستأجر
  tr: kiralamak
  uk: орендувати, брати напрокат
  fa: کرایه کردن، اجاره کردن
  ti: ምክራይ

huur:
  nl: Geld dat je elke maand betaalt voor iets van een ander.
  en: rent
  ar: إيجار
  tr: kira
  uk: оренда
  fa: کرایه، اجاره
  ti: ክራይ

huurder:
  forms: huurders
  nl: Iemand die betaalt om in het huis van een ander te wonen.
  en: tenant
  ar: مستأجر
  tr: kiracı
  uk: орендар
  fa: مستأجر، کرایه‌نشین
  ti: ተኻራዪ

huurtoeslag:
  nl: Geld van de overheid dat helpt om je huur te betalen.
  en: rent benefit
  ar: بدل الإيجار
  tr: kira yardımı
  uk: допомога на оренду
  fa: کمک‌هزینهٔ کرایه
  ti: ሓገዝ ክራይ ገዛ

huurwoning:
  forms: huurwoningen, huurhuis, huurhuizen
  nl: Een huis dat niet van jou is, en waarvoor je elke maand betaalt.
  en: rented home
  ar: مسكن مستأجر
  tr: kiralık ev
  uk: орендоване житло
  fa: خانهٔ کرایی، خانهٔ اجاره‌ای
  ti: ናይ ክራይ ገዛ

huwelijk:
  forms: huwelijken
  nl: Twee mensen zijn getrouwd.
  en: marriage
  ar: زواج
  tr: evlilik
  uk: шлюб
  fa: ازدواج
  ti: ሓዳር

hypotheek:
  forms: hypotheken
  nl: Geld dat je leent om een huis te kopen.
  en: mortgage
  ar: قرض عقاري
  tr: konut kredisi
  uk: іпотека
  fa: وام مسکن، قرضهٔ خانه
  ti: ልቓሕ ገዛ

identiteitsbewijs:
  forms: identiteitsbewijzen, ID-bewijs
  nl: Een officiële kaart of een boekje dat laat zien wie je bent.
  en: identity document
  ar: وثيقة هوية
  tr: kimlik belgesi
  uk: посвідчення особи
  fa: کارت هویت
  ti: ወረቐት መንነት

inburgering:
  forms: inburgeren, inburgert
  nl: De taal leren, en leren hoe het leven in Nederland gaat.
  en: civic integration
  ar: الاندماج
  tr: uyum süreci
  uk: громадянська інтеграція
  fa: ادغام در جامعه
  ti: ምውህሃድ

ingrediënt:
  forms: ingrediënten
  nl: Iets wat in het eten gaat als je kookt.
  en: ingredient
  ar: مكوّن
  tr: malzeme
  uk: інгредієнт
  fa: مواد لازم غذا
  ti: ንመግቢ ዘድሊ ነገር

inkomen:
  forms: inkomens, inkomsten
  nl: Het geld dat je elke maand krijgt.
  en: income
  ar: دخل
  tr: gelir
  uk: дохід
  fa: درآمد، عاید
  ti: ኣታዊ

inschrijven:
  forms: ingeschreven, inschrijving
  nl: Je naam op een officiële lijst laten zetten.
  en: to register
  ar: يسجّل
  tr: kayıt olmak
  uk: зареєструватися
  fa: ثبت‌نام کردن
  ti: ምምዝጋብ

inwoner:
  forms: inwoners
  nl: Iemand die in een stad of een land woont.
  en: inhabitant
  ar: أحد السكان
  tr: bir yerde yaşayan kişi
  uk: житель
  fa: باشنده، ساکن
  ti: ነባሪ

jaarafrekening:
  nl: De rekening over een heel jaar. Je betaalt bij, of je krijgt geld terug.
  en: annual bill
  ar: الفاتورة السنوية
  tr: yıllık hesap özeti
  uk: річний розрахунок
  fa: صورت‌حساب سالانه
  ti: ዓመታዊ ሕሳብ

jaarlijks:
  forms: jaarlijkse
  nl: Elk jaar.
  en: yearly
  ar: سنوي
  tr: yıllık
  uk: щорічний
  fa: سالانه
  ti: ዓመታዊ

kabinet:
  nl: Alle ministers en staatssecretarissen samen.
  en: cabinet
  ar: مجلس الوزراء
  tr: kabine
  uk: кабінет міністрів
  fa: کابینه
  ti: ካቢነ

kamperen:
  forms: kampeert
  nl: Op vakantie in een tent of een caravan slapen.
  en: to camp
  ar: يخيّم
  tr: kamp yapmak
  uk: жити в наметі
  fa: چادر زدن، خیمه زدن
  ti: ኣብ ቴንዳ ምሕዳር

kasteel:
  forms: kastelen
  nl: Een groot, oud huis met dikke muren en torens.
  en: castle
  ar: قلعة
  tr: şato, kale
  uk: замок
  fa: قلعه
  ti: ግምቢ

kiesrecht:
  forms: stemrecht
  nl: Je mag meedoen aan verkiezingen.
  en: right to vote
  ar: حق الانتخاب
  tr: seçim hakkı
  uk: виборче право
  fa: حق رأی
  ti: መሰል ምርጫ

kinderbijslag:
  nl: Geld van de overheid voor ouders.
  en: child benefit
  ar: إعانة الأطفال
  tr: çocuk parası
  uk: допомога на дітей
  fa: کمک‌هزینهٔ فرزند
  ti: ሓገዝ ቆልዑ

kinderopvang:
  nl: Een plek waar anderen voor je kind zorgen als jij werkt.
  en: childcare
  ar: حضانة
  tr: kreş
  uk: догляд за дітьми
  fa: کودکستان، مهد کودک
  ti: መውዓሊ ህጻናት

klacht:
  forms: klachten
  nl: 'Je zegt dat iets niet goed is. Bij de dokter: waar je last van hebt.'
  en: complaint, symptom
  ar: شكوى، أعراض
  tr: şikâyet
  uk: скарга
  fa: شکایت
  ti: ጥርዓን

klant:
  forms: klanten
  nl: Iemand die iets koopt.
  en: customer
  ar: زبون
  tr: müşteri
  uk: клієнт
  fa: مشتری
  ti: ዓሚል

kolonie:
  forms: kolonies, koloniën
  nl: Een land waar een ander, ver land de baas is.
  en: colony
  ar: مستعمرة
  tr: sömürge
  uk: колонія
  fa: مستعمره
  ti: ግዝኣት

koophuis:
  forms: koopwoning, koophuizen
  nl: Een huis dat je hebt gekocht.
  en: owner-occupied home
  ar: منزل مملوك
  tr: satın alınmış ev
  uk: власне житло
  fa: خانهٔ شخصی
  ti: ዝተዓደገ ገዛ

kritiek:
  nl: Je zegt wat je niet goed vindt.
  en: criticism
  ar: انتقاد
  tr: eleştiri
  uk: критика
  fa: انتقاد
  ti: ነቐፌታ

kunstenaar:
  forms: kunstenaars
  nl: Iemand die kunst maakt.
  en: artist
  ar: فنان
  tr: sanatçı
  uk: митець
  fa: هنرمند
  ti: ስነ-ጥበበኛ

kust:
  nl: Het land langs de zee.
  en: coast
  ar: ساحل
  tr: kıyı
  uk: узбережжя
  fa: ساحل
  ti: ገምገም ባሕሪ

leeftijd:
  forms: leeftijden
  nl: Hoe oud iemand is.
  en: age
  ar: عمر
  tr: yaş
  uk: вік
  fa: سن
  ti: ዕድመ

leerling:
  forms: leerlingen, scholier, scholieren
  nl: Iemand die op school zit.
  en: pupil
  ar: تلميذ
  tr: öğrenci
  uk: учень
  fa: شاگرد، دانش‌آموز
  ti: ተምሃራይ

leerplicht:
  nl: Kinderen moeten naar school. Dat staat in de wet.
  en: compulsory education
  ar: التعليم الإلزامي
  tr: zorunlu eğitim
  uk: обов’язкове навчання
  fa: تعلیم اجباری
  ti: ግዴታ ትምህርቲ

leger:
  forms: legers
  nl: Alle soldaten van een land.
  en: army
  ar: جيش
  tr: ordu
  uk: армія
  fa: ارتش، اردو
  ti: ሰራዊት

lening:
  forms: leningen
  nl: Geld dat je nu krijgt en later moet terugbetalen.
  en: loan
  ar: قرض
  tr: kredi, borç
  uk: позика
  fa: قرض، وام
  ti: ልቓሕ

loon:
  forms: lonen, salaris, jaarloon
  nl: Het geld dat je krijgt voor je werk.
  en: pay, wages
  ar: أجر
  tr: ücret, maaş
  uk: зарплата
  fa: معاش، دستمزد
  ti: ደሞዝ

loonstrook:
  forms: loonstroken, loonstrookje
  nl: Een papier waarop staat hoeveel je hebt verdiend.
  en: payslip
  ar: قسيمة الراتب
  tr: maaş bordrosu
  uk: розрахунковий лист
  fa: فیش معاش، فیش حقوق
  ti: ወረቐት ደሞዝ

maximaal:
  nl: Niet meer dan dit.
  en: at most
  ar: كحدّ أقصى
  tr: en fazla
  uk: щонайбільше
  fa: حداکثر
  ti: እንተበዝሐ

medicijn:
  forms: medicijnen
  nl: Een pil of een drankje om beter te worden.
  en: medicine
  ar: دواء
  tr: ilaç
  uk: ліки
  fa: دوا، دارو
  ti: መድሃኒት

meerderheid:
  nl: Meer dan de helft.
  en: majority
  ar: أغلبية
  tr: çoğunluk
  uk: більшість
  fa: اکثریت
  ti: እቲ ዝበዝሐ ክፋል

meestal:
  nl: Bijna altijd.
  en: usually
  ar: عادةً
  tr: genellikle
  uk: зазвичай
  fa: معمولاً
  ti: መብዛሕትኡ ግዜ

melden:
  forms: meldt, meld, melding, gemeld
  nl: Iets laten weten aan wie het moet weten.
  en: to report
  ar: يبلّغ
  tr: bildirmek
  uk: повідомляти
  fa: اطلاع دادن
  ti: ምሕባር

meldkamer:
  nl: De mensen die opnemen als je het alarmnummer belt.
  en: emergency call centre
  ar: مركز اتصالات الطوارئ
  tr: acil çağrı merkezi
  uk: диспетчерська екстрених служб
  fa: مرکز تماس اضطراری
  ti: ማእከል ህጹጽ ጻውዒት

meubel:
  forms: meubels, meubelen
  nl: Tafels, stoelen en kasten.
  en: furniture
  ar: أثاث
  tr: mobilya
  uk: меблі
  fa: اثاث خانه
  ti: ኣቑሑ ገዛ

middelbare school:
  forms: middelbare scholen
  nl: De school na de basisschool.
  en: secondary school
  ar: مدرسة ثانوية
  tr: ortaöğretim okulu
  uk: середня школа
  fa: لیسه، دبیرستان
  ti: ካልኣይ ደረጃ ቤት ትምህርቲ

middeleeuwen:
  nl: De tijd van ridders en kastelen, lang geleden.
  en: Middle Ages
  ar: العصور الوسطى
  tr: Orta Çağ
  uk: Середньовіччя
  fa: قرون وسطی
  ti: ማእከላይ ዘመን

minimumloon:
  nl: Het laagste loon dat de wet goed vindt.
  en: minimum wage
  ar: الحد الأدنى للأجور
  tr: asgari ücret
  uk: мінімальна зарплата
  fa: حداقل دستمزد
  ti: ዝተሓተ ደሞዝ

minister:
  forms: ministers
  nl: Iemand die in de regering over één onderwerp gaat.
  en: minister
  ar: وزير
  tr: bakan
  uk: міністр
  fa: وزیر
  ti: ሚኒስተር

minstens:
  forms: minimaal
  nl: Niet minder dan dit.
  en: at least
  ar: على الأقل
  tr: en az
  uk: щонайменше
  fa: حداقل
  ti: እንተወሓደ

misdrijf:
  forms: misdrijven
  nl: Iets ergs dat van de wet niet mag.
  en: crime
  ar: جريمة
  tr: suç
  uk: злочин
  fa: جرم
  ti: ገበን

molen:
  forms: molens
  nl: Een gebouw met wieken die draaien in de wind.
  en: windmill
  ar: طاحونة هواء
  tr: yel değirmeni
  uk: вітряк
  fa: آسیاب بادی
  ti: መጥሓን ንፋስ

monument:
  forms: monumenten
  nl: Een beeld of een gebouw dat aan vroeger laat denken.
  en: monument
  ar: نصب تذكاري
  tr: anıt
  uk: пам’ятник
  fa: بنای یادبود
  ti: ሓወልቲ

naturalisatie:
  nl: Je wordt officieel Nederlander.
  en: naturalisation
  ar: التجنّس
  tr: vatandaşlığa geçiş
  uk: натуралізація
  fa: گرفتن تابعیت
  ti: ዜግነት ምርካብ

niveau:
  forms: niveaus
  nl: Hoe makkelijk of moeilijk iets is.
  en: level
  ar: مستوى
  tr: seviye
  uk: рівень
  fa: سطح
  ti: ደረጃ

officieel:
  forms: officiële
  nl: Echt, volgens de regels.
  en: official
  ar: رسمي
  tr: resmî
  uk: офіційний
  fa: رسمی
  ti: ወግዓዊ

onafhankelijk:
  forms: onafhankelijke, onafhankelijkheid
  nl: Niemand anders is de baas over je.
  en: independent
  ar: مستقل
  tr: bağımsız
  uk: незалежний
  fa: مستقل
  ti: ናጻ

onderhandelen:
  forms: onderhandelt
  nl: Praten tot je het samen eens bent.
  en: to negotiate
  ar: يتفاوض
  tr: pazarlık etmek
  uk: вести переговори
  fa: مذاکره کردن
  ti: ምዝታይ

onderhouden:
  forms: onderhoudt, onderhoud
  nl: Zorgen dat iets goed blijft.
  en: to maintain
  ar: يصون
  tr: bakımını yapmak
  uk: підтримувати в належному стані
  fa: نگهداری کردن
  ti: ምክንኻን

onderwijs:
  nl: Les geven en les krijgen.
  en: education
  ar: تعليم
  tr: eğitim
  uk: освіта
  fa: آموزش، تعلیم
  ti: ትምህርቲ

onderzoeken:
  forms: onderzoekt, onderzoek, onderzocht
  nl: Heel goed kijken hoe iets zit.
  en: to examine, to investigate
  ar: يفحص، يحقّق
  tr: incelemek
  uk: досліджувати
  fa: بررسی کردن
  ti: ምምርማር

ongeluk:
  forms: ongelukken
  nl: Er gebeurt opeens iets ergs, zonder dat iemand het wil.
  en: accident
  ar: حادث
  tr: kaza
  uk: нещасний випадок
  fa: حادثه
  ti: ሓደጋ

ongeveer:
  nl: Niet precies.
  en: approximately
  ar: تقريبًا
  tr: yaklaşık
  uk: приблизно
  fa: تقریباً
  ti: ኣስታት

ontmoeten:
  forms: ontmoet
  nl: Iemand zien en spreken.
  en: to meet
  ar: يلتقي
  tr: buluşmak, tanışmak
  uk: зустрічати
  fa: ملاقات کردن
  ti: ምርኻብ

ontslag:
  forms: ontslagen, ontslaan
  nl: Je baan stopt.
  en: dismissal
  ar: فصل من العمل
  tr: işten çıkarma
  uk: звільнення
  fa: اخراج از کار
  ti: ካብ ስራሕ ምስንባት

ontwikkelen:
  forms: ontwikkelden, ontwikkelt, ontwikkeld
  nl: 'Iets nieuws bedenken en maken. Ook: groeien.'
  en: to develop
  ar: يطوّر
  tr: geliştirmek
  uk: розробляти
  fa: توسعه دادن
  ti: ምምዕባል

oorlog:
  forms: oorlogen, wereldoorlog
  nl: Landen vechten met elkaar.
  en: war
  ar: حرب
  tr: savaş
  uk: війна
  fa: جنگ
  ti: ኲናት

opleiding:
  forms: opleidingen
  nl: Lessen waarmee je een vak leert.
  en: course of study
  ar: دراسة، تدريب
  tr: öğrenim
  uk: навчання за фахом
  fa: دورهٔ تحصیلی
  ti: ስልጠና

opvoeding:
  forms: opvoeden
  nl: Voor een kind zorgen en het leren wat goed is.
  en: upbringing
  ar: تربية
  tr: çocuk yetiştirme
  uk: виховання
  fa: تربیت
  ti: ኣተዓባብያ

organisatie:
  forms: organisaties
  nl: Een groep mensen die samen aan één taak werkt.
  en: organisation
  ar: منظمة، مؤسسة
  tr: kuruluş
  uk: організація
  fa: سازمان
  ti: ትካል፣ ውድብ

ouderbijdrage:
  nl: Geld dat de school aan ouders vraagt voor extra dingen.
  en: parental contribution
  ar: مساهمة الوالدين
  tr: veli katkı payı
  uk: батьківський внесок
  fa: سهم والدین
  ti: ኣበርክቶ ወለዲ
  not_with: vrijwillig, mee, verplicht

overheid:
  forms: overheden
  nl: Iedereen die het land, de provincie of de gemeente bestuurt.
  en: government, the authorities
  ar: الحكومة، السلطات
  tr: devlet
  uk: органи влади
  fa: دولت
  ti: መንግስቲ

overleden:
  forms: overlijden, overlijdt
  nl: Dood.
  en: deceased
  ar: متوفّى
  tr: vefat etmiş
  uk: померлий
  fa: فوت‌شده
  ti: ዝሞተ
  not_with: gestorven, rouwkaart

overstappen:
  forms: overgestapt
  nl: Naar een ander gaan, bijvoorbeeld een andere trein of een ander bedrijf.
  en: to switch, to change
  ar: ينتقل، يبدّل
  tr: geçiş yapmak, aktarma yapmak
  uk: переходити, пересідати
  fa: عوض کردن
  ti: ምቕያር

parlement:
  nl: De gekozen mensen die over de wetten van het land beslissen.
  en: parliament
  ar: برلمان
  tr: parlamento
  uk: парламент
  fa: پارلمان
  ti: ባይቶ

partij:
  forms: partijen
  nl: Een groep mensen met dezelfde ideeën over de politiek.
  en: political party
  ar: حزب
  tr: parti
  uk: партія
  fa: حزب
  ti: ሰልፊ

patiënt:
  forms: patiënten
  nl: Iemand die hulp krijgt van een dokter.
  en: patient
  ar: مريض
  tr: hasta
  uk: пацієнт
  fa: مریض، بیمار
  ti: ሕሙም

pensioen:
  forms: pensioenen
  nl: Geld voor als je oud bent en niet meer werkt.
  en: pension
  ar: معاش التقاعد
  tr: emekli maaşı
  uk: пенсія
  fa: تقاعد، بازنشستگی
  ti: ጡረታ

per ongeluk:
  nl: Zonder dat je het wilt.
  en: by accident
  ar: عن غير قصد
  tr: yanlışlıkla
  uk: випадково
  fa: ناخواسته
  ti: ብጌጋ

personeel:
  nl: De mensen die ergens werken.
  en: staff
  ar: الموظفون
  tr: personel
  uk: персонал
  fa: کارکنان
  ti: ሰራሕተኛታት

pesten:
  forms: gepest
  nl: Steeds weer gemeen doen tegen iemand.
  en: to bully
  ar: يتنمّر
  tr: zorbalık yapmak
  uk: цькувати
  fa: آزار دادن
  ti: ምግፋዕ፣ ምልጋጽ

peuter:
  forms: peuters
  nl: Een klein kind dat al loopt, maar nog niet naar school gaat.
  en: toddler
  ar: طفل صغير
  tr: küçük çocuk
  uk: малюк
  fa: کودک نوپا
  ti: ንእሽቶ ቆልዓ

platteland:
  nl: Het land buiten de steden.
  en: countryside
  ar: الريف
  tr: kırsal
  uk: сільська місцевість
  fa: دهات، روستا
  ti: ገጠር

polder:
  forms: polders
  nl: Laag land dat vroeger water was.
  en: polder, reclaimed land
  ar: أرض مستصلحة من البحر
  tr: sudan kazanılmış arazi
  uk: польдер, осушена земля
  fa: زمین خشک‌شده از آب
  ti: ካብ ማይ ዝተረኽበ መሬት

premie:
  forms: premies
  nl: Het geld dat je elke maand voor een verzekering betaalt.
  en: insurance premium
  ar: قسط التأمين
  tr: prim
  uk: страховий внесок
  fa: حق بیمه
  ti: ክፍሊት መድሕን

pretpark:
  forms: pretparken
  nl: Een park met achtbanen en andere leuke dingen.
  en: theme park
  ar: مدينة ملاهٍ
  tr: eğlence parkı
  uk: парк розваг
  fa: شهربازی، پارک تفریحی
  ti: መዘናግዒ ፓርክ

provincie:
  forms: provincies
  nl: Een groot deel van Nederland, met een eigen bestuur.
  en: province
  ar: مقاطعة
  tr: il, eyalet
  uk: провінція
  fa: ولایت، استان
  ti: ዞባ

psychisch:
  forms: psychische
  nl: Het gaat over je gevoel en je gedachten.
  en: mental
  ar: نفسي
  tr: ruhsal
  uk: психічний
  fa: روانی
  ti: ስነ-ኣእምሮኣዊ

recept:
  forms: recepten
  nl: 'Een briefje van de dokter voor een medicijn. Ook: hoe je iets kookt.'
  en: prescription, recipe
  ar: وصفة
  tr: reçete, tarif
  uk: рецепт
  fa: نسخه، دستور پخت
  ti: ትእዛዝ መድሃኒት፣ ኣሰራርሓ መግቢ

recht:
  forms: rechten
  nl: Iets wat je van de wet mag doen of moet krijgen.
  en: right, entitlement
  ar: حقّ
  tr: hak
  uk: право
  fa: حق
  ti: መሰል

rechtbank:
  forms: rechtbanken
  nl: De plek waar rechters werken.
  en: court
  ar: محكمة
  tr: mahkeme
  uk: суд
  fa: محکمه، دادگاه
  ti: ቤት ፍርዲ

rechter:
  forms: rechters
  nl: Iemand die met de wet beslist wie gelijk heeft of straf krijgt.
  en: judge
  ar: قاضٍ
  tr: hâkim
  uk: суддя
  fa: قاضی
  ti: ዳኛ

rechtszaak:
  forms: rechtszaken
  nl: Een ruzie of een misdrijf waarover de rechter beslist.
  en: court case
  ar: قضية
  tr: dava
  uk: судова справа
  fa: دعوای حقوقی
  ti: ጉዳይ ቤት ፍርዲ

regelen:
  forms: regelt, geregeld
  nl: Zorgen dat iets in orde komt.
  en: to arrange
  ar: يرتّب
  tr: ayarlamak
  uk: організовувати
  fa: ترتیب دادن
  ti: ምስራዕ

regering:
  forms: regeringen, regeren
  nl: De mensen die het land leiden.
  en: government
  ar: الحكومة
  tr: hükûmet
  uk: уряд
  fa: حکومت
  ti: መንግስቲ

regio:
  forms: regio's, streek, streken
  nl: Een deel van het land.
  en: region
  ar: إقليم
  tr: yöre
  uk: регіон
  fa: ناحیه
  ti: ከባቢ

rekening:
  forms: rekeningen
  nl: 'Een papier waarop staat wat je moet betalen. Ook: je geld bij de bank.'
  en: bill, account
  ar: فاتورة، حساب
  tr: fatura, hesap
  uk: рахунок
  fa: صورت‌حساب، حساب
  ti: ሕሳብ

reparatie:
  forms: reparaties, repareren
  nl: Iets wat kapot is weer heel maken.
  en: repair
  ar: إصلاح
  tr: tamir
  uk: ремонт
  fa: ترمیم، تعمیر
  ti: ጽገና

rijbewijs:
  forms: rijbewijzen
  nl: De kaart die je nodig hebt om auto te rijden.
  en: driving licence
  ar: رخصة قيادة
  tr: ehliyet
  uk: посвідчення водія
  fa: جواز رانندگی، گواهینامه
  ti: ፍቓድ ምዝዋር

rijmpje:
  forms: rijmpjes
  nl: Een kort gedicht.
  en: rhyme
  ar: أنشودة مقفّاة
  tr: tekerleme
  uk: віршик
  fa: شعر کوتاه
  ti: ሓጺር ግጥሚ

rivier:
  forms: rivieren
  nl: Breed water dat naar de zee stroomt.
  en: river
  ar: نهر
  tr: nehir
  uk: річка
  fa: رودخانه
  ti: ሩባ

rouwkaart:
  forms: rouwkaarten
  nl: Een kaart met het bericht dat iemand dood is.
  en: death announcement card
  ar: بطاقة نعي
  tr: vefat duyurusu
  uk: повідомлення про смерть
  fa: کارت اعلان وفات
  ti: ካርድ መርድእ
  not_with: overleden, gestorven, begrafenis

samenwonen:
  forms: samenwoont
  nl: Met je partner in één huis leven.
  en: to live together
  ar: يعيش مع شريك
  tr: birlikte yaşamak
  uk: жити разом
  fa: با هم زندگی کردن
  ti: ብሓባር ምንባር

schaats:
  nl: Een schoen met een ijzer eronder, voor op het ijs.
  en: ice skate
  ar: حذاء التزلج على الجليد
  tr: paten
  uk: ковзан
  fa: کفش اسکیت روی یخ
  ti: ጫማ ምንሽርታት በረድ

schaatsen:
  forms: schaatst, schaatstocht
  nl: Over ijs glijden op ijzers onder je voeten.
  en: ice skating
  ar: التزلج على الجليد
  tr: buz pateni
  uk: катання на ковзанах
  fa: اسکیت روی یخ
  ti: ኣብ በረድ ምንሽርታት

schade:
  nl: Wat er kapot is, en wat dat kost.
  en: damage
  ar: ضرر
  tr: hasar
  uk: шкода, збитки
  fa: خسارت
  ti: ጉድኣት

scheiden:
  forms: scheidt, gescheiden, scheiding
  nl: Uit elkaar halen, of uit elkaar gaan.
  en: to separate, to divorce
  ar: يفصل، يطلّق
  tr: ayırmak, boşanmak
  uk: розділяти, розлучатися
  fa: جدا کردن، طلاق گرفتن
  ti: ምፍላይ፣ ምፍታሕ

schilder:
  forms: schilders
  nl: Iemand die met verf werkt.
  en: painter
  ar: رسّام
  tr: ressam
  uk: художник
  fa: نقاش
  ti: ሰኣላይ

schilderij:
  forms: schilderijen
  nl: Kunst van verf, voor aan de muur.
  en: painting
  ar: لوحة
  tr: tablo
  uk: картина
  fa: تابلوی نقاشی
  ti: ስእሊ

schimmel:
  nl: Zwarte of groene vlekken die vanzelf groeien.
  en: mould
  ar: عفن
  tr: küf
  uk: пліснява
  fa: پوپنک، کپک
  ti: ሻጋታ

schooladvies:
  nl: De basisschool zegt welke middelbare school bij je kind past.
  en: school recommendation
  ar: توصية المدرسة
  tr: okul tavsiyesi
  uk: рекомендація школи
  fa: توصیهٔ مکتب، توصیهٔ مدرسه
  ti: ምኽሪ ቤት ትምህርቲ

schuldig:
  nl: Je hebt iets gedaan wat niet mag.
  en: guilty
  ar: مذنب
  tr: suçlu
  uk: винний
  fa: مجرم، گناهکار
  ti: ገበነኛ

sector:
  forms: sectoren
  nl: Alle bedrijven met hetzelfde soort werk.
  en: sector
  ar: قطاع
  tr: sektör
  uk: галузь
  fa: بخش، سکتور
  ti: ጽላት

seizoen:
  forms: seizoenen
  nl: Een deel van het jaar met zijn eigen weer.
  en: season
  ar: فصل من السنة
  tr: mevsim
  uk: пора року
  fa: فصل
  ti: ወቕቲ

slavernij:
  nl: Mensen zijn het bezit van een ander, en moeten werken zonder loon.
  en: slavery
  ar: عبودية
  tr: kölelik
  uk: рабство
  fa: بردگی
  ti: ባርነት

snelweg:
  forms: snelwegen
  nl: Een brede weg waar auto's hard rijden.
  en: motorway
  ar: طريق سريع
  tr: otoyol
  uk: автомагістраль
  fa: شاهراه، بزرگراه
  ti: ቅልጡፍ ጽርግያ

sociale huurwoning:
  forms: sociale huurwoningen
  nl: Een goedkoop huis voor mensen met een laag inkomen.
  en: social housing
  ar: سكن اجتماعي
  tr: sosyal konut
  uk: соціальне житло
  fa: مسکن اجتماعی
  ti: ማሕበራዊ ገዛ

solliciteren:
  forms: solliciteert, sollicitatie, gesolliciteerd
  nl: Laten weten dat je een baan wilt hebben.
  en: to apply for a job
  ar: يتقدّم لوظيفة
  tr: işe başvurmak
  uk: подаватися на роботу
  fa: درخواست کار دادن
  ti: ንስራሕ ምምልካት

sollicitant:
  forms: sollicitanten
  nl: Iemand die vraagt om een baan.
  en: job applicant
  ar: متقدّم لوظيفة
  tr: iş başvurusu yapan kişi
  uk: кандидат на посаду
  fa: متقاضی کار
  ti: ኣመልካቲ ስራሕ

somber:
  forms: sombere
  nl: Verdrietig, en zonder zin in dingen.
  en: gloomy, low
  ar: مكتئب
  tr: karamsar
  uk: пригнічений
  fa: افسرده
  ti: ሕዙን

sparen:
  forms: spaart, gespaard
  nl: Iets bewaren voor later, vaak geld.
  en: to save up
  ar: يدّخر
  tr: biriktirmek
  uk: заощаджувати
  fa: پس‌انداز کردن
  ti: ምውህላል

specialist:
  forms: specialisten
  nl: Een dokter die alles weet van één soort ziekte.
  en: medical specialist
  ar: طبيب مختص
  tr: uzman doktor
  uk: лікар-спеціаліст
  fa: داکتر متخصص، پزشک متخصص
  ti: ክኢላ ሓኪም

spoed:
  nl: Het kan niet wachten.
  en: urgency
  ar: حالة عاجلة
  tr: acil durum
  uk: терміновість
  fa: عاجل، اورژانس
  ti: ህጹጽ

sprookje:
  forms: sprookjes
  nl: Een oud verhaal met heksen, reuzen of prinsessen.
  en: fairy tale
  ar: حكاية خرافية
  tr: masal
  uk: казка
  fa: افسانه
  ti: ጽውጽዋይ

spullen:
  nl: Dingen die je hebt.
  en: belongings
  ar: أغراض
  tr: eşyalar
  uk: речі
  fa: وسایل
  ti: ኣቑሑ

staatshoofd:
  nl: De hoogste persoon van een land.
  en: head of state
  ar: رئيس الدولة
  tr: devlet başkanı
  uk: глава держави
  fa: رئیس کشور
  ti: መራሒ ሃገር
  not_with: koning, koningin, president

startkwalificatie:
  nl: Een diploma dat hoog genoeg is om werk te vinden.
  en: basic qualification
  ar: المؤهل الأساسي
  tr: temel yeterlilik
  uk: базова кваліфікація
  fa: مدرک پایه
  ti: መሰረታዊ ብቕዓት

stemmen:
  forms: stemt, gestemd
  nl: Je keuze geven bij een verkiezing, of over een plan.
  en: to vote
  ar: يصوّت
  tr: oy vermek
  uk: голосувати
  fa: رأی دادن
  ti: ድምጺ ምሃብ

stempas:
  forms: stempassen
  nl: De kaart die je thuis krijgt om te mogen stemmen.
  en: voting card
  ar: بطاقة الاقتراع
  tr: seçmen kartı
  uk: запрошення на вибори
  fa: کارت رأی‌دهی
  ti: ካርድ ምርጫ

storing:
  forms: storingen
  nl: Iets werkt opeens niet meer.
  en: fault, outage
  ar: عطل
  tr: arıza
  uk: несправність
  fa: خرابی، قطعی
  ti: ብልሽት

strafbaar:
  forms: strafbare
  nl: Het mag niet van de wet. Je kunt er straf voor krijgen.
  en: punishable
  ar: يعاقب عليه القانون
  tr: suç sayılan
  uk: караний законом
  fa: قابل مجازات
  ti: ዘቕጽዕ

stroom:
  nl: Elektriciteit.
  en: electricity
  ar: كهرباء
  tr: elektrik
  uk: електрика
  fa: برق
  ti: ኤለክትሪክ

studiefinanciering:
  nl: Geld van de overheid voor studenten.
  en: student finance
  ar: تمويل الدراسة
  tr: öğrenim desteği
  uk: фінансування навчання
  fa: کمک‌هزینهٔ تحصیلی
  ti: ምወላ ትምህርቲ

symbool:
  forms: symbolen
  nl: Een teken of een plaatje dat bij iets hoort.
  en: symbol
  ar: رمز
  tr: simge
  uk: символ
  fa: نماد
  ti: ምልክት

tandarts:
  forms: tandartsen
  nl: De dokter voor je tanden.
  en: dentist
  ar: طبيب أسنان
  tr: diş hekimi
  uk: стоматолог
  fa: داکتر دندان، دندان‌پزشک
  ti: ሓኪም ስኒ

toeslag:
  forms: toeslagen
  nl: Extra geld van de overheid als je weinig verdient.
  en: benefit, allowance
  ar: بدل، إعانة
  tr: ödenek
  uk: державна доплата
  fa: کمک‌هزینه
  ti: ተወሳኺ ሓገዝ

toestemming:
  nl: Iemand zegt dat het mag.
  en: permission
  ar: إذن
  tr: izin
  uk: дозвіл
  fa: اجازه
  ti: ፍቓድ

traditie:
  forms: tradities
  nl: Iets wat mensen al heel lang op dezelfde manier doen.
  en: tradition
  ar: تقليد
  tr: gelenek
  uk: традиція
  fa: رسم، سنت
  ti: ልምዲ

trappenhuis:
  nl: De ruimte met de trap in een flat.
  en: stairwell
  ar: بيت الدرج
  tr: merdiven boşluğu
  uk: сходова клітка
  fa: راه‌پله، راه‌زینه
  ti: ቦታ መደያይቦ

trouwen:
  forms: trouwt, getrouwd, getrouwde
  nl: Officieel elkaars partner worden.
  en: to marry
  ar: يتزوّج
  tr: evlenmek
  uk: одружуватися
  fa: ازدواج کردن
  ti: ምምርዓው

uitkering:
  forms: uitkeringen
  nl: Geld van de overheid als je geen werk hebt of niet kunt werken.
  en: benefit payment
  ar: إعانة مالية
  tr: işsizlik veya sosyal yardım ödeneği
  uk: соціальна виплата
  fa: کمک مالی دولت
  ti: ደገፍ ገንዘብ

uitnodigen:
  forms: uitgenodigd, uitnodiging
  nl: Vragen of iemand wil komen.
  en: to invite
  ar: يدعو
  tr: davet etmek
  uk: запрошувати
  fa: دعوت کردن
  ti: ምዕዳም

uitspraak:
  forms: uitspraken
  nl: 'Wat de rechter beslist. Ook: wat iemand zegt.'
  en: ruling, statement
  ar: حكم، قول
  tr: karar, söz
  uk: рішення суду, вислів
  fa: حکم، گفته
  ti: ፍርዲ፣ ኣበሃህላ

uitvoeren:
  forms: uitgevoerd
  nl: Doen wat er is afgesproken.
  en: to carry out
  ar: ينفّذ
  tr: uygulamak
  uk: виконувати
  fa: اجرا کردن
  ti: ምትግባር

universiteit:
  forms: universiteiten
  nl: De hoogste school, waar ze ook onderzoek doen.
  en: university
  ar: جامعة
  tr: üniversite
  uk: університет
  fa: دانشگاه، پوهنتون
  ti: ዩኒቨርሲቲ

vaccinatie:
  forms: vaccinaties
  nl: Een prik die je beschermt tegen een ziekte.
  en: vaccination
  ar: تطعيم
  tr: aşı
  uk: щеплення
  fa: واکسین، واکسن
  ti: ክታበት

vakantiegeld:
  nl: Extra loon dat je elk jaar krijgt.
  en: holiday pay
  ar: بدل الإجازة
  tr: tatil parası
  uk: відпускні
  fa: پول رخصتی، پول تعطیلات
  ti: ገንዘብ ዕረፍቲ

vakbond:
  forms: vakbonden
  nl: Een vereniging die opkomt voor mensen die werken.
  en: trade union
  ar: نقابة
  tr: sendika
  uk: профспілка
  fa: اتحادیهٔ کارگری
  ti: ማሕበር ሰራሕተኛታት

veiling:
  forms: veilingen
  nl: Een verkoop waarbij kopers tegen elkaar bieden.
  en: auction
  ar: مزاد
  tr: açık artırma
  uk: аукціон
  fa: مزایده، لیلام
  ti: ሓራጅ

verantwoordelijk:
  forms: verantwoordelijke
  nl: Jij moet zorgen dat het goed gaat.
  en: responsible
  ar: مسؤول
  tr: sorumlu
  uk: відповідальний
  fa: مسئول
  ti: ሓላፍነት ዘለዎ

verbieden:
  forms: verbiedt, verboden
  nl: Zeggen dat iets niet mag.
  en: to forbid
  ar: يمنع
  tr: yasaklamak
  uk: забороняти
  fa: منع کردن
  ti: ምኽልካል

verbinden:
  forms: verbindt, verbonden
  nl: 'Aan elkaar vastmaken. Ook: een weg zijn tussen twee plaatsen.'
  en: to connect
  ar: يربط
  tr: bağlamak
  uk: з’єднувати
  fa: وصل کردن
  ti: ምትእስሳር

verblijfsvergunning:
  forms: verblijfsvergunningen
  nl: Het bewijs dat je in Nederland mag wonen.
  en: residence permit
  ar: تصريح إقامة
  tr: oturma izni
  uk: дозвіл на проживання
  fa: اجازهٔ اقامت
  ti: መንበሪ ፍቓድ

verdienen:
  forms: verdient, verdien, verdiende, verdiend
  nl: Geld krijgen voor je werk.
  en: to earn
  ar: يكسب
  tr: kazanmak
  uk: заробляти
  fa: درآمد داشتن
  ti: ኣታዊ ምርካብ

verdieping:
  forms: verdiepingen
  nl: Een laag van een gebouw.
  en: floor, storey
  ar: طابق
  tr: kat
  uk: поверх
  fa: طبقه، منزل
  ti: ደርቢ

vereniging:
  forms: verenigingen, sportvereniging
  nl: Een club met leden.
  en: club, association
  ar: نادٍ، جمعية
  tr: dernek, kulüp
  uk: клуб, об’єднання
  fa: انجمن
  ti: ማሕበር

vergadering:
  forms: vergaderingen
  nl: Mensen komen bij elkaar om over het werk te praten.
  en: meeting
  ar: اجتماع
  tr: toplantı
  uk: нарада
  fa: جلسه
  ti: ኣኼባ

vergunning:
  forms: vergunningen
  nl: Een officieel papier waarop staat dat iets mag.
  en: permit
  ar: ترخيص
  tr: ruhsat
  uk: офіційний дозвіл
  fa: جواز
  ti: ፍቓድ

verhogen:
  forms: verhoogt, verhoogd
  nl: Hoger maken.
  en: to raise
  ar: يرفع
  tr: artırmak
  uk: підвищувати
  fa: بالا بردن
  ti: ምውሳኽ

verhuizen:
  forms: verhuist, verhuis, verhuisd, verhuisden, verhuizing
  nl: 'In een ander huis gaan wonen. Ook: naar een andere plek gaan.'
  en: to move house
  ar: ينتقل إلى مسكن آخر
  tr: taşınmak
  uk: переїжджати
  fa: کوچ کردن، اسباب‌کشی
  ti: ገዛ ምቕያር

verhuurder:
  forms: verhuurders, huisbaas
  nl: Aan deze persoon of dit bedrijf betaal je de huur.
  en: landlord
  ar: المؤجّر
  tr: ev sahibi
  uk: орендодавець
  fa: صاحب‌خانه
  ti: ኣካራዪ

verkiezing:
  forms: verkiezingen
  nl: De mensen kiezen wie hen gaat besturen.
  en: election
  ar: انتخابات
  tr: seçim
  uk: вибори
  fa: انتخابات
  ti: ምርጫ

verlengen:
  forms: verlengt, verlengd
  nl: Zorgen dat iets langer duurt.
  en: to extend, to renew
  ar: يمدّد
  tr: uzatmak
  uk: продовжувати
  fa: تمدید کردن
  ti: ምንዋሕ

verloskundige:
  forms: verloskundigen
  nl: Iemand die helpt als je zwanger bent en als de baby komt.
  en: midwife
  ar: قابلة
  tr: ebe
  uk: акушерка
  fa: قابله، ماما
  ti: መሕረሲት

vermoorden:
  forms: vermoordden, vermoord
  nl: Iemand expres doodmaken.
  en: to murder
  ar: يقتل
  tr: öldürmek
  uk: вбивати
  fa: به قتل رساندن
  ti: ምቕታል

verplicht:
  forms: verplichte
  nl: Het moet.
  en: compulsory
  ar: إلزامي
  tr: zorunlu
  uk: обов’язковий
  fa: اجباری
  ti: ግዴታ

vertalen:
  forms: vertaalt, vertaald
  nl: Hetzelfde zeggen in een andere taal.
  en: to translate
  ar: يترجم
  tr: çevirmek
  uk: перекладати
  fa: ترجمه کردن
  ti: ምትርጓም

vervoermiddel:
  forms: vervoermiddelen
  nl: Iets waarmee je reist.
  en: means of transport
  ar: وسيلة نقل
  tr: ulaşım aracı
  uk: транспортний засіб
  fa: وسیلهٔ نقلیه
  ti: መጓዓዝያ

verwachten:
  forms: verwacht
  nl: Denken dat iets gaat gebeuren, of dat iemand komt.
  en: to expect
  ar: يتوقّع
  tr: beklemek
  uk: очікувати
  fa: انتظار داشتن
  ti: ምጽባይ

verwijzing:
  forms: verwijzingen, verwijsbrief
  nl: Een brief van je dokter waarmee je naar een andere dokter mag.
  en: referral
  ar: إحالة طبية
  tr: sevk
  uk: направлення
  fa: معرفی‌نامهٔ داکتر
  ti: መወከሲ ወረቐት

verzamelen:
  forms: verzamelt, verzameld
  nl: Veel dingen bij elkaar brengen.
  en: to collect
  ar: يجمع
  tr: toplamak
  uk: збирати
  fa: جمع کردن
  ti: ምእካብ

verzekeraar:
  forms: verzekeraars, zorgverzekeraar, zorgverzekeraars
  nl: Het bedrijf waar je een verzekering hebt.
  en: insurer
  ar: شركة التأمين
  tr: sigorta şirketi
  uk: страхова компанія
  fa: شرکت بیمه
  ti: ትካል መድሕን

verzekering:
  forms: verzekeringen, verzekeren, verzekerd
  nl: Je betaalt elke maand. Gaat er iets mis, dan krijg je de kosten terug.
  en: insurance
  ar: تأمين
  tr: sigorta
  uk: страхування
  fa: بیمه
  ti: መድሕን

vieren:
  forms: viert, gevierd
  nl: Van een dag een feest maken.
  en: to celebrate
  ar: يحتفل
  tr: kutlamak
  uk: святкувати
  fa: جشن گرفتن
  ti: ምብዓል

vluchteling:
  forms: vluchtelingen
  nl: Iemand die weg moest uit zijn land omdat het daar niet veilig is.
  en: refugee
  ar: لاجئ
  tr: mülteci
  uk: біженець
  fa: پناهنده
  ti: ስደተኛ

vluchten:
  forms: vluchtte, gevlucht
  nl: Snel weggaan van gevaar.
  en: to flee
  ar: يهرب
  tr: kaçmak
  uk: тікати
  fa: فرار کردن
  ti: ምህዳም

volkslied:
  nl: Het officiële lied van een land.
  en: national anthem
  ar: النشيد الوطني
  tr: millî marş
  uk: державний гімн
  fa: سرود ملی
  ti: ሃገራዊ መዝሙር

volwassen:
  forms: volwassene, volwassenen
  nl: Geen kind meer.
  en: adult
  ar: بالغ
  tr: yetişkin
  uk: дорослий
  fa: بزرگسال
  ti: ዓቢ ሰብ

voorrang:
  nl: Jij mag eerst.
  en: priority, right of way
  ar: أولوية
  tr: öncelik
  uk: перевага, першочерговість
  fa: حق تقدم
  ti: ቀዳምነት

voorschool:
  nl: Een plek waar kleine kinderen spelen en leren, vóór de basisschool.
  en: preschool
  ar: روضة تمهيدية
  tr: okul öncesi
  uk: дошкільний заклад
  fa: پیش‌دبستانی، آمادگی
  ti: ቅድመ ትምህርቲ

voorzitter:
  forms: voorzitters
  nl: Iemand die een vergadering of een groep leidt.
  en: chairperson
  ar: رئيس الجلسة
  tr: başkan
  uk: голова
  fa: رئیس جلسه
  ti: ኣቦ መንበር

vrije sector:
  nl: Huizen met een hogere huur, die geen sociale huurwoning zijn.
  en: private rental market
  ar: سوق الإيجار الحر
  tr: serbest kira piyasası
  uk: вільний ринок оренди
  fa: بازار آزاد اجاره
  ti: ናጻ ዕዳጋ ክራይ

vrijheid:
  forms: vrijheden
  nl: Je mag zelf kiezen wat je doet en zegt.
  en: freedom
  ar: حرية
  tr: özgürlük
  uk: свобода
  fa: آزادی
  ti: ናጽነት

vrijwillig:
  forms: vrijwillige
  nl: Je doet het omdat je het wilt. Het moet niet.
  en: voluntary
  ar: طوعي
  tr: gönüllü
  uk: добровільний
  fa: داوطلبانه
  ti: ወለንታዊ

vrijwilliger:
  forms: vrijwilligers
  nl: Iemand die werkt zonder loon, om te helpen.
  en: volunteer
  ar: متطوّع
  tr: gönüllü çalışan
  uk: волонтер
  fa: داوطلب
  ti: ወለንተኛ

vuilniswagen:
  nl: De grote auto die het afval ophaalt.
  en: bin lorry
  ar: شاحنة النفايات
  tr: çöp kamyonu
  uk: сміттєвоз
  fa: موتر زباله، ماشین زباله
  ti: መኪና ጎሓፍ

vuurtoren:
  forms: vuurtorens
  nl: Een toren met een lamp, die schepen de weg wijst.
  en: lighthouse
  ar: منارة
  tr: deniz feneri
  uk: маяк
  fa: فانوس دریایی
  ti: ግምቢ መብራህቲ

waarschuwen:
  forms: waarschuwt, gewaarschuwd, waarschuwing
  nl: Zeggen dat iemand moet oppassen.
  en: to warn
  ar: يحذّر
  tr: uyarmak
  uk: попереджати
  fa: هشدار دادن
  ti: ምጥንቃቕ

waterschap:
  forms: waterschappen
  nl: Het bestuur dat zorgt voor dijken en schoon water.
  en: water board
  ar: هيئة المياه
  tr: su idaresi
  uk: водне управління
  fa: ادارهٔ آب
  ti: ምምሕዳር ማይ

wedstrijd:
  forms: wedstrijden
  nl: Een spel of een sport waarbij iemand wint.
  en: match, contest
  ar: مباراة
  tr: maç, yarışma
  uk: змагання
  fa: مسابقه
  ti: ውድድር

weigeren:
  forms: weigert, geweigerd
  nl: Nee zeggen.
  en: to refuse
  ar: يرفض
  tr: reddetmek
  uk: відмовляти
  fa: رد کردن
  ti: ምእባይ

weiland:
  forms: weilanden
  nl: Land met gras, voor koeien of schapen.
  en: meadow
  ar: مرعى
  tr: otlak
  uk: пасовище
  fa: چراگاه
  ti: መጓሰ

werkgever:
  forms: werkgevers
  nl: De persoon of het bedrijf waarvoor je werkt.
  en: employer
  ar: صاحب العمل
  tr: işveren
  uk: роботодавець
  fa: کارفرما
  ti: ኣስራሒ

werkloos:
  forms: werkloze
  nl: Zonder baan.
  en: unemployed
  ar: عاطل عن العمل
  tr: işsiz
  uk: безробітний
  fa: بیکار
  ti: ስራሕ ኣልቦ

werknemer:
  forms: werknemers
  nl: Iemand die voor een baas werkt.
  en: employee
  ar: موظف
  tr: çalışan
  uk: працівник
  fa: کارمند
  ti: ሰራሕተኛ

wet:
  forms: wetten
  nl: Een regel van het land, voor iedereen.
  en: law
  ar: قانون
  tr: yasa
  uk: закон
  fa: قانون
  ti: ሕጊ

wijk:
  forms: wijken
  nl: Een deel van een stad.
  en: neighbourhood
  ar: حيّ
  tr: mahalle
  uk: район
  fa: محله
  ti: ገዛውቲ

woning:
  forms: woningen
  nl: Een huis of een flat.
  en: home, dwelling
  ar: مسكن
  tr: konut
  uk: житло
  fa: خانه، مسکن
  ti: መንበሪ ገዛ

woningcorporatie:
  forms: woningcorporaties
  nl: Een organisatie die goedkope huizen verhuurt.
  en: housing association
  ar: مؤسسة إسكان
  tr: sosyal konut kurumu
  uk: житлова корпорація
  fa: شرکت مسکن اجتماعی
  ti: ማሕበር ኣባይቲ

zelfstandige:
  forms: zelfstandigen, zzp'er
  nl: Iemand met een eigen bedrijf, zonder baas.
  en: self-employed person
  ar: عامل لحسابه الخاص
  tr: serbest çalışan
  uk: самозайнята особа
  fa: صاحب کار آزاد
  ti: ናይ ገዛእ ርእሱ ስራሕ ዘለዎ

ziekenhuis:
  forms: ziekenhuizen
  nl: Een groot gebouw met dokters en bedden voor zieke mensen.
  en: hospital
  ar: مستشفى
  tr: hastane
  uk: лікарня
  fa: شفاخانه، بیمارستان
  ti: ሆስፒታል

zorgtoeslag:
  nl: Geld van de overheid dat helpt om je zorgverzekering te betalen.
  en: healthcare benefit
  ar: بدل التأمين الصحي
  tr: sağlık sigortası yardımı
  uk: допомога на медичне страхування
  fa: کمک‌هزینهٔ بیمهٔ درمانی
  ti: ሓገዝ መድሕን ጥዕና

zorgverzekering:
  forms: zorgverzekeringen
  nl: De verzekering voor de kosten van de dokter en het ziekenhuis.
  en: health insurance
  ar: تأمين صحي
  tr: sağlık sigortası
  uk: медичне страхування
  fa: بیمهٔ درمانی
  ti: መድሕን ጥዕና

zwanger:
  forms: zwangere, zwangerschap
  nl: Er groeit een baby in je buik.
  en: pregnant
  ar: حامل
  tr: hamile
  uk: вагітна
  fa: حامله، باردار
  ti: ጥንስቲ
