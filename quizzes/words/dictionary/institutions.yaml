# Model-written. No teacher or native speaker has reviewed these words.

gemeentehuis:
  article: het
  plural: gemeentehuizen
  level: A2
  nl: Het gebouw waar de burgemeester werkt en waar je een paspoort aanvraagt.
  example: Ik haal mijn rijbewijs op bij het gemeentehuis.
  like: gemeente, gebouw
  en: town hall
  ar: مبنى البلدية
  tr: belediye binası
  uk: ратуша, мерія
  fa: ساختمان شهرداری، شاروالی
  ti: ቤት ጽሕፈት ምምሕዳር ከተማ

loket:
  article: het
  plural: loketten
  level: A2
  nl: Een balie, vaak met glas, waar een medewerker je helpt.
  example: U kunt uw formulier bij het loket afgeven.
  picture: own/service-window
  like: kassa, gemeentehuis, informatie, ambtenaar, klant, hulp, kantoor, raam
  en: service counter
  ar: شبّاك الخدمة
  tr: gişe
  uk: віконце обслуговування
  fa: باجه، غرفه
  ti: መስኮት ኣገልግሎት

formulier:
  article: het
  plural: formulieren
  level: A1
  nl: Een papier met vragen en lege vakjes voor je gegevens.
  example: Schrijf uw naam en adres op het formulier.
  picture: own/blank-form
  like: document, papier, invullen, aanvraag, brief, kopie, bewijs, toets, examen, bladzijde, gegevens
  en: form
  ar: استمارة
  tr: form
  uk: бланк, анкета
  fa: فرم، فورمه
  ti: ቅጥዒ, ፎርም

handtekening:
  article: de
  plural: handtekeningen
  level: A2
  nl: Je naam, zoals alleen jij die onder een contract schrijft.
  example: Zet hier uw handtekening.
  picture: own/signature-line
  like: ondertekenen, naam, schrijven, document, contract, formulier, invullen, bewijs
  en: signature
  ar: توقيع
  tr: imza
  uk: підпис
  fa: امضا
  ti: ፌርማ, ክታም

kopie:
  article: de
  plural: kopieën
  forms: kopietje
  level: A2
  nl: Een tweede papier met precies hetzelfde erop.
  example: Ik maak een kopie van mijn diploma.
  like: document
  en: copy
  ar: نسخة
  tr: fotokopi, kopya
  uk: копія
  fa: کپی
  ti: ቅዳሕ

document:
  article: het
  plural: documenten
  level: A2
  nl: Een belangrijk papier, zoals een diploma of een contract.
  example: Bewaar dit document goed.
  like: papier, formulier, bewijs, paspoort, kopie, brief, contract, diploma, identiteitsbewijs
  en: document
  ar: وثيقة
  tr: belge
  uk: документ
  fa: سند
  ti: ሰነድ

bewijs:
  article: het
  plural: bewijzen
  level: A2
  nl: Iets waarmee je laat zien dat het waar is.
  example: De bon is het bewijs dat u betaald hebt.
  like: document, bon
  en: proof
  ar: إثبات، دليل
  tr: kanıt
  uk: доказ, підтвердження
  fa: مدرک، ثبوت
  ti: መርትዖ

paspoort:
  article: het
  plural: paspoorten
  level: A1
  nl: Een boekje met je foto en je naam, om naar een ander land te reizen.
  example: Bij de grens laat ik mijn paspoort zien.
  picture: own/passport-book
  like: identiteitsbewijs, document, bewijs, nationaliteit, boek, reizen
  en: passport
  ar: جواز سفر
  tr: pasaport
  uk: паспорт
  fa: پاسپورت
  ti: ፓስፖርት

burgerservicenummer:
  article: het
  plural: burgerservicenummers
  forms: BSN
  level: A2
  nl: Je eigen negen cijfers voor contact met de overheid en de zorg.
  example: Uw burgerservicenummer staat op uw loonstrook.
  like: nummer
  en: citizen service number
  ar: رقم خدمة المواطن
  tr: vatandaşlık hizmet numarası
  uk: особистий номер громадянина
  fa: شماره خدمات شهروندی
  ti: ቁጽሪ ኣገልግሎት ዜጋ

DigiD:
  article: de
  plural: none
  level: A2
  nl: Hiermee log je in op websites van de overheid.
  example: Geef uw DigiD nooit aan iemand anders.
  like: wachtwoord, inloggen
  en: digital ID for government websites
  ar: الهوية الرقمية
  tr: dijital kimlik
  uk: цифровий ідентифікатор
  fa: هویت دیجیتال
  ti: ዲጂታላዊ መንነት

Belastingdienst:
  article: de
  plural: none
  level: A2
  nl: Aan deze organisatie betaal je een deel van je inkomen, voor de staat.
  example: Ik heb een brief van de Belastingdienst gekregen.
  like: belasting, overheid
  en: tax office
  ar: مصلحة الضرائب
  tr: vergi dairesi
  uk: податкова служба
  fa: اداره مالیات
  ti: ቤት ጽሕፈት ግብሪ

asiel:
  article: het
  plural: none
  level: B1
  nl: Bescherming in een ander land, omdat je eigen land niet veilig voor je is.
  example: Zij heeft in Nederland asiel aangevraagd.
  like: verblijfsvergunning
  en: asylum
  ar: لجوء
  tr: iltica, sığınma
  uk: притулок
  fa: پناهندگی
  ti: ዑቕባ

geldig:
  class: adjective
  forms: geldige
  level: A2
  nl: "Je mag een pas of kaartje nog gebruiken: de datum is niet voorbij."
  example: Mijn paspoort is nog een jaar geldig.
  en: valid
  ar: ساري المفعول
  tr: geçerli
  uk: дійсний
  fa: معتبر
  ti: ግዜኡ ዘይሓለፎ, ቅቡል

informatie:
  article: de
  plural: none
  forms: info
  level: A1
  nl: Wat je hoort of leest om meer over iets te weten.
  example: Meer informatie vindt u op onze website.
  like: gegevens, advies
  en: information
  ar: معلومات
  tr: bilgi
  uk: інформація
  fa: معلومات، اطلاعات
  ti: ሓበሬታ

hulp:
  article: de
  plural: none
  level: A1
  nl: Wat een ander voor je doet als je het niet alleen kunt.
  example: Bedankt voor je hulp!
  like: helpen, zorg, eerste hulp
  en: help
  ar: مساعدة
  tr: yardım
  uk: допомога
  fa: کمک
  ti: ሓገዝ

probleem:
  article: het
  plural: problemen
  forms: probleempje
  level: A1
  nl: Iets wat niet goed gaat. Je zoekt er een oplossing voor.
  example: Ik heb een probleem met mijn pinpas.
  like: storing
  en: problem
  ar: مشكلة
  tr: sorun
  uk: проблема
  fa: مشکل
  ti: ጸገም

invullen:
  verb: vult in, vulde in, heeft ingevuld
  forms: invul, invult, invulde, invulden
  level: A1
  nl: Je gegevens op de lege plekken van een formulier schrijven.
  example: Wilt u hier uw geboortedatum invullen?
  like: schrijven
  en: to fill in
  ar: ملأ استمارة
  tr: doldurmak
  uk: заповнювати
  fa: پر کردن فرم
  ti: ቅጥዒ መልአ

ondertekenen:
  verb: ondertekent, ondertekende, heeft ondertekend
  forms: onderteken, ondertekenden
  level: A2
  nl: Je naam onder een brief of contract zetten, omdat je het ermee eens bent.
  example: U moet het huurcontract nog ondertekenen.
  like: handtekening, tekenen
  en: to sign
  ar: وقّع
  tr: imzalamak
  uk: підписувати
  fa: امضا کردن
  ti: ፈረመ

doorgeven:
  verb: geeft door, gaf door, heeft doorgegeven
  forms: doorgeef, doorgeeft, doorgaf, doorgaven
  level: A2
  nl: Nieuwe informatie aan iemand laten weten, bijvoorbeeld na een verhuizing.
  example: Ik moet mijn nieuwe adres aan de gemeente doorgeven.
  like: melden, vertellen, zeggen
  en: to pass on, to report
  ar: أبلغ
  tr: bildirmek
  uk: повідомляти, передавати
  fa: اطلاع دادن
  ti: ኣመሓላለፈ, ሓበረ

politie:
  article: de
  plural: none
  level: A1
  nl: De organisatie die zorgt voor orde op straat en dieven oppakt.
  example: Mijn fiets is gestolen, dus ik bel de politie.
  like: politieagent, politieauto
  en: police
  ar: الشرطة
  tr: polis
  uk: поліція
  fa: پلیس
  ti: ፖሊስ

politieagent:
  article: de
  plural: politieagenten
  forms: agent, agenten, politieagente
  level: A2
  nl: Een man of vrouw in uniform die je een boete kan geven of kan oppakken.
  example: De politieagent vraagt naar mijn rijbewijs.
  picture: fluent/police-officer
  like: politie, conducteur, piloot, soldaat, man
  en: police officer
  ar: شرطي
  tr: polis memuru
  uk: поліцейський
  fa: مأمور پلیس
  ti: ኣባል ፖሊስ

politieauto:
  article: de
  plural: politieauto's
  level: A2
  nl: Agenten rijden erin. Hij heeft een blauw zwaailicht.
  example: Er staat een politieauto in onze straat.
  picture: own/dutch-police-car
  like: politie, auto, ambulance, politieagent
  en: police car
  ar: سيارة شرطة
  tr: polis arabası
  uk: поліцейське авто
  fa: ماشین پلیس، موتر پولیس
  ti: መኪና ፖሊስ

brandweer:
  article: de
  plural: none
  level: A2
  nl: Deze mensen komen met een rode wagen om vuur te blussen.
  example: De brandweer was er heel snel.
  picture: fluent/fire-engine
  like: brandweerman, vrachtwagen, brand, auto, noodnummer
  en: fire brigade
  ar: فرقة الإطفاء
  tr: itfaiye
  uk: пожежна служба
  fa: آتش‌نشانی، اطفائیه
  ti: መጥፋእቲ ሓዊ

brand:
  article: de
  plural: branden
  forms: brandje
  level: A2
  nl: Gevaarlijk vuur, bijvoorbeeld in een huis of een bos.
  example: Gebruik bij brand nooit de lift.
  picture: own/burning-house
  like: vuur, huis, gevaar, gevaarlijk, brandweer, schade
  en: fire, blaze
  ar: حريق
  tr: yangın
  uk: пожежа
  fa: آتش‌سوزی
  ti: ባርዕ

noodnummer:
  article: het
  plural: noodnummers
  level: A2
  nl: "Dit bel je als iemand in groot gevaar is: 112."
  example: Bel bij een ernstig ongeluk het noodnummer.
  picture: own/emergency-112
  like: telefoon, telefoonnummer, nummer, bellen, spoed, meldkamer, politie, brandweer, ambulance, hulp
  en: emergency number
  ar: رقم الطوارئ
  tr: acil durum numarası
  uk: номер екстреної допомоги
  fa: شماره اضطراری
  ti: ቁጽሪ ህጹጽ ረድኤት

dief:
  article: de
  plural: dieven
  level: A2
  nl: Iemand die spullen van een ander steelt.
  example: Een dief heeft mijn tas meegenomen.
  picture: own/masked-thief
  like: stelen, gestolen, misdrijf, strafbaar
  en: thief
  ar: لص
  tr: hırsız
  uk: злодій
  fa: دزد
  ti: ሰራቒ

stelen:
  verb: steelt, stal, heeft gestolen
  forms: steel, stalen
  level: A2
  nl: Iets van een ander pakken en houden, terwijl dat niet mag.
  example: Iemand wilde mijn fiets stelen.
  like: dief, gestolen, pakken
  en: to steal
  ar: سرق
  tr: çalmak
  uk: красти
  fa: دزدیدن
  ti: ሰረቐ

veilig:
  class: adjective
  forms: veilige, veiliger, veiligst
  level: A2
  nl: "Zonder gevaar: je hoeft niet bang te zijn."
  example: Hier kunnen de kinderen veilig spelen.
  en: safe
  ar: آمن
  tr: güvenli
  uk: безпечний
  fa: امن
  ti: ውሑስ

gevaarlijk:
  class: adjective
  forms: gevaarlijke, gevaarlijker, gevaarlijkst
  level: A2
  nl: "Pas op: er kan een ongeluk of iets ergs gebeuren."
  example: Fietsen zonder licht is gevaarlijk.
  picture: fluent/warning
  like: gevaar, oppassen, voorzichtig, waarschuwen, verkeersbord, driehoek, probleem, belangrijk, verboden
  en: dangerous
  ar: خطير
  tr: tehlikeli
  uk: небезпечний
  fa: خطرناک
  ti: ሓደገኛ

verboden:
  class: adjective
  level: A2
  nl: Het mag niet.
  example: Roken is hier verboden.
  picture: fluent/prohibited
  like: verbieden, strafbaar, verkeersbord, nee, niet, geen, stoppen, cirkel, gevaarlijk
  en: forbidden
  ar: ممنوع
  tr: yasak
  uk: заборонений
  fa: ممنوع
  ti: ክልኩል
