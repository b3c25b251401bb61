# Model-written. No teacher or native speaker has reviewed these words.

aangifte:
  theme: institutions
  article: de
  plural: aangiften
  forms: aangiftes
  level: B1
  nl: Je geeft iets officieel door, bijvoorbeeld aan de politie of de Belastingdienst.
  example: Mijn fiets is weg, dus ik doe aangifte.
  like: melden, doorgeven
  en: official report, declaration
  ar: بلاغ، إقرار رسمي
  tr: resmî bildirim, beyan
  uk: офіційна заява, декларація
  fa: گزارش رسمی، اظهارنامه
  ti: ወግዓዊ ምሕባር

aanvraag:
  theme: institutions
  article: de
  plural: aanvragen
  level: A2
  nl: Je vraagt officieel om iets.
  example: De gemeente heeft mijn aanvraag ontvangen.
  like: aanvragen, formulier, vraag
  en: application
  ar: طلب رسمي
  tr: başvuru
  uk: заявка
  fa: درخواست
  ti: ምልክታ

aanvragen:
  theme: institutions
  verb: vraagt aan, vroeg aan, heeft aangevraagd
  forms: aanvraagt, aanvroeg
  level: A2
  nl: Officieel laten weten dat je iets wilt krijgen, zoals een paspoort.
  example: Ik wil een nieuw paspoort aanvragen.
  like: aanvraag, vragen, bestellen
  en: to apply for
  ar: يقدّم طلبًا
  tr: başvurmak
  uk: подавати заявку
  fa: درخواست دادن
  ti: ምምልካት

aanvullende verzekering:
  theme: health
  article: de
  plural: aanvullende verzekeringen
  level: B1
  nl: Een extra verzekering, voor zorg die niet in het gewone pakket zit.
  example: Voor de tandarts heb ik een aanvullende verzekering.
  like: verzekering, zorgverzekering, basisverzekering
  en: supplementary insurance
  ar: تأمين تكميلي
  tr: ek sigorta
  uk: додаткове страхування
  fa: بیمهٔ تکمیلی
  ti: ተወሳኺ መድሕን

aansprakelijkheidsverzekering:
  theme: institutions
  article: de
  plural: aansprakelijkheidsverzekeringen
  level: B1
  nl: Deze verzekering betaalt als jij iets van een ander kapotmaakt.
  example: Mijn aansprakelijkheidsverzekering betaalt het kapotte raam van de buren.
  like: verzekering
  en: liability insurance
  ar: تأمين المسؤولية المدنية
  tr: sorumluluk sigortası
  uk: страхування відповідальності
  fa: بیمهٔ مسئولیت
  ti: መድሕን ተሓታትነት

advies:
  theme: talking
  article: het
  plural: adviezen
  level: A2
  nl: Iemand zegt wat je het best kunt doen.
  example: De dokter geeft mij een goed advies.
  like: schooladvies, mening, hulp
  en: advice
  ar: نصيحة
  tr: tavsiye
  uk: порада
  fa: مشوره، توصیه
  ti: ምኽሪ

afdeling:
  theme: work
  article: de
  plural: afdelingen
  level: A2
  nl: Een deel van een bedrijf of een ziekenhuis.
  example: Op welke afdeling werk jij?
  like: team, sector
  en: department
  ar: قسم
  tr: bölüm
  uk: відділ
  fa: بخش
  ti: ክፍሊ

afkomst:
  theme: people
  article: de
  plural: none
  level: B1
  nl: Het land of de familie waar je vandaan komt.
  example: Mijn collega is van Belgische afkomst.
  like: nationaliteit, familie
  en: origin, descent
  ar: أصل
  tr: köken
  uk: походження
  fa: اصل و نسب
  ti: መበቆል

afkorting:
  theme: education
  article: de
  plural: afkortingen
  level: A2
  nl: Een paar letters in plaats van een lang woord.
  example: Wat betekent deze afkorting in de brief?
  like: letter
  en: abbreviation
  ar: اختصار
  tr: kısaltma
  uk: скорочення
  fa: مخفف
  ti: ኣሕጽሮተ ቃል

afspraak:
  theme: time
  article: de
  plural: afspraken
  cues: huisarts, tandarts, dokter, gemeente, uur, morgen, afzeggen, verzetten, bellen, laat
  level: A1
  nl: Je beslist samen op welke dag en hoe laat je komt.
  example: Ik heb morgen een afspraak bij de tandarts.
  like: afspreken
  en: appointment
  ar: موعد
  tr: randevu
  uk: призначена зустріч
  fa: قرار، وقت ملاقات
  ti: ቆጸራ

afspraak (belofte):
  theme: talking
  article: de
  plural: afspraken
  cues: houden, houdt, nakomen, regels, contract, cao, loon, landen, papier, gelden
  level: A2
  nl: Je beslist samen wat je gaat doen. Daar houd je je aan.
  example: Iedereen moet zich aan de afspraak houden.
  like: afspreken, beloven, regel, contract
  en: agreement
  ar: اتفاق
  tr: anlaşma
  uk: домовленість
  fa: توافق
  ti: ስምምዕ

afval:
  theme: housing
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

ambtenaar:
  theme: institutions
  article: de
  plural: ambtenaren
  level: B1
  nl: Iemand die voor de overheid werkt.
  example: De ambtenaar aan het loket helpt mij.
  like: werknemer
  en: civil servant
  ar: موظف حكومي
  tr: memur
  uk: державний службовець
  fa: کارمند دولت
  ti: ሰራሕተኛ መንግስቲ

apotheek:
  theme: health
  article: de
  plural: apotheken
  level: A1
  nl: Hier haal je de medicijnen die de dokter voorschrijft.
  example: Ik haal mijn pillen bij de apotheek.
  picture: health/pharmacy-alt
  like: drogist, medicijn, ziekenhuis, eerste hulp, gezondheid, zorg, slang, kruis
  en: pharmacy
  ar: صيدلية
  tr: eczane
  uk: аптека
  fa: داروخانه، دواخانه
  ti: ፋርማሲ

apparaat:
  theme: media
  article: het
  plural: apparaten
  level: A2
  nl: Een kleine machine.
  example: Hoe zet ik dit apparaat aan?
  like: computer, telefoon, printer, laptop, tablet, radio, oven, magnetron, wasmachine, stofzuiger, cv-ketel, hoortoestel
  en: device
  ar: جهاز
  tr: cihaz
  uk: прилад
  fa: دستگاه
  ti: መሳርሒ

arbeidscontract:
  theme: work
  article: het
  plural: arbeidscontracten
  forms: arbeidsovereenkomst
  level: B1
  nl: Een papier met de afspraken tussen jou en je baas.
  example: In mijn arbeidscontract staat hoeveel uur ik werk.
  like: contract, cao
  en: employment contract
  ar: عقد عمل
  tr: iş sözleşmesi
  uk: трудовий договір
  fa: قرارداد کار
  ti: ውዕል ስራሕ

architect:
  theme: work
  article: de
  plural: architecten
  level: B1
  nl: Iemand die bedenkt en tekent hoe een gebouw wordt.
  example: De architect tekent een nieuwe school.
  en: architect
  ar: مهندس معماري
  tr: mimar
  uk: архітектор
  fa: معمار
  ti: ስነ-ህንጸኛ

bankrekening:
  theme: shopping
  article: de
  plural: bankrekeningen
  level: A2
  nl: De plek bij de bank waar jouw geld staat.
  example: Mijn loon komt op mijn bankrekening.
  like: rekening, bank
  en: bank account
  ar: حساب مصرفي
  tr: banka hesabı
  uk: банківський рахунок
  fa: حساب بانکی
  ti: ሕሳብ ባንክ

basisschool:
  theme: education
  article: de
  plural: basisscholen
  level: A2
  nl: De eerste school voor kinderen.
  example: Mijn dochter zit op de basisschool.
  like: school, voorschool
  en: primary school
  ar: مدرسة ابتدائية
  tr: ilkokul
  uk: початкова школа
  fa: مکتب ابتدایی، دبستان
  ti: መባእታ ቤት ትምህርቲ

basisverzekering:
  theme: health
  article: de
  plural: basisverzekeringen
  level: B1
  nl: De zorgverzekering die iedereen moet hebben.
  example: Ik heb alleen een basisverzekering.
  like: zorgverzekering, verzekering, aanvullende verzekering
  en: basic health insurance
  ar: التأمين الصحي الأساسي
  tr: temel sağlık sigortası
  uk: базове медичне страхування
  fa: بیمهٔ درمانی پایه
  ti: መሰረታዊ መድሕን ጥዕና

bedrag:
  theme: shopping
  article: het
  plural: bedragen
  level: A2
  nl: Hoeveel geld het is.
  example: Het bedrag staat onder aan de bon.
  like: prijs, geld
  en: amount of money
  ar: مبلغ
  tr: tutar
  uk: сума
  fa: مبلغ
  ti: መጠን ገንዘብ

bedreigen:
  theme: state-law
  verb: bedreigt, bedreigde, heeft bedreigd
  forms: bedreiging, bedreig, bedreigden
  level: B1
  nl: Zeggen dat je iemand kwaad gaat doen.
  example: Je mag niemand bedreigen, ook niet op internet.
  like: dwingen, pesten, waarschuwen, geweld
  en: to threaten
  ar: يهدّد
  tr: tehdit etmek
  uk: погрожувати
  fa: تهدید کردن
  ti: ምፍርራሕ

bedrijf:
  theme: work
  article: het
  plural: bedrijven
  level: A2
  nl: Een zaak die iets maakt of verkoopt.
  example: Ik werk bij een klein bedrijf.
  like: organisatie, fabriek, winkel, werkgever, kantoor
  en: company
  ar: شركة
  tr: şirket
  uk: компанія
  fa: شرکت
  ti: ትካል

begeleider:
  theme: work
  article: de
  plural: begeleiders
  level: B1
  nl: Iemand die je een tijd helpt en de weg wijst.
  example: Mijn begeleider legt het werk uit.
  like: docent
  en: guide, supervisor
  ar: مرشد
  tr: rehber
  uk: наставник
  fa: راهنما
  ti: ኣማኻሪ

begroting:
  theme: shopping
  article: de
  plural: begrotingen
  level: B1
  nl: "Een plan: hoeveel geld komt er binnen en hoeveel gaat eruit?"
  example: Wij maken elke maand een begroting.
  en: budget
  ar: ميزانية
  tr: bütçe
  uk: бюджет
  fa: بودجه
  ti: ባጀት

behandelen:
  theme: manners-values
  verb: behandelt, behandelde, heeft behandeld
  forms: behandeling, behandel, behandelden
  cues: gelijk, eerlijk, respect, slechter, anders, hetzelfde, iedereen, discriminatie, ongelijk
  level: B1
  nl: Op een bepaalde manier met iemand omgaan.
  example: Een baas moet iedereen gelijk behandelen.
  en: to treat (someone well or badly)
  ar: يعامل
  tr: davranmak
  uk: поводитися
  fa: رفتار کردن
  ti: ምሓዝ

behandelen (dokter):
  theme: health
  verb: behandelt, behandelde, heeft behandeld
  forms: behandel, behandelden, behandeling
  cues: dokter, arts, huisarts, tandarts, specialist, ziekenhuis, patiënt, ziekte, wond, pijn, fysiotherapeut
  level: A2
  nl: Als dokter iets doen om iemand beter te maken.
  example: De dokter gaat de wond behandelen.
  like: onderzoeken, helpen, zorgen voor
  en: to treat (a patient)
  ar: يعالج
  tr: tedavi etmek
  uk: лікувати
  fa: درمان کردن
  ti: ምሕካም

belasting:
  theme: institutions
  article: de
  plural: belastingen
  forms: belastinggeld
  level: A2
  nl: Geld dat je aan de overheid moet betalen.
  example: Over je loon betaal je belasting.
  like: Belastingdienst, premie
  en: tax
  ar: ضريبة
  tr: vergi
  uk: податок
  fa: مالیات
  ti: ግብሪ

beleefd:
  theme: manners-values
  class: adjective
  forms: beleefde
  level: A2
  nl: Netjes en met respect.
  example: Zij vraagt beleefd of ze mag zitten.
  like: vriendelijk, aardig, respect
  en: polite
  ar: مهذّب
  tr: kibar
  uk: ввічливий
  fa: مؤدب
  ti: ምእዙዝ

beoordelen:
  theme: work
  verb: beoordeelt, beoordeelde, heeft beoordeeld
  forms: beoordeel, beoordeelden
  level: B1
  nl: Zeggen of iets goed genoeg is.
  example: De docent gaat mijn werk beoordelen.
  like: controleren, controle, onderzoeken
  en: to assess
  ar: يقيّم
  tr: değerlendirmek
  uk: оцінювати
  fa: ارزیابی کردن
  ti: ምግምጋም

bepalen:
  theme: verbs
  verb: bepaalt, bepaalde, heeft bepaald
  forms: bepaal
  level: B1
  nl: Zeggen hoe iets moet zijn.
  example: Je mag zelf bepalen wanneer je begint.
  like: beslissen, kiezen, besluit
  en: to determine
  ar: يحدّد
  tr: belirlemek
  uk: визначати
  fa: تعیین کردن
  ti: ምውሳን

bericht:
  theme: media
  article: het
  plural: berichten
  forms: berichtje
  level: A1
  nl: Een korte tekst met informatie.
  example: Ik stuur je vanavond een bericht.
  like: e-mail, brief, nieuws, tekst
  en: message
  ar: رسالة
  tr: mesaj
  uk: повідомлення
  fa: پیام
  ti: መልእኽቲ

beroemd:
  theme: describing
  class: adjective
  forms: beroemde, wereldberoemd, wereldberoemde, beroemdste
  level: A2
  nl: Heel veel mensen kennen het.
  example: Dit schilderij is heel beroemd.
  en: famous
  ar: مشهور
  tr: ünlü
  uk: відомий
  fa: مشهور
  ti: ፍሉጥ

beroep:
  theme: work
  article: het
  plural: beroepen
  cues: werk, werken, opleiding, leren, kiezen, baan, diploma, vak, mbo
  level: A1
  nl: Het werk dat je hebt geleerd.
  example: Wat is uw beroep?
  like: werk, baan, vak
  en: profession
  ar: مهنة
  tr: meslek
  uk: професія
  fa: شغل، حرفه
  ti: ሞያ

beroep (rechter):
  theme: state-law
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

beschermen:
  theme: verbs
  verb: beschermt, beschermde, heeft beschermd
  forms: bescherming, bescherm, beschermden
  level: A2
  nl: Zorgen dat iets of iemand veilig is.
  example: De dijken beschermen ons tegen het water.
  like: oppassen, zorgen voor
  en: to protect
  ar: يحمي
  tr: korumak
  uk: захищати
  fa: محافظت کردن
  ti: ምክልኻል

beslissen:
  theme: verbs
  verb: beslist, besliste, heeft beslist
  forms: beslissing, beslis, beslisten
  level: A2
  nl: Kiezen wat er gaat gebeuren.
  example: Je mag zelf beslissen waar je woont.
  like: bepalen, kiezen, besluit
  en: to decide
  ar: يقرّر
  tr: karar vermek
  uk: вирішувати
  fa: تصمیم گرفتن
  ti: ምውሳን

besluit:
  theme: institutions
  article: het
  plural: besluiten
  level: B1
  nl: Wat iemand heeft gekozen, na goed nadenken.
  example: Het besluit van de gemeente staat in de brief.
  like: beslissen, uitspraak
  en: decision
  ar: قرار
  tr: karar
  uk: рішення
  fa: تصمیم
  ti: ውሳነ

bestuur:
  theme: state-law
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

bewaren:
  theme: verbs
  verb: bewaart, bewaarde, heeft bewaard
  forms: bewaar, bewaarden
  level: A2
  nl: Houden, en niet weggooien.
  example: Je moet de bon goed bewaren.
  like: sparen, verzamelen
  en: to keep
  ar: يحتفظ
  tr: saklamak
  uk: зберігати
  fa: نگه داشتن
  ti: ምዕቃብ

bewoner:
  theme: housing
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

bezwaar:
  theme: institutions
  article: het
  plural: bezwaren
  level: B1
  nl: Je laat officieel weten dat je het niet eens bent met een besluit.
  example: Ik maak bezwaar tegen de boete.
  like: klacht, beroep, hoger beroep, kritiek
  en: objection
  ar: اعتراض
  tr: itiraz
  uk: заперечення, оскарження
  fa: اعتراض
  ti: ተቓውሞ

bibliotheek:
  theme: town
  article: de
  plural: bibliotheken
  level: A1
  nl: Een plek waar je boeken kunt lenen.
  example: Ik leen een boek bij de bibliotheek.
  picture: own/library-shelves
  like: boek, kast, lezen, woordenboek, meubel, studeren
  en: library
  ar: مكتبة عامة
  tr: kütüphane
  uk: бібліотека
  fa: کتابخانه
  ti: ቤተ መጻሕፍቲ

bijnaam:
  theme: people
  article: de
  plural: bijnamen
  level: B1
  nl: Een extra naam, die niet officieel is.
  example: Mijn vrienden hebben mij een bijnaam gegeven.
  like: naam, voornaam
  en: nickname
  ar: لقب
  tr: lakap
  uk: прізвисько
  fa: لقب
  ti: ሳጓ

bijstand:
  theme: institutions
  article: de
  plural: none
  forms: bijstandsuitkering
  level: B1
  nl: Geld van de gemeente als je te weinig hebt om van te leven.
  example: Hij heeft geen inkomen en vraagt bijstand aan.
  like: uitkering, toeslag
  en: social assistance
  ar: إعانة اجتماعية
  tr: sosyal yardım
  uk: соціальна допомога
  fa: کمک‌هزینهٔ اجتماعی
  ti: ማሕበራዊ ሓገዝ

bijzonder:
  theme: describing
  class: adjective
  forms: bijzondere
  level: A2
  nl: Anders dan gewoon.
  example: Vandaag is een bijzondere dag.
  like: anders
  en: special
  ar: مميّز
  tr: özel
  uk: особливий
  fa: خاص
  ti: ፍሉይ

bijzondere school:
  theme: education
  article: de
  plural: bijzondere scholen
  forms: bijzonder onderwijs
  level: B1
  nl: Een school met een eigen geloof, of een eigen idee over leren.
  example: Een christelijke school is een bijzondere school.
  like: school
  en: school with its own faith or method
  ar: مدرسة لها دين أو منهج خاص
  tr: kendi inancı veya yöntemi olan okul
  uk: школа з власною релігією або методикою
  fa: مدرسه با دین یا روش خاص خود
  ti: ናይ ገዛእ ርእሱ እምነት ወይ ኣገባብ ዘለዎ ቤት ትምህርቲ

boerderij:
  theme: nature
  article: de
  plural: boerderijen
  level: A2
  nl: Het huis en het bedrijf van een boer.
  example: Op de boerderij zijn koeien en kippen.
  picture: own/farm
  like: boer, schuur, platteland, huis, tractor, dorp, gebouw, woning, weiland, koe
  en: farm
  ar: مزرعة
  tr: çiftlik
  uk: ферма
  fa: مزرعه
  ti: ሕርሻ

boete:
  theme: institutions
  article: de
  plural: boetes
  level: A2
  nl: Geld dat je als straf moet betalen.
  example: Ik reed te hard en kreeg een boete.
  like: straf, bon
  en: fine, penalty
  ar: غرامة
  tr: para cezası
  uk: штраф
  fa: جریمه
  ti: መቕጻዕቲ ገንዘብ

boodschappen:
  theme: shopping
  article: de
  plural: none
  level: A1
  nl: Eten en andere dingen die je koopt voor thuis.
  example: Op zaterdag doe ik boodschappen.
  picture: own/groceries
  like: tas, eten, groente, fruit, kopen, supermarkt, markt, stokbrood, brood, melk, ingrediënt, prei, appel
  en: groceries
  ar: مشتريات البيت
  tr: market alışverişi
  uk: покупки
  fa: خرید خانه، سودا
  ti: ኣስቤዛ

borg:
  theme: housing
  article: de
  plural: none
  forms: waarborgsom
  level: B1
  nl: Geld dat je vooraf betaalt, en terugkrijgt als alles in orde is.
  example: Na de verhuizing krijg ik de borg terug.
  like: statiegeld
  en: deposit
  ar: مبلغ التأمين
  tr: depozito
  uk: застава
  fa: ودیعه، پول ضمانت
  ti: ትሕጃ

broodbeleg:
  theme: food
  article: het
  plural: none
  forms: beleg
  level: A2
  nl: Wat je op je brood doet.
  example: Kaas is mijn favoriete broodbeleg.
  like: kaas, jam, pindakaas, hagelslag, worst, honing, boter
  en: sandwich topping
  ar: ما يوضع على الخبز
  tr: ekmek üstüne konan yiyecek
  uk: те, що кладуть на хліб
  fa: چیزی که روی نان می‌گذارند
  ti: ኣብ ባኒ ዝግበር መግቢ

bruidspaar:
  theme: manners-values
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
  theme: manners-values
  article: de
  plural: bruiloften
  level: A2
  nl: Het feest van mensen die trouwen.
  example: We dansen op de bruiloft van mijn zus.
  like: huwelijk, trouwen, feest, bruidspaar
  en: wedding
  ar: حفل زفاف
  tr: düğün
  uk: весілля
  fa: عروسی
  ti: መርዓ

brutoloon:
  theme: work
  article: het
  plural: brutolonen
  forms: bruto
  level: B1
  nl: Je loon voordat de belasting eraf gaat.
  example: Mijn brutoloon staat in mijn contract.
  like: loon, salaris, inkomen
  en: gross pay
  ar: الأجر الإجمالي
  tr: brüt ücret
  uk: зарплата до податків
  fa: معاش ناخالص، حقوق ناخالص
  ti: ደሞዝ ቅድሚ ግብሪ

buitenlands:
  theme: history-geography
  class: adjective
  forms: buitenlandse
  level: A2
  nl: Uit een ander land.
  example: Ik heb een buitenlands diploma.
  en: foreign
  ar: أجنبي
  tr: yabancı
  uk: іноземний
  fa: خارجی
  ti: ናይ ወጻኢ

buren:
  theme: housing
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

cao:
  theme: work
  article: de
  plural: cao's
  level: B1
  nl: Afspraken over loon en werktijd voor iedereen met hetzelfde soort werk.
  example: In de cao staat hoeveel vrije dagen je hebt.
  like: arbeidscontract, contract
  en: collective labour agreement
  ar: اتفاقية عمل جماعية
  tr: toplu iş sözleşmesi
  uk: колективний договір
  fa: قرارداد جمعی کار
  ti: ሓባራዊ ውዕል ስራሕ

collega:
  theme: work
  article: de
  plural: collega's
  level: A1
  nl: Iemand met wie je samen werkt.
  example: Ik eet in de pauze met een collega.
  like: werknemer, personeel, team
  en: colleague
  ar: زميل
  tr: iş arkadaşı
  uk: колега
  fa: همکار
  ti: መሳርሕቲ

consultatiebureau:
  theme: health
  article: het
  plural: consultatiebureaus
  level: B1
  nl: Hier kijken ze of je baby of peuter goed groeit.
  example: Op het consultatiebureau wegen ze mijn baby.
  like: kraamzorg
  en: child health clinic
  ar: مركز رعاية الطفل
  tr: çocuk sağlığı merkezi
  uk: дитяча консультація
  fa: مرکز صحت کودک، مرکز بهداشت کودک
  ti: ማእከል ክንክን ህጻናት

contract:
  theme: work
  article: het
  plural: contracten
  level: A2
  nl: Afspraken op papier, met een handtekening.
  example: Lees het contract goed voordat je tekent.
  like: arbeidscontract, huurcontract, afspraak, document, cao
  en: contract
  ar: عقد
  tr: sözleşme
  uk: договір
  fa: قرارداد
  ti: ውዕል

controle:
  theme: health
  article: de
  plural: controles
  level: A2
  nl: Kijken of alles goed is.
  example: Ik ga voor controle naar de tandarts.
  like: controleren, onderzoeken, beoordelen
  en: check
  ar: فحص
  tr: kontrol
  uk: перевірка
  fa: بررسی، معاینه
  ti: ቁጽጽር

controleren:
  theme: verbs
  verb: controleert, controleerde, heeft gecontroleerd
  forms: controleer, controleerden
  level: A2
  nl: Nog eens goed kijken of iets klopt.
  example: De conducteur komt de kaartjes controleren.
  like: controle, onderzoeken, beoordelen, kijken
  en: to check
  ar: يتحقّق
  tr: kontrol etmek
  uk: перевіряти
  fa: کنترل کردن
  ti: ምቁጽጻር

cv-ketel:
  theme: housing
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

deelnemer:
  theme: education
  article: de
  plural: deelnemers
  level: B1
  nl: Iemand die meedoet.
  example: Elke deelnemer aan de cursus krijgt een boek.
  like: cursist, lid
  en: participant
  ar: مشارك
  tr: katılımcı
  uk: учасник
  fa: شرکت‌کننده
  ti: ተሳታፊ

dijk:
  theme: history-geography
  article: de
  plural: dijken
  level: A2
  nl: Een lange, hoge rand van aarde die het water tegenhoudt.
  example: De dijk houdt het water van de rivier tegen.
  picture: own/dyke
  like: duin, polder, kust, heuvel, zee, water, overstroming, huis, waterschap
  en: dyke
  ar: سدّ ترابي
  tr: set, bent
  uk: дамба
  fa: بند خاکی
  ti: መኸልከሊ ማይ

diploma:
  theme: education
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

directie:
  theme: work
  article: de
  plural: directies
  level: B1
  nl: De bazen van een bedrijf of een school.
  example: De directie van de school stuurt een brief.
  like: bestuur, baas, werkgever
  en: management
  ar: الإدارة
  tr: yönetim
  uk: дирекція
  fa: مدیریت
  ti: ኣመሓደርቲ

discriminatie:
  theme: state-law
  article: de
  plural: none
  level: B1
  nl: Iemand slechter behandelen om wie hij of zij is.
  example: Discriminatie is in Nederland verboden.
  like: discrimineren, pesten
  en: discrimination
  ar: تمييز
  tr: ayrımcılık
  uk: дискримінація
  fa: تبعیض
  ti: ኣድልዎ

discrimineren:
  theme: state-law
  verb: discrimineert, discrimineerde, heeft gediscrimineerd
  forms: discrimineer, discrimineerden
  level: B1
  nl: Iemand geen eerlijke kans geven, bijvoorbeeld om zijn geloof of huidskleur.
  example: Een werkgever mag niet discrimineren.
  like: discriminatie, pesten
  en: to discriminate
  ar: يمارس التمييز
  tr: ayrımcılık yapmak
  uk: дискримінувати
  fa: تبعیض قائل شدن
  ti: ኣድልዎ ምግባር

dorp:
  theme: town
  article: het
  plural: dorpen
  forms: dorpje
  level: A1
  nl: Een plaats die kleiner is dan een stad.
  example: Wij wonen in een klein dorp.
  picture: own/village
  like: plaats, platteland, wijk, buurt, huis, kerk, stad, woning, gemeente, straat, gebouw, toren, buren
  en: village
  ar: قرية
  tr: köy
  uk: село
  fa: قریه، روستا
  ti: ቁሸት

drogist:
  theme: shopping
  article: de
  plural: drogisten
  forms: drogisterij
  level: A2
  nl: Een winkel voor zeep, shampoo en lichte medicijnen.
  example: Ik koop tandpasta bij de drogist.
  like: apotheek, winkel
  not_with: paracetamol, pijnstiller
  en: drugstore
  ar: متجر مستلزمات العناية
  tr: kişisel bakım mağazası
  uk: магазин гігієни та простих ліків
  fa: فروشگاه لوازم بهداشتی
  ti: ድኳን ናውቲ ጽሬት

dwingen:
  theme: state-law
  verb: dwingt, dwong, heeft gedwongen
  forms: dwing, dwongen
  level: B1
  nl: Iemand iets laten doen wat hij of zij niet wil.
  example: Niemand mag je dwingen om te trouwen.
  like: bedreigen, moeten
  en: to force
  ar: يُجبر
  tr: zorlamak
  uk: примушувати
  fa: مجبور کردن
  ti: ምግዳድ

eenzaam:
  theme: feelings
  class: adjective
  forms: eenzame
  level: A2
  nl: Je voelt je alleen.
  example: Zonder mijn familie voel ik me eenzaam.
  like: alleen, somber, verdrietig, heimwee
  en: lonely
  ar: وحيد
  tr: yalnız
  uk: самотній
  fa: تنها
  ti: ብሕትው

eeuw:
  theme: time
  article: de
  plural: eeuwen
  level: A2
  nl: Honderd jaar.
  example: Deze kerk is meer dan een eeuw oud.
  en: century
  ar: قرن
  tr: yüzyıl
  uk: століття
  fa: قرن
  ti: ክፍለ ዘመን

eigen bijdrage:
  theme: health
  article: de
  plural: eigen bijdragen
  level: B1
  nl: Het deel van de prijs dat je zelf betaalt.
  example: Voor dit medicijn betaal je een eigen bijdrage.
  like: eigen risico, ouderbijdrage
  en: personal contribution
  ar: مساهمة شخصية
  tr: katkı payı
  uk: власний внесок
  fa: سهم شخصی
  ti: ናይ ብሕቲ ኣበርክቶ

eigen risico:
  theme: health
  article: het
  plural: none
  level: B1
  nl: Het eerste deel van je zorgkosten in een jaar. Dat betaal je zelf.
  example: Deze rekening gaat van mijn eigen risico af.
  like: eigen bijdrage
  not_with: eigen bijdrage
  en: insurance excess, deductible
  ar: مبلغ التحمّل الشخصي
  tr: sigorta muafiyet tutarı
  uk: страхова франшиза
  fa: سهم خود بیمه‌شده، فرانشیز
  ti: ባዕልኻ እትኸፍሎ ወጻኢ ሕክምና

eigenaar:
  theme: housing
  article: de
  plural: eigenaren
  forms: eigenaars
  level: A2
  nl: De persoon van wie iets is.
  example: Wie is de eigenaar van deze auto?
  like: verhuurder, baas
  en: owner
  ar: مالك
  tr: sahip
  uk: власник
  fa: مالک
  ti: ዋና

eiland:
  theme: history-geography
  article: het
  plural: eilanden
  level: A2
  nl: Land met aan alle kanten water.
  example: We gaan met de boot naar het eiland.
  picture: fluent/desert-island
  like: strand, vakantie, boom, zee, kust, zand, kokosnoot
  en: island
  ar: جزيرة
  tr: ada
  uk: острів
  fa: جزیره
  ti: ደሴት

eindexamen:
  theme: education
  article: het
  plural: eindexamens
  level: B1
  nl: De laatste grote toets van de middelbare school.
  example: Mijn zoon doet dit jaar eindexamen.
  like: examen, toets
  en: final school exam
  ar: الامتحان النهائي
  tr: bitirme sınavı
  uk: випускний іспит
  fa: امتحان نهایی
  ti: ናይ መወዳእታ ፈተና

energie:
  theme: housing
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

ernstig:
  theme: health
  class: adjective
  forms: ernstige
  level: A2
  nl: Heel erg.
  example: Mijn buurman is ernstig ziek.
  like: erg, gevaarlijk, zwaar
  en: serious
  ar: خطير
  tr: ciddi
  uk: серйозний
  fa: جدی، وخیم
  ti: ከቢድ

fabriek:
  theme: work
  article: de
  plural: fabrieken
  level: A2
  nl: Een groot gebouw waar machines dingen maken.
  example: In deze fabriek maken ze fietsen.
  picture: fluent/factory
  like: bedrijf, gebouw
  en: factory
  ar: مصنع
  tr: fabrika
  uk: фабрика
  fa: کارخانه
  ti: ፋብሪካ

feestdag:
  theme: manners-values
  article: de
  plural: feestdagen
  level: A2
  nl: Een dag waarop veel mensen iets vieren.
  example: Op een feestdag zijn veel winkels dicht.
  like: feest, Kerstmis, Pasen, Koningsdag, Bevrijdingsdag
  en: public holiday
  ar: يوم عيد
  tr: bayram günü
  uk: свято
  fa: روز جشن
  ti: በዓል

gebied:
  theme: history-geography
  article: het
  plural: gebieden
  level: B1
  nl: Een groot stuk van een land.
  example: In dit gebied is veel bos.
  like: regio, provincie, land, wijk
  en: area
  ar: منطقة
  tr: bölge
  uk: територія
  fa: منطقه
  ti: ከባቢ

geboorte:
  theme: people
  article: de
  plural: geboorten
  level: A2
  nl: Het moment dat een baby op de wereld komt.
  example: Gefeliciteerd met de geboorte van jullie dochter!
  like: bevalling, geboren
  en: birth
  ar: ولادة
  tr: doğum
  uk: народження
  fa: تولد
  ti: ልደት

gebouw:
  theme: town
  article: het
  plural: gebouwen
  level: A2
  nl: Iets met muren en een dak.
  example: In dit gebouw mag je niet roken.
  like: huis, flat, kantoor, woning, toren
  en: building
  ar: مبنى
  tr: bina
  uk: будівля
  fa: ساختمان
  ti: ህንጻ

gegevens:
  theme: institutions
  article: de
  plural: none
  level: A2
  nl: Informatie, zoals je naam en je adres.
  example: Vul hier uw gegevens in.
  like: informatie
  en: personal data
  ar: بيانات
  tr: veriler
  uk: дані
  fa: اطلاعات، مشخصات
  ti: ሓበሬታ

geloof:
  theme: manners-values
  article: het
  plural: none
  level: A2
  nl: Wat je denkt over God.
  example: Iedereen mag zijn eigen geloof kiezen.
  like: godsdienst
  en: religion, faith
  ar: دين، عقيدة
  tr: inanç, din
  uk: віра
  fa: دین، عقیده
  ti: እምነት

gemeente:
  theme: institutions
  article: de
  plural: gemeenten
  forms: gemeentes
  level: A1
  nl: Je stad of dorp, en het bestuur daarvan.
  example: Je vraagt een paspoort aan bij de gemeente.
  like: gemeentehuis, overheid, gemeenteraad, stad, dorp
  en: municipality
  ar: بلدية
  tr: belediye
  uk: муніципалітет
  fa: شهرداری، شاروالی
  ti: ምምሕዳር ከተማ

gemeenteraad:
  theme: state-law
  article: de
  plural: gemeenteraden
  level: B1
  nl: De gekozen mensen die beslissen over je stad of dorp.
  example: De gemeenteraad praat over een nieuw zwembad.
  like: gemeente, bestuur
  en: municipal council
  ar: مجلس بلدي
  tr: belediye meclisi
  uk: міська рада
  fa: شورای شهر
  ti: ባይቶ ከተማ

gerecht:
  theme: food
  article: het
  plural: gerechten
  forms: wintergerecht
  cues: eten, koken, lekker, aardappelen, rijst, stamppot, restaurant, keuken, maken, ingrediënten
  level: A2
  nl: Eten dat op een vaste manier is klaargemaakt.
  example: Dit gerecht maak je met rijst en kip.
  like: maaltijd, eten, recept, avondeten
  en: dish, meal
  ar: طبق طعام
  tr: yemek
  uk: страва
  fa: غذا
  ti: ዓይነት መግቢ

gerecht (rechtbank):
  theme: state-law
  article: het
  plural: gerechten
  cues: rechter, advocaat, straf, verdachte, zaak, getuige, dief, slepen
  level: B1
  nl: Een deftig woord voor de rechters die over een zaak beslissen.
  example: De dief moet voor het gerecht komen.
  like: rechtbank, rechter, rechtszaak
  en: court of law
  ar: القضاء
  tr: yargı mercii
  uk: судовий орган
  fa: مرجع قضایی
  ti: መጋባእያ ፍርዲ

geslaagd:
  theme: education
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
  theme: education
  verb: slaagt, slaagde, is geslaagd
  forms: slaag, slaagden
  level: A2
  nl: Een examen goed genoeg maken.
  example: Ik hoop dat ik voor het examen zal slagen.
  like: geslaagd, halen, winnen
  en: to pass an exam
  ar: ينجح
  tr: sınavı geçmek
  uk: скласти іспит
  fa: قبول شدن، کامیاب شدن
  ti: ፈተና ምሕላፍ

gestolen:
  theme: institutions
  class: adjective
  level: A2
  nl: Meegenomen door een dief.
  example: De politie heeft mijn gestolen fiets gevonden.
  like: stelen, dief
  en: stolen
  ar: مسروق
  tr: çalınmış
  uk: вкрадений
  fa: دزدیده‌شده
  ti: ዝተሰርቀ

gevaar:
  theme: institutions
  article: het
  plural: gevaren
  level: A2
  nl: Er kan iets ergs gebeuren.
  example: Bel bij gevaar meteen de politie.
  like: gevaarlijk, ongeluk
  en: danger
  ar: خطر
  tr: tehlike
  uk: небезпека
  fa: خطر
  ti: ሓደጋ

geweld:
  theme: state-law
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

gezellig:
  theme: manners-values
  class: adjective
  forms: gezellige, gezelliger
  level: A1
  nl: Fijn en warm, samen met anderen.
  example: Het was gezellig op je feest.
  like: leuk
  en: cosy, sociable
  ar: لطيف ومؤنس
  tr: samimi, keyifli
  uk: затишний, душевний
  fa: صمیمی و دلپذیر
  ti: ምዉቕን ባህ ዘብልን

gezin:
  theme: people
  article: het
  plural: gezinnen
  level: A1
  nl: Ouders met hun kinderen.
  example: Ons gezin heeft twee kinderen.
  picture: own/parents-with-children
  like: familie, ouder, huishouden, kind, vader, moeder, groep, samen, mens, zoon, dochter
  en: family
  ar: أسرة
  tr: aile
  uk: сім’я
  fa: خانواده
  ti: ስድራቤት

giftig:
  theme: health
  class: adjective
  forms: giftige
  level: B1
  nl: Je kunt er ziek van worden of van doodgaan.
  example: Pas op, dit schoonmaakmiddel is giftig.
  picture: own/poison-bottle
  like: gevaarlijk, gevaar, dood, fles, medicijn
  en: poisonous
  ar: سامّ
  tr: zehirli
  uk: отруйний
  fa: سمی، زهری
  ti: መርዛም

gracht:
  theme: town
  article: de
  plural: grachten
  level: A2
  nl: Een smal water in een oude stad.
  example: We varen met een boot door de gracht.
  like: kanaal, sloot, rivier
  en: canal
  ar: قناة مائية
  tr: kanal
  uk: міський канал
  fa: کانال آب
  ti: መትረብ

gratis:
  theme: shopping
  class: adjective
  level: A1
  nl: Het kost niets.
  example: De koffie is hier gratis.
  like: goedkoop
  en: free of charge
  ar: مجاني
  tr: ücretsiz
  uk: безкоштовний
  fa: رایگان
  ti: ብናጻ

grens:
  theme: history-geography
  article: de
  plural: grenzen
  cues: land, landen, Duitsland, België, Nederland, paspoort, reizen, douane, Europa
  level: A2
  nl: De lijn tussen twee landen.
  example: Wij wonen dicht bij de grens met Duitsland.
  like: lijn
  en: border
  ar: حدود
  tr: sınır
  uk: кордон
  fa: مرز، سرحد
  ti: ዶብ

grens (tot hier):
  theme: manners-values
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

Grondwet:
  theme: state-law
  article: de
  plural: grondwetten
  level: B1
  nl: De belangrijkste wet van het land.
  example: In de Grondwet staat dat iedereen gelijk is.
  like: wet
  en: constitution
  ar: الدستور
  tr: anayasa
  uk: конституція
  fa: قانون اساسی
  ti: ቅዋም

handel:
  theme: history-geography
  article: de
  plural: none
  level: B1
  nl: Kopen en verkopen.
  example: De stad werd rijk door de handel.
  like: kopen, verkopen, markt
  en: trade
  ar: تجارة
  tr: ticaret
  uk: торгівля
  fa: تجارت
  ti: ንግዲ

handicap:
  theme: health
  article: de
  plural: handicaps
  level: A2
  nl: Iets aan je lichaam of je hoofd waardoor je niet alles kunt.
  example: Door zijn handicap kan hij niet lopen.
  like: ziekte, blind, doof, rolstoel
  en: disability
  ar: إعاقة
  tr: engellilik
  uk: інвалідність
  fa: معلولیت
  ti: ስንክልና

haven:
  theme: transport
  article: de
  plural: havens
  forms: havenstad
  level: A2
  nl: Een plek waar schepen stoppen.
  example: Het schip ligt in de haven.
  picture: own/cargo-port
  like: schip, boot, veerboot, container, handel, zee, kust
  en: port
  ar: ميناء
  tr: liman
  uk: порт
  fa: بندر
  ti: ወደብ

heuvel:
  theme: nature
  article: de
  plural: heuvels
  level: A2
  nl: Een kleine berg.
  example: We fietsen langzaam de heuvel op.
  picture: own/green-hill
  like: berg, duin, dijk, weiland, gras, natuur, platteland, boom
  en: hill
  ar: تلّة
  tr: tepe
  uk: пагорб
  fa: تپه
  ti: ኩርባ

hoger beroep:
  theme: state-law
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

hoofdstad:
  theme: history-geography
  article: de
  plural: hoofdsteden
  level: A2
  nl: De belangrijkste stad van een land of een provincie.
  example: Amsterdam is de hoofdstad van Nederland.
  like: stad
  en: capital city
  ar: عاصمة
  tr: başkent
  uk: столиця
  fa: پایتخت، مرکز
  ti: ርእሰ ከተማ

hoortoestel:
  theme: health
  article: het
  plural: hoortoestellen
  level: B1
  nl: Een klein apparaat waarmee je beter hoort.
  example: Met mijn hoortoestel versta ik je goed.
  picture: fluent/ear-with-hearing-aid
  like: oor, horen, doof, luisteren, apparaat
  en: hearing aid
  ar: سمّاعة طبية
  tr: işitme cihazı
  uk: слуховий апарат
  fa: سمعک
  ti: መስምዒ መሳርሒ

huidskleur:
  theme: body
  article: de
  plural: huidskleuren
  level: B1
  nl: Hoe licht of donker je huid is.
  example: Iedereen heeft dezelfde rechten, met elke huidskleur.
  like: huid, kleur
  en: skin colour
  ar: لون البشرة
  tr: ten rengi
  uk: колір шкіри
  fa: رنگ پوست
  ti: ሕብሪ ቆርበት

huisarts:
  theme: health
  article: de
  plural: huisartsen
  level: A1
  nl: De dokter waar je eerst naartoe gaat als je ziek bent.
  example: Ik heb koorts en bel de huisarts.
  like: dokter, huisartsenpost
  en: GP, family doctor
  ar: طبيب الأسرة
  tr: aile hekimi
  uk: сімейний лікар
  fa: داکتر خانواده، پزشک خانواده
  ti: ሓኪም ስድራቤት

huisartsenpost:
  theme: health
  article: de
  plural: huisartsenposten
  level: B1
  nl: Hier vind je een dokter in de avond, de nacht en het weekend.
  example: Op zondag bel je de huisartsenpost.
  like: huisarts, eerste hulp, ziekenhuis
  en: out-of-hours GP service
  ar: عيادة الطبيب المناوب
  tr: nöbetçi aile hekimliği
  uk: черговий пункт сімейних лікарів
  fa: درمانگاه خارج از وقت اداری
  ti: ናይ ለይቲ ክሊኒክ

huishouden:
  theme: kitchen
  article: het
  plural: none
  cues: doen, doet, hulp, helpen, schoonmaken, koken, wassen, taken, verdelen
  level: A2
  nl: Het werk in huis, zoals koken, wassen en schoonmaken.
  example: Wij doen samen het huishouden.
  like: schoonmaken, opruimen
  en: housework
  ar: أعمال المنزل
  tr: ev işleri
  uk: хатня робота
  fa: کار خانه
  ti: ስራሕ ገዛ

huishouden (mensen):
  theme: housing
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
  theme: housing
  verb: huurt, huurde, heeft gehuurd
  forms: huur je, huur jij, huur ik, ik huur, huurden
  level: A1
  nl: Betalen om iets van een ander een tijd te gebruiken.
  example: Wij huren een flat in het centrum.
  like: huur, lenen
  en: to rent, to hire
  ar: يستأجر
  tr: kiralamak
  uk: орендувати, брати напрокат
  fa: کرایه کردن، اجاره کردن
  ti: ምክራይ

huur:
  theme: housing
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
  theme: housing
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
  theme: housing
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
  theme: housing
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

huwelijk:
  theme: people
  article: het
  plural: huwelijken
  level: A2
  nl: Twee mensen zijn getrouwd.
  example: Mijn ouders hebben een gelukkig huwelijk.
  like: bruiloft, trouwen, getrouwd, bruidspaar
  en: marriage
  ar: زواج
  tr: evlilik
  uk: шлюб
  fa: ازدواج
  ti: ሓዳር

hypotheek:
  theme: housing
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

identiteitsbewijs:
  theme: institutions
  article: het
  plural: identiteitsbewijzen
  forms: ID-bewijs
  level: A2
  nl: Een officiële kaart of een boekje dat laat zien wie je bent.
  example: Mag ik uw identiteitsbewijs zien?
  picture: fluent/identification-card
  like: paspoort, rijbewijs, verblijfsvergunning, document, bewijs, zorgpas, pinpas, ov-chipkaart, gegevens, stempas
  en: identity document
  ar: وثيقة هوية
  tr: kimlik belgesi
  uk: посвідчення особи
  fa: کارت هویت
  ti: ወረቐት መንነት

inburgering:
  theme: institutions
  article: de
  plural: none
  level: B1
  nl: De lessen en examens over de taal en het leven in Nederland.
  example: Voor mijn inburgering leer ik Nederlands.
  like: inburgeren, naturalisatie
  en: civic integration
  ar: الاندماج
  tr: uyum süreci
  uk: громадянська інтеграція
  fa: ادغام در جامعه
  ti: ምውህሃድ

inburgeren:
  theme: institutions
  verb: burgert in, burgerde in, is ingeburgerd
  forms: inburgert, inburger
  level: B1
  nl: De taal leren, en leren hoe het leven in Nederland gaat.
  example: Ik moet inburgeren en ga daarom naar school.
  like: inburgering
  en: to integrate (as a newcomer)
  ar: يندمج
  tr: uyum sağlamak
  uk: інтегруватися
  fa: در جامعه ادغام شدن
  ti: ምስ ሕብረተሰብ ምውህሃድ

ingrediënt:
  theme: kitchen
  article: het
  plural: ingrediënten
  level: A2
  nl: Iets wat in het eten gaat als je kookt.
  example: Meel is het belangrijkste ingrediënt van brood.
  like: kruiden
  en: ingredient
  ar: مكوّن
  tr: malzeme
  uk: інгредієнт
  fa: مواد لازم غذا
  ti: ንመግቢ ዘድሊ ነገር

inkomen:
  theme: work
  article: het
  plural: inkomens
  forms: inkomsten
  level: A2
  nl: Het geld dat je elke maand krijgt.
  example: Wij leven van één inkomen.
  like: loon, salaris, uitkering, nettoloon, brutoloon, pensioen
  en: income
  ar: دخل
  tr: gelir
  uk: дохід
  fa: درآمد، عاید
  ti: ኣታዊ

inschrijven:
  theme: institutions
  verb: schrijft in, schreef in, heeft ingeschreven
  forms: inschrijving, inschrijf, inschrijft
  level: A2
  nl: Je naam op een officiële lijst laten zetten.
  example: Ik wil me inschrijven bij de gemeente.
  like: invullen, melden
  en: to register
  ar: يسجّل
  tr: kayıt olmak
  uk: зареєструватися
  fa: ثبت‌نام کردن
  ti: ምምዝጋብ

inwoner:
  theme: history-geography
  article: de
  plural: inwoners
  level: A2
  nl: Iemand die in een stad of een land woont.
  example: Elke inwoner van het dorp krijgt een brief.
  like: bewoner, burger
  en: inhabitant
  ar: أحد السكان
  tr: bir yerde yaşayan kişi
  uk: житель
  fa: باشنده، ساکن
  ti: ነባሪ

jaarafrekening:
  theme: housing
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

jaarlijks:
  theme: time
  class: adjective
  forms: jaarlijkse
  level: A2
  nl: Elk jaar.
  example: Ik ga jaarlijks naar de tandarts.
  like: jaar
  en: yearly
  ar: سنوي
  tr: yıllık
  uk: щорічний
  fa: سالانه
  ti: ዓመታዊ

kabinet:
  theme: state-law
  article: het
  plural: kabinetten
  level: B1
  nl: Alle ministers en staatssecretarissen samen.
  example: Het kabinet heeft nieuwe plannen voor de zorg.
  like: regering, overheid, bestuur
  en: cabinet
  ar: مجلس الوزراء
  tr: kabine
  uk: кабінет міністрів
  fa: کابینه
  ti: ካቢነ

kamperen:
  theme: free-time
  verb: kampeert, kampeerde, heeft gekampeerd
  forms: kampeer, kampeerden
  level: A2
  nl: Op vakantie in een tent of een caravan slapen.
  example: In de zomer gaan we kamperen.
  picture: fluent/camping
  like: tent, vakantie, natuur, bos, boom
  en: to camp
  ar: يخيّم
  tr: kamp yapmak
  uk: жити в наметі
  fa: چادر زدن، خیمه زدن
  ti: ኣብ ቴንዳ ምሕዳር

kasteel:
  theme: town
  article: het
  plural: kastelen
  level: A2
  nl: Een groot, oud huis met dikke muren en torens.
  example: Het oude kasteel is nu een museum.
  picture: fluent/castle
  like: toren, gebouw, monument, middeleeuwen, sprookje
  en: castle
  ar: قلعة
  tr: şato, kale
  uk: замок
  fa: قلعه
  ti: ግምቢ

kiesrecht:
  theme: state-law
  article: het
  plural: none
  forms: stemrecht
  level: B1
  nl: Je mag meedoen aan verkiezingen.
  example: Mannen en vrouwen hebben kiesrecht.
  like: recht, stemmen
  en: right to vote
  ar: حق الانتخاب
  tr: seçim hakkı
  uk: виборче право
  fa: حق رأی
  ti: መሰል ምርጫ

kinderbijslag:
  theme: institutions
  article: de
  plural: none
  level: B1
  nl: Geld van de overheid voor ouders.
  example: Van de kinderbijslag koop ik kleren voor mijn zoon.
  like: toeslag, uitkering
  en: child benefit
  ar: إعانة الأطفال
  tr: çocuk parası
  uk: допомога на дітей
  fa: کمک‌هزینهٔ فرزند
  ti: ሓገዝ ቆልዑ

kinderopvang:
  theme: education
  article: de
  plural: none
  level: A2
  nl: Een plek waar anderen voor je kind zorgen als jij werkt.
  example: Ik breng mijn dochter naar de kinderopvang.
  like: voorschool, oppassen
  en: childcare
  ar: حضانة
  tr: kreş
  uk: догляд за дітьми
  fa: کودکستان، مهد کودک
  ti: መውዓሊ ህጻናት

klacht:
  theme: institutions
  article: de
  plural: klachten
  cues: indienen, dient, winkel, bedrijf, verhuurder, brief, ontevreden, schrijven, overlast, discriminatie
  level: A2
  nl: Je laat een winkel of een organisatie weten dat iets niet goed is.
  example: Ik heb een klacht over de bezorging.
  like: bezwaar, kritiek, probleem
  en: complaint
  ar: شكوى
  tr: şikâyet
  uk: скарга
  fa: شکایت
  ti: ጥርዓን

klacht (dokter):
  theme: health
  article: de
  plural: klachten
  cues: huisarts, dokter, pijn, ziek, koorts, psychische, lichamelijke, assistent, medicijn, spreekuur
  level: A2
  nl: Waar je last van hebt in je lichaam. Je vertelt het aan de dokter.
  example: De huisarts vraagt hoe lang ik deze klacht al heb.
  like: pijn, ziekte, probleem
  en: symptom
  ar: عَرَض مرضي
  tr: belirti, rahatsızlık
  uk: симптом
  fa: علامت بیماری
  ti: ምልክት ሕማም

klant:
  theme: shopping
  article: de
  plural: klanten
  level: A1
  nl: Iemand die iets koopt.
  example: De klant betaalt bij de kassa.
  like: gast
  en: customer
  ar: زبون
  tr: müşteri
  uk: клієнт
  fa: مشتری
  ti: ዓሚል

kolonie:
  theme: history-geography
  article: de
  plural: kolonies
  forms: koloniën
  level: B1
  nl: Een land waar een ander, ver land de baas is.
  example: Suriname was vroeger een kolonie van Nederland.
  like: bezetting
  en: colony
  ar: مستعمرة
  tr: sömürge
  uk: колонія
  fa: مستعمره
  ti: ግዝኣት

koophuis:
  theme: housing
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

kritiek:
  theme: talking
  article: de
  plural: none
  level: B1
  nl: Je zegt wat je niet goed vindt.
  example: Mijn baas heeft kritiek op mijn werk.
  like: klacht, bezwaar, mening
  en: criticism
  ar: انتقاد
  tr: eleştiri
  uk: критика
  fa: انتقاد
  ti: ነቐፌታ

kunstenaar:
  theme: free-time
  article: de
  plural: kunstenaars
  level: A2
  nl: Iemand die kunst maakt.
  example: Een kunstenaar heeft dit beeld gemaakt.
  like: schilder, zanger
  en: artist
  ar: فنان
  tr: sanatçı
  uk: митець
  fa: هنرمند
  ti: ስነ-ጥበበኛ

kust:
  theme: history-geography
  article: de
  plural: kusten
  level: A2
  nl: Het land langs de zee.
  example: Aan de kust waait het vaak hard.
  like: strand, duin, zee
  en: coast
  ar: ساحل
  tr: kıyı
  uk: узбережжя
  fa: ساحل
  ti: ገምገም ባሕሪ

leeftijd:
  theme: people
  article: de
  plural: leeftijden
  level: A1
  nl: Hoe oud iemand is.
  example: Wat is uw leeftijd?
  like: geboortedatum, oud
  en: age
  ar: عمر
  tr: yaş
  uk: вік
  fa: سن
  ti: ዕድመ

leerling:
  theme: education
  article: de
  plural: leerlingen
  forms: scholier, scholieren
  level: A2
  nl: Iemand die op school zit.
  example: Elke leerling heeft een eigen schrift.
  like: student, cursist
  en: pupil
  ar: تلميذ
  tr: öğrenci
  uk: учень
  fa: شاگرد، دانش‌آموز
  ti: ተምሃራይ

leerplicht:
  theme: education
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

leger:
  theme: state-law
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

lening:
  theme: shopping
  article: de
  plural: leningen
  level: A2
  nl: Geld dat je nu krijgt en later moet terugbetalen.
  example: Ik betaal mijn lening elke maand terug.
  like: hypotheek, schuld, lenen
  en: loan
  ar: قرض
  tr: kredi, borç
  uk: позика
  fa: قرض، وام
  ti: ልቓሕ

loon:
  theme: work
  article: het
  plural: lonen
  forms: jaarloon
  level: A2
  nl: Het geld dat je krijgt voor je werk.
  example: Ik krijg mijn loon aan het einde van de maand.
  like: salaris, inkomen, brutoloon, nettoloon, minimumloon
  en: pay, wages
  ar: أجر
  tr: ücret, maaş
  uk: зарплата
  fa: معاش، دستمزد
  ti: ደሞዝ

loonstrook:
  theme: work
  article: de
  plural: loonstroken
  forms: loonstrookje
  level: B1
  nl: Een papier waarop staat hoeveel je hebt verdiend.
  example: Op mijn loonstrook staan mijn uren.
  en: payslip
  ar: قسيمة الراتب
  tr: maaş bordrosu
  uk: розрахунковий лист
  fa: فیش معاش، فیش حقوق
  ti: ወረቐት ደሞዝ

maximaal:
  theme: numbers
  class: adjective
  forms: maximale
  level: A2
  nl: Niet meer dan dit.
  example: In de lift mogen maximaal zes personen.
  en: at most
  ar: كحدّ أقصى
  tr: en fazla
  uk: щонайбільше
  fa: حداکثر
  ti: እንተበዝሐ

medicijn:
  theme: health
  article: het
  plural: medicijnen
  level: A1
  nl: Een pil of een drankje om beter te worden.
  example: Neem dit medicijn in met water.
  picture: health/medicines
  like: pil, pijnstiller, zalf, druppel, apotheek, innemen, recept
  en: medicine
  ar: دواء
  tr: ilaç
  uk: ліки
  fa: دوا، دارو
  ti: መድሃኒት

meerderheid:
  theme: state-law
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

meestal:
  theme: time
  class: small
  level: A2
  nl: Bijna altijd.
  example: Ik ga meestal met de fiets.
  like: vaak, altijd
  en: usually
  ar: عادةً
  tr: genellikle
  uk: зазвичай
  fa: معمولاً
  ti: መብዛሕትኡ ግዜ

melden:
  theme: institutions
  verb: meldt, meldde, heeft gemeld
  forms: meld, melding, meldden
  level: A2
  nl: Iets laten weten aan wie het moet weten.
  example: Je kunt een kapotte lantaarnpaal melden bij de gemeente.
  like: doorgeven, aangifte, zeggen, vertellen, ziekmelden, waarschuwen
  en: to report
  ar: يبلّغ
  tr: bildirmek
  uk: повідомляти
  fa: اطلاع دادن
  ti: ምሕባር

meldkamer:
  theme: institutions
  article: de
  plural: meldkamers
  level: B1
  nl: De mensen die opnemen als je het alarmnummer belt.
  example: De meldkamer stuurt een ambulance.
  like: noodnummer
  en: emergency call centre
  ar: مركز اتصالات الطوارئ
  tr: acil çağrı merkezi
  uk: диспетчерська екстрених служб
  fa: مرکز تماس اضطراری
  ti: ማእከል ህጹጽ ጻውዒት

meubel:
  theme: home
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

middelbare school:
  theme: education
  article: de
  plural: middelbare scholen
  level: A2
  nl: De school na de basisschool.
  example: Mijn zoon fietst naar de middelbare school.
  like: school
  en: secondary school
  ar: مدرسة ثانوية
  tr: ortaöğretim okulu
  uk: середня школа
  fa: لیسه، دبیرستان
  ti: ካልኣይ ደረጃ ቤት ትምህርቲ

middeleeuwen:
  theme: history-geography
  article: de
  plural: none
  level: B1
  nl: De tijd van ridders en kastelen, lang geleden.
  example: Dit kasteel komt uit de middeleeuwen.
  like: geschiedenis, vroeger
  en: Middle Ages
  ar: العصور الوسطى
  tr: Orta Çağ
  uk: Середньовіччя
  fa: قرون وسطی
  ti: ማእከላይ ዘመን

minimumloon:
  theme: work
  article: het
  plural: minimumlonen
  level: B1
  nl: Het laagste loon dat de wet goed vindt.
  example: Je baas moet minstens het minimumloon betalen.
  like: loon, salaris
  en: minimum wage
  ar: الحد الأدنى للأجور
  tr: asgari ücret
  uk: мінімальна зарплата
  fa: حداقل دستمزد
  ti: ዝተሓተ ደሞዝ

minister:
  theme: state-law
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

minstens:
  theme: numbers
  class: small
  forms: minimaal
  level: A2
  nl: Niet minder dan dit.
  example: De reis duurt minstens een uur.
  en: at least
  ar: على الأقل
  tr: en az
  uk: щонайменше
  fa: حداقل
  ti: እንተወሓደ

misdrijf:
  theme: state-law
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

molen:
  theme: history-geography
  article: de
  plural: molens
  level: A2
  nl: Een gebouw met wieken die draaien in de wind.
  example: De molen draait als het waait.
  picture: own/windmill
  like: wind, waaien, Nederland, gebouw, monument, toren, polder
  en: windmill
  ar: طاحونة هواء
  tr: yel değirmeni
  uk: вітряк
  fa: آسیاب بادی
  ti: መጥሓን ንፋስ

monument:
  theme: history-geography
  article: het
  plural: monumenten
  level: B1
  nl: Een beeld of een gebouw dat aan vroeger laat denken.
  example: We leggen bloemen bij het monument.
  like: gebouw, kasteel
  en: monument
  ar: نصب تذكاري
  tr: anıt
  uk: пам’ятник
  fa: بنای یادبود
  ti: ሓወልቲ

naturalisatie:
  theme: institutions
  article: de
  plural: naturalisaties
  level: B1
  nl: Je wordt officieel Nederlander.
  example: Na mijn naturalisatie vraag ik een Nederlands paspoort aan.
  like: inburgering, nationaliteit
  en: naturalisation
  ar: التجنّس
  tr: vatandaşlığa geçiş
  uk: натуралізація
  fa: گرفتن تابعیت
  ti: ዜግነት ምርካብ

niveau:
  theme: education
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

officieel:
  theme: institutions
  class: adjective
  forms: officiële
  level: A2
  nl: Echt, volgens de regels.
  example: Dit is een officiële brief van de gemeente.
  like: geldig, echt
  en: official
  ar: رسمي
  tr: resmî
  uk: офіційний
  fa: رسمی
  ti: ወግዓዊ

onafhankelijk:
  theme: state-law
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

onderhandelen:
  theme: work
  verb: onderhandelt, onderhandelde, heeft onderhandeld
  forms: onderhandel, onderhandelden
  level: B1
  nl: Praten tot je het samen eens bent.
  example: We onderhandelen over de prijs van de auto.
  like: praten, afspreken
  en: to negotiate
  ar: يتفاوض
  tr: pazarlık etmek
  uk: вести переговори
  fa: مذاکره کردن
  ti: ምዝታይ

onderhouden:
  theme: housing
  verb: onderhoudt, onderhield, heeft onderhouden
  forms: onderhoud, onderhielden
  level: B1
  nl: Zorgen dat iets goed blijft.
  example: De huurder moet zelf de tuin onderhouden.
  like: repareren, zorgen voor, reparatie
  en: to maintain
  ar: يصون
  tr: bakımını yapmak
  uk: підтримувати в належному стані
  fa: نگهداری کردن
  ti: ምክንኻን

onderwijs:
  theme: education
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

onderzoeken:
  theme: health
  verb: onderzoekt, onderzocht, heeft onderzocht
  forms: onderzoek, onderzochten
  level: A2
  nl: Heel goed kijken hoe iets zit.
  example: De dokter gaat mijn knie onderzoeken.
  like: controleren, controle, beoordelen, behandelen
  en: to examine, to investigate
  ar: يفحص، يحقّق
  tr: incelemek
  uk: досліджувати
  fa: بررسی کردن
  ti: ምምርማር

ongeluk:
  theme: transport
  article: het
  plural: ongelukken
  level: A2
  nl: Er gebeurt opeens iets ergs, zonder dat iemand het wil.
  example: Door een ongeluk staat er een file.
  like: per ongeluk, gevaar, schade
  en: accident
  ar: حادث
  tr: kaza
  uk: нещасний випадок
  fa: حادثه
  ti: ሓደጋ

ongeveer:
  theme: small-words
  class: small
  level: A2
  nl: Niet precies.
  example: Het is ongeveer tien minuten lopen.
  like: bijna
  en: approximately
  ar: تقريبًا
  tr: yaklaşık
  uk: приблизно
  fa: تقریباً
  ti: ኣስታት

ontmoeten:
  theme: talking
  verb: ontmoet, ontmoette, heeft ontmoet
  forms: ontmoetten
  level: A2
  nl: Iemand zien en spreken.
  example: In het buurthuis kun je nieuwe mensen ontmoeten.
  like: afspreken, zien, bezoek
  en: to meet
  ar: يلتقي
  tr: buluşmak, tanışmak
  uk: зустрічати
  fa: ملاقات کردن
  ti: ምርኻብ

ontslag:
  theme: work
  article: het
  plural: ontslagen
  level: B1
  nl: Je baan stopt.
  example: Na zijn ontslag zoekt hij ander werk.
  like: ontslaan, werkloos, opzeggen
  en: dismissal
  ar: فصل من العمل
  tr: işten çıkarma
  uk: звільнення
  fa: اخراج از کار
  ti: ካብ ስራሕ ምስንባት

ontslaan:
  theme: work
  verb: ontslaat, ontsloeg, heeft ontslagen
  forms: ontsla, ontsloegen
  level: B1
  nl: Als baas zeggen dat iemand niet meer bij je mag werken.
  example: Het bedrijf moet tien mensen ontslaan.
  like: ontslag, opzeggen
  en: to dismiss, to fire
  ar: يفصل من العمل
  tr: işten çıkarmak
  uk: звільняти
  fa: اخراج کردن
  ti: ካብ ስራሕ ምብራር

ontwikkelen:
  theme: verbs
  verb: ontwikkelt, ontwikkelde, heeft ontwikkeld
  forms: ontwikkelden, ontwikkel
  cues: nieuw, nieuwe, bedrijf, app, medicijn, product, plan, techniek, uitvinding
  level: B1
  nl: Iets nieuws bedenken en maken.
  example: Zij ontwikkelen een nieuw medicijn.
  like: maken, bouwen
  en: to develop
  ar: يطوّر
  tr: geliştirmek
  uk: розробляти
  fa: توسعه دادن
  ti: ምምዕባል

ontwikkelen (groeien):
  theme: education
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

oorlog:
  theme: history-geography
  article: de
  plural: oorlogen
  forms: wereldoorlog
  level: A2
  nl: Landen vechten met elkaar.
  example: Na de oorlog kwam er vrede.
  like: geweld, bezetting
  en: war
  ar: حرب
  tr: savaş
  uk: війна
  fa: جنگ
  ti: ኲናት

opleiding:
  theme: education
  article: de
  plural: opleidingen
  level: A2
  nl: Lessen waarmee je een vak leert.
  example: Ik volg een opleiding tot kok.
  like: cursus, onderwijs, mbo, hbo, studeren
  en: course of study
  ar: دراسة، تدريب
  tr: öğrenim
  uk: навчання за фахом
  fa: دورهٔ تحصیلی
  ti: ስልጠና

opvoeding:
  theme: people
  article: de
  plural: none
  level: B1
  nl: Alles wat ouders doen om hun kind te leren wat goed is.
  example: Ouders zorgen samen voor de opvoeding.
  like: opvoeden, zorgen voor
  en: upbringing
  ar: تربية
  tr: çocuk yetiştirme
  uk: виховання
  fa: تربیت
  ti: ኣተዓባብያ

opvoeden:
  theme: people
  verb: voedt op, voedde op, heeft opgevoed
  forms: opvoed, opvoedt
  level: B1
  nl: Voor een kind zorgen en het leren wat goed is.
  example: Wij willen onze kinderen met twee talen opvoeden.
  like: opvoeding, zorgen voor
  en: to bring up a child
  ar: يربّي
  tr: çocuk yetiştirmek
  uk: виховувати
  fa: تربیت کردن
  ti: ቆልዓ ምዕባይ

organisatie:
  theme: institutions
  article: de
  plural: organisaties
  level: A2
  nl: Een groep mensen die samen aan één taak werkt.
  example: Deze organisatie helpt mensen met schulden.
  like: vereniging, bedrijf, groep, team
  en: organisation
  ar: منظمة، مؤسسة
  tr: kuruluş
  uk: організація
  fa: سازمان
  ti: ትካል፣ ውድብ

ouderbijdrage:
  theme: education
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

overheid:
  theme: state-law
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

overleden:
  theme: people
  class: adjective
  level: A2
  nl: Dood.
  example: Dit is een foto van mijn overleden opa.
  like: dood, overlijden
  not_with: gestorven, rouwkaart
  en: deceased
  ar: متوفّى
  tr: vefat etmiş
  uk: померлий
  fa: فوت‌شده
  ti: ዝሞተ

overlijden:
  theme: people
  verb: overlijdt, overleed, is overleden
  level: A2
  nl: Een net woord voor doodgaan.
  example: Aan deze ziekte kun je overlijden.
  like: overleden, dood
  not_with: gestorven, rouwkaart
  en: to pass away
  ar: يُتوفّى
  tr: vefat etmek
  uk: померти
  fa: فوت کردن
  ti: ምሟት

overstappen:
  theme: transport
  verb: stapt over, stapte over, is overgestapt
  forms: overstap, overstapt
  cues: trein, bus, tram, metro, station, spoor, halte, reis, perron
  level: A2
  nl: Op reis van de ene trein of bus naar de andere gaan.
  example: In Utrecht moet u overstappen op een andere trein.
  like: instappen, uitstappen
  en: to change (trains, buses)
  ar: يبدّل وسيلة النقل
  tr: aktarma yapmak
  uk: пересідати
  fa: قطار یا اتوبوس عوض کردن
  ti: መጓዓዝያ ምቕያር

overstappen (bedrijf):
  theme: institutions
  verb: stapt over, stapte over, is overgestapt
  forms: overstap, overstapt
  cues: verzekeraar, zorgverzekeraar, zorgverzekering, verzekering, energie, energiebedrijf, bank, contract, abonnement, goedkoper, december
  level: B1
  nl: Klant worden bij een ander bedrijf.
  example: Ik wil overstappen naar een andere verzekeraar.
  like: veranderen, opzeggen, ruilen
  en: to switch (provider)
  ar: ينتقل إلى شركة أخرى
  tr: geçiş yapmak
  uk: переходити до іншої компанії
  fa: شرکت را عوض کردن
  ti: ናብ ካልእ ትካል ምቕያር

parlement:
  theme: state-law
  article: het
  plural: parlementen
  level: B1
  nl: De gekozen mensen die over de wetten van het land beslissen.
  example: Het parlement stemt over de nieuwe wet.
  like: Tweede Kamer, Eerste Kamer
  en: parliament
  ar: برلمان
  tr: parlamento
  uk: парламент
  fa: پارلمان
  ti: ባይቶ

partij:
  theme: state-law
  article: de
  plural: partijen
  cues: stemmen, stemt, politieke, verkiezingen, Kamer, zetels, regering, coalitie, gemeenteraad
  level: B1
  nl: Een groep mensen met dezelfde ideeën over de politiek.
  example: Op welke partij ga jij stemmen?
  like: politiek, vereniging, groep
  en: political party
  ar: حزب
  tr: parti
  uk: партія
  fa: حزب
  ti: ሰልፊ

partij (spel):
  theme: free-time
  article: de
  plural: partijen
  forms: partijtje
  cues: schaken, tennis, voetbal, spelen, speelt, dammen, kaarten, potje
  level: B1
  nl: Eén keer tegen iemand spelen, bijvoorbeeld met schaken.
  example: Zullen we een partij tennis spelen?
  like: wedstrijd, spel
  en: game, round
  ar: جولة لعب
  tr: oyun, el
  uk: партія у грі
  fa: یک دست بازی
  ti: ሓደ ዙር ጸወታ

patiënt:
  theme: health
  article: de
  plural: patiënten
  level: A2
  nl: Iemand die hulp krijgt van een dokter.
  example: De patiënt moet nog een nacht blijven.
  picture: health/hospitalized
  like: ziek, ziekte, ziekenhuis, bed, operatie, liggen, rusten, slapen, zorg
  en: patient
  ar: مريض
  tr: hasta
  uk: пацієнт
  fa: مریض، بیمار
  ti: ሕሙም

pensioen:
  theme: work
  article: het
  plural: pensioenen
  level: A2
  nl: Geld voor als je oud bent en niet meer werkt.
  example: Mijn vader werkt niet meer en krijgt pensioen.
  like: uitkering, inkomen
  en: pension
  ar: معاش التقاعد
  tr: emekli maaşı
  uk: пенсія
  fa: تقاعد، بازنشستگی
  ti: ጡረታ

per ongeluk:
  theme: small-words
  class: phrase
  level: A2
  nl: Zonder dat je het wilt.
  example: Ik heb per ongeluk jouw jas meegenomen.
  like: ongeluk
  en: by accident
  ar: عن غير قصد
  tr: yanlışlıkla
  uk: випадково
  fa: ناخواسته
  ti: ብጌጋ

personeel:
  theme: work
  article: het
  plural: none
  level: A2
  nl: De mensen die ergens werken.
  example: Het restaurant zoekt nieuw personeel.
  like: werknemer, collega, team
  en: staff
  ar: الموظفون
  tr: personel
  uk: персонал
  fa: کارکنان
  ti: ሰራሕተኛታት

pesten:
  theme: education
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

peuter:
  theme: people
  article: de
  plural: peuters
  level: A2
  nl: Een klein kind dat al loopt, maar nog niet naar school gaat.
  example: De peuter speelt in de zandbak.
  like: kind, baby
  en: toddler
  ar: طفل صغير
  tr: küçük çocuk
  uk: малюк
  fa: کودک نوپا
  ti: ንእሽቶ ቆልዓ

platteland:
  theme: history-geography
  article: het
  plural: none
  level: A2
  nl: Het land buiten de steden.
  example: Op het platteland is het rustig.
  like: dorp, natuur, weiland, polder
  en: countryside
  ar: الريف
  tr: kırsal
  uk: сільська місцевість
  fa: دهات، روستا
  ti: ገጠር

polder:
  theme: history-geography
  article: de
  plural: polders
  level: B1
  nl: Laag land dat vroeger water was.
  example: De polder ligt lager dan de zee.
  like: weiland, platteland
  en: polder, reclaimed land
  ar: أرض مستصلحة من البحر
  tr: sudan kazanılmış arazi
  uk: польдер, осушена земля
  fa: زمین خشک‌شده از آب
  ti: ካብ ማይ ዝተረኽበ መሬት

premie:
  theme: institutions
  article: de
  plural: premies
  level: B1
  nl: Het geld dat je elke maand voor een verzekering betaalt.
  example: Ik betaal elke maand premie voor mijn zorgverzekering.
  like: eigen bijdrage, verzekering
  en: insurance premium
  ar: قسط التأمين
  tr: prim
  uk: страховий внесок
  fa: حق بیمه
  ti: ክፍሊት መድሕን

pretpark:
  theme: free-time
  article: het
  plural: pretparken
  level: A2
  nl: Een park met achtbanen en andere leuke dingen.
  example: We gaan met de kinderen naar een pretpark.
  picture: fluent/roller-coaster
  like: speeltuin, park, glijbaan
  en: theme park
  ar: مدينة ملاهٍ
  tr: eğlence parkı
  uk: парк розваг
  fa: شهربازی، پارک تفریحی
  ti: መዘናግዒ ፓርክ

provincie:
  theme: history-geography
  article: de
  plural: provincies
  level: A2
  nl: Een groot deel van Nederland, met een eigen bestuur.
  example: In welke provincie woon jij?
  like: regio, gebied
  en: province
  ar: مقاطعة
  tr: il, eyalet
  uk: провінція
  fa: ولایت، استان
  ti: ዞባ

psychisch:
  theme: health
  class: adjective
  forms: psychische
  level: B1
  nl: Het gaat over je gevoel en je gedachten.
  example: De huisarts helpt ook bij psychische problemen.
  like: psycholoog, stress
  en: mental
  ar: نفسي
  tr: ruhsal
  uk: психічний
  fa: روانی
  ti: ስነ-ኣእምሮኣዊ

recept:
  theme: health
  article: het
  plural: recepten
  cues: dokter, huisarts, apotheek, medicijn, medicijnen, pillen, drogist, antibiotica, arts
  level: A2
  nl: Een briefje van de dokter voor een medicijn.
  example: Met dit recept kunt u naar de apotheek.
  like: verwijzing
  en: prescription
  ar: وصفة طبية
  tr: reçete
  uk: рецепт на ліки
  fa: نسخه
  ti: ትእዛዝ መድሃኒት

recept (koken):
  theme: kitchen
  article: het
  plural: recepten
  cues: koken, bakken, soep, taart, gerecht, ingrediënten, lekker, oven, kookboek, gram
  level: A2
  nl: Een tekst die zegt hoe je iets kookt of bakt.
  example: Mag ik het recept van deze soep?
  like: gerecht
  en: recipe
  ar: وصفة طبخ
  tr: yemek tarifi
  uk: кулінарний рецепт
  fa: دستور پخت
  ti: ኣሰራርሓ መግቢ

recht:
  theme: state-law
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

recht (lijn):
  theme: describing
  class: adjective
  forms: rechte
  cues: lijn, weg, scheef, krom, bocht, hangt, zitten, rug, liniaal
  level: A2
  nl: Zonder bocht, en niet scheef.
  example: Het schilderij hangt niet recht.
  like: rechtdoor
  en: straight
  ar: مستقيم
  tr: düz
  uk: прямий
  fa: راست، مستقیم
  ti: ቅኑዕ

rechtbank:
  theme: state-law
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
  theme: state-law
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
  theme: state-law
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

regelen:
  theme: verbs
  verb: regelt, regelde, heeft geregeld
  forms: regelden
  level: A2
  nl: Zorgen dat iets in orde komt.
  example: Ik moet nog een oppas regelen.
  like: zorgen voor, afspreken
  en: to arrange
  ar: يرتّب
  tr: ayarlamak
  uk: організовувати
  fa: ترتیب دادن
  ti: ምስራዕ

regering:
  theme: state-law
  article: de
  plural: regeringen
  forms: regeren
  level: A2
  nl: De mensen die het land leiden.
  example: De regering wil meer huizen bouwen.
  like: kabinet, overheid, bestuur
  en: government
  ar: الحكومة
  tr: hükûmet
  uk: уряд
  fa: حکومت
  ti: መንግስቲ

regio:
  theme: history-geography
  article: de
  plural: regio's
  forms: streek, streken
  level: B1
  nl: Een deel van het land.
  example: Ik zoek werk in deze regio.
  like: gebied, provincie
  en: region
  ar: إقليم
  tr: yöre
  uk: регіон
  fa: ناحیه
  ti: ከባቢ

rekening:
  theme: shopping
  article: de
  plural: rekeningen
  cues: betalen, betaalt, ober, restaurant, tandarts, hoge, krijgt, herinnering, post, alstublieft
  level: A1
  nl: Een papier waarop staat wat je moet betalen.
  example: Mag ik de rekening, alstublieft?
  like: bon, jaarafrekening
  en: bill
  ar: فاتورة
  tr: fatura
  uk: рахунок до сплати
  fa: صورت‌حساب
  ti: ናይ ክፍሊት ሕሳብ

rekening (bank):
  theme: shopping
  article: de
  plural: rekeningen
  cues: bank, openen, opent, storten, gestort, saldo, pinpas, loon, salaris, sparen, staat
  level: A2
  nl: Je geld bij de bank staat erop. Er hoort een nummer bij.
  example: Er staat genoeg geld op mijn rekening.
  like: bankrekening, bank
  en: account
  ar: حساب
  tr: hesap
  uk: рахунок у банку
  fa: حساب
  ti: ሕሳብ

reparatie:
  theme: housing
  article: de
  plural: reparaties
  level: A2
  nl: Iets wat kapot is weer heel maken.
  example: De verhuurder betaalt de reparatie van het dak.
  like: repareren, onderhouden
  en: repair
  ar: إصلاح
  tr: tamir
  uk: ремонт
  fa: ترمیم، تعمیر
  ti: ጽገና

rijbewijs:
  theme: transport
  article: het
  plural: rijbewijzen
  level: A2
  nl: De kaart die je nodig hebt om auto te rijden.
  example: Zonder rijbewijs mag je niet autorijden.
  picture: own/driving-licence
  like: identiteitsbewijs, document, bewijs, paspoort, verblijfsvergunning, vergunning, auto, ov-chipkaart, pinpas, zorgpas
  en: driving licence
  ar: رخصة قيادة
  tr: ehliyet
  uk: посвідчення водія
  fa: جواز رانندگی، گواهینامه
  ti: ፍቓድ ምዝዋር

rijmpje:
  theme: free-time
  article: het
  plural: rijmpjes
  level: B1
  nl: Een kort gedicht.
  example: Bij het cadeau zit een grappig rijmpje.
  like: lied
  en: rhyme
  ar: أنشودة مقفّاة
  tr: tekerleme
  uk: віршик
  fa: شعر کوتاه
  ti: ሓጺር ግጥሚ

rivier:
  theme: nature
  article: de
  plural: rivieren
  level: A2
  nl: Breed water dat naar de zee stroomt.
  example: De brug gaat over de rivier.
  picture: own/winding-river
  like: kanaal, gracht, sloot, water, stroom, natuur, meer
  en: river
  ar: نهر
  tr: nehir
  uk: річка
  fa: رودخانه
  ti: ሩባ

rouwkaart:
  theme: manners-values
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

samenwonen:
  theme: people
  verb: woont samen, woonde samen, heeft samengewoond
  forms: samenwoont, samenwoon
  level: A2
  nl: Met je partner in één huis leven.
  example: Mijn vriend en ik gaan samenwonen.
  like: wonen, samen
  en: to live together
  ar: يعيش مع شريك
  tr: birlikte yaşamak
  uk: жити разом
  fa: با هم زندگی کردن
  ti: ብሓባር ምንባር

schaats:
  theme: free-time
  article: de
  plural: schaatsen
  level: A2
  nl: Een schoen met een ijzer eronder, voor op het ijs.
  example: De veter van mijn schaats is los.
  picture: fluent/ice-skate
  like: schaatsen, schoen, laars, ijs, winter, sport, skiën
  en: ice skate
  ar: حذاء التزلج على الجليد
  tr: paten
  uk: ковзан
  fa: کفش اسکیت روی یخ
  ti: ጫማ ምንሽርታት በረድ

schaatsen:
  theme: free-time
  verb: schaatst, schaatste, heeft geschaatst
  forms: schaatstocht, schaatsten
  level: A2
  nl: Over ijs glijden op ijzers onder je voeten.
  example: Als het hard vriest, gaan we schaatsen.
  like: schaats, sporten, skiën, sport
  en: to ice-skate
  ar: يتزلّج على الجليد
  tr: buz pateni yapmak
  uk: кататися на ковзанах
  fa: روی یخ اسکیت کردن
  ti: ኣብ በረድ ምንሽርታት

schade:
  theme: institutions
  article: de
  plural: none
  level: A2
  nl: Wat er kapot is, en wat dat kost.
  example: Na de storm is er schade aan het dak.
  like: kapot, ongeluk
  en: damage
  ar: ضرر
  tr: hasar
  uk: шкода, збитки
  fa: خسارت
  ti: ጉድኣት

scheiden:
  theme: housing
  verb: scheidt, scheidde, heeft gescheiden
  forms: scheid
  cues: afval, glas, papier, plastic, gft, container, kerk, staat, machten
  level: A2
  nl: Dingen uit elkaar halen en apart houden.
  example: Wij scheiden glas, papier en plastic.
  like: delen
  en: to separate
  ar: يفصل
  tr: ayırmak
  uk: розділяти
  fa: جدا کردن
  ti: ምፍላይ

scheiden (huwelijk):
  theme: people
  verb: scheidt, scheidde, is gescheiden
  forms: scheid, scheiding
  cues: huwelijk, getrouwd, trouwen, man, vrouw, partner, ouders, kinderen, advocaat, rechter, alimentatie
  level: A2
  nl: Een einde maken aan je huwelijk.
  example: Na tien jaar huwelijk gaan ze scheiden.
  en: to divorce
  ar: يطلّق
  tr: boşanmak
  uk: розлучатися
  fa: طلاق گرفتن
  ti: ምፍታሕ

schilder:
  theme: free-time
  article: de
  plural: schilders
  cues: museum, beroemde, beroemd, schilderij, schilderijen, kunst, eeuw, Rembrandt, Gogh, Vermeer
  level: A2
  nl: Iemand die kunst maakt met verf.
  example: In het museum hangt werk van een beroemde schilder.
  picture: fluent/artist
  like: kunstenaar, verven, tekenen, kwast, schilderij
  en: painter (artist)
  ar: رسّام
  tr: ressam
  uk: художник
  fa: نقاش
  ti: ሰኣላይ

schilder (huis):
  theme: work
  article: de
  plural: schilders
  cues: muur, muren, deuren, kozijnen, plafond, ladder, verft, verhuurder, klus
  level: A2
  nl: Iemand die voor zijn werk muren en deuren verft.
  example: De schilder verft onze deuren wit.
  like: verven, bouwvakker
  en: house painter
  ar: دهّان
  tr: boyacı
  uk: маляр
  fa: رنگمال، نقاش ساختمان
  ti: ቀባኢ ሕብሪ

schilderij:
  theme: free-time
  article: het
  plural: schilderijen
  level: A2
  nl: Kunst van verf, voor aan de muur.
  example: Boven de bank hangt een schilderij.
  picture: fluent/framed-picture
  like: foto, berg, heuvel, museum, natuur, raam
  en: painting
  ar: لوحة
  tr: tablo
  uk: картина
  fa: تابلوی نقاشی
  ti: ስእሊ

schimmel:
  theme: housing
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

schooladvies:
  theme: education
  article: het
  plural: schooladviezen
  level: B1
  nl: De basisschool zegt welke middelbare school bij je kind past.
  example: Mijn dochter krijgt dit jaar haar schooladvies.
  like: advies
  en: school recommendation
  ar: توصية المدرسة
  tr: okul tavsiyesi
  uk: рекомендація школи
  fa: توصیهٔ مکتب، توصیهٔ مدرسه
  ti: ምኽሪ ቤት ትምህርቲ

schuldig:
  theme: state-law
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

sector:
  theme: work
  article: de
  plural: sectoren
  level: B1
  nl: Alle bedrijven met hetzelfde soort werk.
  example: In welke sector wil je werken?
  like: afdeling
  en: sector
  ar: قطاع
  tr: sektör
  uk: галузь
  fa: بخش، سکتور
  ti: ጽላት

seizoen:
  theme: weather
  article: het
  plural: seizoenen
  level: A2
  nl: Een deel van het jaar met zijn eigen weer.
  example: De lente is mijn favoriete seizoen.
  like: lente, zomer, herfst, winter
  en: season
  ar: فصل من السنة
  tr: mevsim
  uk: пора року
  fa: فصل
  ti: ወቕቲ

slavernij:
  theme: history-geography
  article: de
  plural: none
  level: B1
  nl: Mensen zijn het bezit van een ander, en moeten werken zonder loon.
  example: Op Keti Koti vieren we het einde van de slavernij.
  en: slavery
  ar: عبودية
  tr: kölelik
  uk: рабство
  fa: بردگی
  ti: ባርነት

snelweg:
  theme: transport
  article: de
  plural: snelwegen
  level: A2
  nl: Een brede weg waar auto's hard rijden.
  example: Je mag niet fietsen op de snelweg.
  picture: fluent/motorway
  like: weg, straat, verkeer, rechtdoor, rijden
  en: motorway
  ar: طريق سريع
  tr: otoyol
  uk: автомагістраль
  fa: شاهراه، بزرگراه
  ti: ቅልጡፍ ጽርግያ

sociale huurwoning:
  theme: housing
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

solliciteren:
  theme: work
  verb: solliciteert, solliciteerde, heeft gesolliciteerd
  forms: sollicitatie, solliciteer, solliciteerden
  level: A2
  nl: Laten weten dat je een baan wilt hebben.
  example: Ik ga solliciteren bij de supermarkt.
  like: sollicitant, sollicitatiegesprek, aanvragen
  en: to apply for a job
  ar: يتقدّم لوظيفة
  tr: işe başvurmak
  uk: подаватися на роботу
  fa: درخواست کار دادن
  ti: ንስራሕ ምምልካት

sollicitant:
  theme: work
  article: de
  plural: sollicitanten
  level: B1
  nl: Iemand die vraagt om een baan.
  example: De sollicitant vertelt over haar ervaring.
  like: solliciteren
  en: job applicant
  ar: متقدّم لوظيفة
  tr: iş başvurusu yapan kişi
  uk: кандидат на посаду
  fa: متقاضی کار
  ti: ኣመልካቲ ስራሕ

somber:
  theme: feelings
  class: adjective
  forms: sombere
  level: B1
  nl: Verdrietig, en zonder zin in dingen.
  example: In de winter voel ik me vaak somber.
  like: verdrietig, eenzaam
  en: gloomy, low
  ar: مكتئب
  tr: karamsar
  uk: пригнічений
  fa: افسرده
  ti: ሕዙን

sparen:
  theme: shopping
  verb: spaart, spaarde, heeft gespaard
  forms: spaar, spaarden
  level: A2
  nl: Iets bewaren voor later, vaak geld.
  example: Wij sparen voor een nieuwe wasmachine.
  like: bewaren, verzamelen
  en: to save up
  ar: يدّخر
  tr: biriktirmek
  uk: заощаджувати
  fa: پس‌انداز کردن
  ti: ምውህላል

specialist:
  theme: health
  article: de
  plural: specialisten
  level: B1
  nl: Een dokter die alles weet van één soort ziekte.
  example: De huisarts stuurt mij naar een specialist.
  like: dokter
  en: medical specialist
  ar: طبيب مختص
  tr: uzman doktor
  uk: лікар-спеціаліст
  fa: داکتر متخصص، پزشک متخصص
  ti: ክኢላ ሓኪም

spoed:
  theme: health
  article: de
  plural: none
  level: A2
  nl: Het kan niet wachten.
  example: Hij moet met spoed naar het ziekenhuis.
  like: meteen, snel, eerste hulp
  en: urgency
  ar: حالة عاجلة
  tr: acil durum
  uk: терміновість
  fa: حالت عاجل، فوریت
  ti: ህጹጽ ኩነታት

sprookje:
  theme: free-time
  article: het
  plural: sprookjes
  level: B1
  nl: Een oud verhaal met heksen, reuzen of prinsessen.
  example: Ik lees mijn zoon een sprookje voor.
  like: verhaal
  en: fairy tale
  ar: حكاية خرافية
  tr: masal
  uk: казка
  fa: افسانه
  ti: ጽውጽዋይ

spullen:
  theme: home
  article: de
  plural: none
  level: A2
  nl: Dingen die je hebt.
  example: Ik doe mijn spullen in een doos.
  like: ding, meubel
  en: belongings
  ar: أغراض
  tr: eşyalar
  uk: речі
  fa: وسایل
  ti: ኣቑሑ

staatshoofd:
  theme: state-law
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

startkwalificatie:
  theme: education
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

stemmen:
  theme: state-law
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
  theme: state-law
  article: de
  plural: stempassen
  level: B1
  nl: De kaart die je thuis krijgt om te mogen stemmen.
  example: Neem je stempas mee naar het stembureau.
  en: voting card
  ar: بطاقة الاقتراع
  tr: seçmen kartı
  uk: запрошення на вибори
  fa: کارت رأی‌دهی
  ti: ካርድ ምርጫ

storing:
  theme: housing
  article: de
  plural: storingen
  level: A2
  nl: Iets werkt opeens niet meer.
  example: Door een storing hebben we geen internet.
  like: kapot, probleem
  en: fault, outage
  ar: عطل
  tr: arıza
  uk: несправність
  fa: خرابی، قطعی
  ti: ብልሽት

strafbaar:
  theme: state-law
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

stroom:
  theme: housing
  article: de
  plural: none
  cues: gas, energie, meter, stopcontact, storing, gebruikt, groene, zonnepanelen, lamp, meterkast
  level: A2
  nl: Elektriciteit.
  example: Deze oude koelkast gebruikt veel stroom.
  like: energie
  en: electricity
  ar: كهرباء
  tr: elektrik
  uk: електрика
  fa: برق
  ti: ኤለክትሪክ

stroom (water):
  theme: nature
  article: de
  plural: stromen
  cues: rivier, zee, zwemmen, zwem, sterk, sterke, boot, varen
  level: B1
  nl: Het water in een rivier of de zee dat één kant op gaat.
  example: Zwem hier niet, de stroom is te sterk.
  like: rivier
  en: current (of water)
  ar: تيار الماء
  tr: akıntı
  uk: течія
  fa: جریان آب
  ti: ዋሕዚ ማይ

studiefinanciering:
  theme: education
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

symbool:
  theme: history-geography
  article: het
  plural: symbolen
  level: B1
  nl: Een teken of een plaatje dat bij iets hoort.
  example: De tulp is een symbool van Nederland.
  en: symbol
  ar: رمز
  tr: simge
  uk: символ
  fa: نماد
  ti: ምልክት

tandarts:
  theme: health
  article: de
  plural: tandartsen
  level: A1
  nl: De dokter voor je tanden.
  example: Ik heb kiespijn en ga naar de tandarts.
  picture: own/dentist
  like: dokter, tand, kiespijn, specialist, mondkapje, verpleegkundige, huisarts, assistent
  en: dentist
  ar: طبيب أسنان
  tr: diş hekimi
  uk: стоматолог
  fa: داکتر دندان، دندان‌پزشک
  ti: ሓኪም ስኒ

toeslag:
  theme: institutions
  article: de
  plural: toeslagen
  level: B1
  nl: Extra geld van de overheid als je weinig verdient.
  example: Je kunt deze toeslag op internet aanvragen.
  like: huurtoeslag, zorgtoeslag, uitkering, bijstand, kinderbijslag
  en: benefit, allowance
  ar: بدل، إعانة
  tr: ödenek
  uk: державна доплата
  fa: کمک‌هزینه
  ti: ተወሳኺ ሓገዝ

toestemming:
  theme: institutions
  article: de
  plural: none
  level: A2
  nl: Iemand zegt dat het mag.
  example: De school vraagt toestemming voor de foto's.
  like: vergunning, mogen
  en: permission
  ar: إذن
  tr: izin
  uk: дозвіл
  fa: اجازه
  ti: ፍቓድ

traditie:
  theme: manners-values
  article: de
  plural: tradities
  level: A2
  nl: Iets wat mensen al heel lang op dezelfde manier doen.
  example: Oliebollen eten is een Nederlandse traditie.
  like: gewoonte, cultuur
  en: tradition
  ar: تقليد
  tr: gelenek
  uk: традиція
  fa: رسم، سنت
  ti: ልምዲ

trappenhuis:
  theme: housing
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

trouwen:
  theme: people
  verb: trouwt, trouwde, is getrouwd
  forms: getrouwde, trouw, trouwden
  level: A2
  nl: Officieel elkaars partner worden.
  example: Wij gaan in mei trouwen.
  like: huwelijk, bruiloft, getrouwd, bruidspaar
  en: to marry
  ar: يتزوّج
  tr: evlenmek
  uk: одружуватися
  fa: ازدواج کردن
  ti: ምምርዓው

uitkering:
  theme: institutions
  article: de
  plural: uitkeringen
  level: A2
  nl: Geld van de overheid als je geen werk hebt of niet kunt werken.
  example: Zij krijgt een uitkering en zoekt werk.
  like: bijstand, toeslag, inkomen, pensioen
  en: benefit payment
  ar: إعانة مالية
  tr: işsizlik veya sosyal yardım ödeneği
  uk: соціальна виплата
  fa: کمک مالی دولت
  ti: ደገፍ ገንዘብ

uitnodigen:
  theme: manners-values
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

uitspraak:
  theme: state-law
  article: de
  plural: uitspraken
  cues: rechter, rechtbank, rechtszaak, advocaat, straf, beroep, zaak, eens
  level: B1
  nl: Wat de rechter beslist.
  example: De rechter doet volgende week uitspraak.
  like: besluit, straf
  en: ruling, verdict
  ar: حكم قضائي
  tr: mahkeme kararı
  uk: рішення суду
  fa: حکم محکمه
  ti: ፍርዲ

uitspraak (zeggen):
  theme: talking
  article: de
  plural: uitspraken
  cues: welke, waar, klopt, juist, zegt, bekende, onjuist, mening
  level: B1
  nl: Iets wat iemand zegt. Het kan waar zijn of niet.
  example: Welke uitspraak is waar?
  like: mening, zin
  en: statement
  ar: قول، عبارة
  tr: söz, ifade
  uk: твердження, вислів
  fa: گفته
  ti: ኣበሃህላ

uitvoeren:
  theme: verbs
  verb: voert uit, voerde uit, heeft uitgevoerd
  forms: uitvoert
  level: B1
  nl: Doen wat er is afgesproken.
  example: De gemeente gaat het plan uitvoeren.
  like: doen, maken
  en: to carry out
  ar: ينفّذ
  tr: uygulamak
  uk: виконувати
  fa: اجرا کردن
  ti: ምትግባር

universiteit:
  theme: education
  article: de
  plural: universiteiten
  level: A2
  nl: De hoogste school, waar ze ook onderzoek doen.
  example: Mijn zus studeert aan de universiteit.
  like: hbo, school
  en: university
  ar: جامعة
  tr: üniversite
  uk: університет
  fa: دانشگاه، پوهنتون
  ti: ዩኒቨርሲቲ

vaccinatie:
  theme: health
  article: de
  plural: vaccinaties
  level: B1
  nl: Een prik die je beschermt tegen een ziekte.
  example: De baby krijgt vandaag een vaccinatie.
  like: prik
  en: vaccination
  ar: تطعيم
  tr: aşı
  uk: щеплення
  fa: واکسین، واکسن
  ti: ክታበት

vakantiegeld:
  theme: work
  article: het
  plural: none
  level: B1
  nl: Extra loon dat je elk jaar krijgt.
  example: Van mijn vakantiegeld koop ik een fiets.
  like: loon, salaris
  en: holiday pay
  ar: بدل الإجازة
  tr: tatil parası
  uk: відпускні
  fa: پول رخصتی، پول تعطیلات
  ti: ገንዘብ ዕረፍቲ

vakbond:
  theme: work
  article: de
  plural: vakbonden
  level: B1
  nl: Een vereniging die opkomt voor mensen die werken.
  example: De vakbond wil een hoger loon.
  like: vereniging, organisatie
  en: trade union
  ar: نقابة
  tr: sendika
  uk: профспілка
  fa: اتحادیهٔ کارگری
  ti: ማሕበር ሰራሕተኛታት

veiling:
  theme: shopping
  article: de
  plural: veilingen
  level: B1
  nl: Een verkoop waarbij kopers tegen elkaar bieden.
  example: De bloemen gaan eerst naar de veiling.
  like: markt, handel
  en: auction
  ar: مزاد
  tr: açık artırma
  uk: аукціон
  fa: مزایده، لیلام
  ti: ሓራጅ

verantwoordelijk:
  theme: work
  class: adjective
  forms: verantwoordelijke
  level: B1
  nl: Jij moet zorgen dat het goed gaat.
  example: Ouders zijn verantwoordelijk voor hun kinderen.
  like: schuldig, plicht
  en: responsible
  ar: مسؤول
  tr: sorumlu
  uk: відповідальний
  fa: مسئول
  ti: ሓላፍነት ዘለዎ

verbieden:
  theme: state-law
  verb: verbiedt, verbood, heeft verboden
  forms: verbied
  level: A2
  nl: Zeggen dat iets niet mag.
  example: De gemeente kan vuurwerk verbieden.
  like: verboden, weigeren
  en: to forbid
  ar: يمنع
  tr: yasaklamak
  uk: забороняти
  fa: منع کردن
  ti: ምኽልካል

verbinden:
  theme: verbs
  verb: verbindt, verbond, heeft verbonden
  forms: verbind
  level: B1
  nl: "Aan elkaar vastmaken. Ook: een weg zijn tussen twee plaatsen."
  example: Bruggen verbinden de twee delen van de stad.
  en: to connect
  ar: يربط
  tr: bağlamak
  uk: з’єднувати
  fa: وصل کردن
  ti: ምትእስሳር

verblijfsvergunning:
  theme: institutions
  article: de
  plural: verblijfsvergunningen
  level: B1
  nl: Het bewijs dat je in Nederland mag wonen.
  example: Mijn verblijfsvergunning is nog een jaar geldig.
  like: vergunning, identiteitsbewijs, document, asiel, bewijs
  en: residence permit
  ar: تصريح إقامة
  tr: oturma izni
  uk: дозвіл на проживання
  fa: اجازهٔ اقامت
  ti: መንበሪ ፍቓድ

verdienen:
  theme: work
  verb: verdient, verdiende, heeft verdiend
  forms: verdien, verdienden
  level: A2
  nl: Geld krijgen voor je werk.
  example: Hoeveel ga je verdienen in je nieuwe baan?
  like: krijgen, ontvangen
  en: to earn
  ar: يكسب
  tr: kazanmak
  uk: заробляти
  fa: درآمد داشتن
  ti: ኣታዊ ምርካብ

verdieping:
  theme: home
  article: de
  plural: verdiepingen
  level: A2
  nl: Een laag van een gebouw.
  example: Wij wonen op de derde verdieping.
  like: vloer, zolder
  en: floor, storey
  ar: طابق
  tr: kat
  uk: поверх
  fa: طبقه، منزل
  ti: ደርቢ

vereniging:
  theme: free-time
  article: de
  plural: verenigingen
  forms: sportvereniging
  level: A2
  nl: Een club met leden.
  example: Ik ben lid van een vereniging in mijn dorp.
  like: organisatie, groep, team, vakbond
  en: club, association
  ar: نادٍ، جمعية
  tr: dernek, kulüp
  uk: клуб, об’єднання
  fa: انجمن
  ti: ማሕበር

vergadering:
  theme: work
  article: de
  plural: vergaderingen
  level: A2
  nl: Mensen komen bij elkaar om over het werk te praten.
  example: De vergadering begint om negen uur.
  picture: health/group-discussion-meetingx3
  like: gesprek, praten, spreken, groep, team, samenwerken, collega, personeel, afspraak, mening, samen, vertellen
  en: meeting
  ar: اجتماع
  tr: toplantı
  uk: нарада
  fa: جلسه
  ti: ኣኼባ

vergunning:
  theme: institutions
  article: de
  plural: vergunningen
  level: B1
  nl: Een officieel papier waarop staat dat iets mag.
  example: Om hier te parkeren heb je een vergunning nodig.
  like: toestemming, verblijfsvergunning, document, bewijs
  en: permit
  ar: ترخيص
  tr: ruhsat
  uk: офіційний дозвіл
  fa: جواز
  ti: ፍቓድ

verhogen:
  theme: verbs
  verb: verhoogt, verhoogde, heeft verhoogd
  forms: verhoog, verhoogden
  level: B1
  nl: Hoger maken.
  example: De verhuurder wil de huur verhogen.
  en: to raise
  ar: يرفع
  tr: artırmak
  uk: підвищувати
  fa: بالا بردن
  ti: ምውሳኽ

verhuizen:
  theme: housing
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
  theme: housing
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

verkiezing:
  theme: state-law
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

verlengen:
  theme: institutions
  verb: verlengt, verlengde, heeft verlengd
  forms: verleng, verlengden
  level: B1
  nl: Zorgen dat iets langer duurt.
  example: Mijn baas wil mijn contract verlengen.
  en: to extend, to renew
  ar: يمدّد
  tr: uzatmak
  uk: продовжувати
  fa: تمدید کردن
  ti: ምንዋሕ

verloskundige:
  theme: health
  article: de
  plural: verloskundigen
  level: B1
  nl: Iemand die helpt als je zwanger bent en als de baby komt.
  example: De verloskundige luistert naar het hart van de baby.
  like: kraamzorg, verpleegkundige
  en: midwife
  ar: قابلة
  tr: ebe
  uk: акушерка
  fa: قابله، ماما
  ti: መሕረሲት

vermoorden:
  theme: state-law
  verb: vermoordt, vermoordde, heeft vermoord
  forms: vermoordden
  level: B1
  nl: Iemand expres doodmaken.
  example: In de film wil iemand de koning vermoorden.
  like: geweld, misdrijf
  en: to murder
  ar: يقتل
  tr: öldürmek
  uk: вбивати
  fa: به قتل رساندن
  ti: ምቕታል

verplicht:
  theme: institutions
  class: adjective
  forms: verplichte
  level: A2
  nl: Het moet.
  example: Een gordel is verplicht in de auto.
  like: moeten, plicht
  en: compulsory
  ar: إلزامي
  tr: zorunlu
  uk: обов’язковий
  fa: اجباری
  ti: ግዴታዊ

vertalen:
  theme: talking
  verb: vertaalt, vertaalde, heeft vertaald
  forms: vertaal, vertaalden
  level: A2
  nl: Hetzelfde zeggen in een andere taal.
  example: Kun je deze brief voor mij vertalen?
  like: tolk, uitleggen
  en: to translate
  ar: يترجم
  tr: çevirmek
  uk: перекладати
  fa: ترجمه کردن
  ti: ምትርጓም

vervoermiddel:
  theme: transport
  article: het
  plural: vervoermiddelen
  level: B1
  nl: Iets waarmee je reist.
  example: De fiets is een goedkoop vervoermiddel.
  like: fiets, auto, bus, tram, trein, metro, taxi, scooter, motor, vrachtwagen, bestelbus, boot, schip, veerboot, vliegtuig, helikopter, openbaar vervoer, tractor, vuilniswagen
  en: means of transport
  ar: وسيلة نقل
  tr: ulaşım aracı
  uk: транспортний засіб
  fa: وسیلهٔ نقلیه
  ti: መጓዓዝያ

verwachten:
  theme: verbs
  verb: verwacht, verwachtte, heeft verwacht
  forms: verwachtten
  level: A2
  nl: Denken dat iets gaat gebeuren, of dat iemand komt.
  example: We verwachten vanavond bezoek.
  like: hopen, denken, wachten
  en: to expect
  ar: يتوقّع
  tr: beklemek
  uk: очікувати
  fa: انتظار داشتن
  ti: ምጽባይ

verwijzing:
  theme: health
  article: de
  plural: verwijzingen
  forms: verwijsbrief
  level: B1
  nl: Een brief van je dokter waarmee je naar een andere dokter mag.
  example: Voor de specialist heb je een verwijzing nodig.
  like: recept, brief
  en: referral
  ar: إحالة طبية
  tr: sevk
  uk: направлення
  fa: معرفی‌نامهٔ داکتر
  ti: መወከሲ ወረቐት

verzamelen:
  theme: free-time
  verb: verzamelt, verzamelde, heeft verzameld
  forms: verzamel, verzamelden
  level: A2
  nl: Veel dingen bij elkaar brengen.
  example: Mijn kinderen verzamelen schelpen op het strand.
  like: sparen, bewaren
  en: to collect
  ar: يجمع
  tr: toplamak
  uk: збирати
  fa: جمع کردن
  ti: ምእካብ

verzekeraar:
  theme: institutions
  article: de
  plural: verzekeraars
  forms: zorgverzekeraar, zorgverzekeraars
  level: B1
  nl: Het bedrijf waar je een verzekering hebt.
  example: Ik meld de schade bij mijn verzekeraar.
  like: verzekering, bedrijf
  en: insurer
  ar: شركة التأمين
  tr: sigorta şirketi
  uk: страхова компанія
  fa: شرکت بیمه
  ti: ትካል መድሕን

verzekering:
  theme: institutions
  article: de
  plural: verzekeringen
  level: A2
  nl: Je betaalt elke maand. Gaat er iets mis, dan krijg je de kosten terug.
  example: De verzekering betaalt de schade.
  like: verzekeren, verzekeraar, zorgverzekering, basisverzekering, aanvullende verzekering, aansprakelijkheidsverzekering, premie
  en: insurance
  ar: تأمين
  tr: sigorta
  uk: страхування
  fa: بیمه
  ti: መድሕን

verzekeren:
  theme: institutions
  verb: verzekert, verzekerde, heeft verzekerd
  forms: verzeker
  level: B1
  nl: Met een bedrijf afspreken dat het betaalt als je schade hebt.
  example: Ik wil mijn nieuwe fiets verzekeren.
  like: verzekering, beschermen
  en: to insure
  ar: يؤمّن
  tr: sigortalamak
  uk: страхувати
  fa: بیمه کردن
  ti: መድሕን ምእታው

vieren:
  theme: manners-values
  verb: viert, vierde, heeft gevierd
  forms: vierden
  level: A2
  nl: Van een dag een feest maken.
  example: Zaterdag vieren we mijn verjaardag.
  like: feest, herdenken
  en: to celebrate
  ar: يحتفل
  tr: kutlamak
  uk: святкувати
  fa: جشن گرفتن
  ti: ምብዓል

vluchteling:
  theme: institutions
  article: de
  plural: vluchtelingen
  level: A2
  nl: Iemand die weg moest uit zijn land omdat het daar niet veilig is.
  example: Hij kwam als vluchteling naar Nederland.
  like: asiel, vluchten
  en: refugee
  ar: لاجئ
  tr: mülteci
  uk: біженець
  fa: پناهنده
  ti: ስደተኛ

vluchten:
  theme: history-geography
  verb: vlucht, vluchtte, is gevlucht
  forms: vluchtten
  level: A2
  nl: Snel weggaan van gevaar.
  example: Veel mensen vluchten voor de oorlog.
  like: vluchteling, vertrekken, rennen
  en: to flee
  ar: يهرب
  tr: kaçmak
  uk: тікати
  fa: فرار کردن
  ti: ምህዳም

volkslied:
  theme: state-law
  article: het
  plural: volksliederen
  level: B1
  nl: Het officiële lied van een land.
  example: Voor de wedstrijd zingen we het volkslied.
  like: lied
  en: national anthem
  ar: النشيد الوطني
  tr: millî marş
  uk: державний гімн
  fa: سرود ملی
  ti: ሃገራዊ መዝሙር

volwassen:
  theme: people
  class: adjective
  forms: volwassene, volwassenen
  level: A2
  nl: Geen kind meer.
  example: Mijn kinderen zijn al volwassen.
  like: oud, groot
  en: adult
  ar: بالغ
  tr: yetişkin
  uk: дорослий
  fa: بزرگسال
  ti: ዓቢ ሰብ

voorrang:
  theme: transport
  article: de
  plural: none
  level: A2
  nl: Jij mag eerst.
  example: De tram heeft hier voorrang.
  like: eerst
  en: priority, right of way
  ar: أولوية
  tr: öncelik
  uk: перевага, першочерговість
  fa: حق تقدم
  ti: ቀዳምነት

voorschool:
  theme: education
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

voorzitter:
  theme: work
  article: de
  plural: voorzitters
  level: B1
  nl: Iemand die een vergadering of een groep leidt.
  example: De voorzitter opent de vergadering.
  like: baas, bestuur
  en: chairperson
  ar: رئيس الجلسة
  tr: başkan
  uk: голова
  fa: رئیس جلسه
  ti: ኣቦ መንበር

vrije sector:
  theme: housing
  article: de
  plural: none
  level: B1
  nl: Huizen met een hogere huur, die geen sociale huurwoning zijn.
  example: Huren in de vrije sector is duur.
  like: huurwoning
  en: private rental market
  ar: سوق الإيجار الحر
  tr: serbest kira piyasası
  uk: вільний ринок оренди
  fa: بازار آزاد اجاره
  ti: ናጻ ዕዳጋ ክራይ

vrijheid:
  theme: state-law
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

vrijwillig:
  theme: work
  class: adjective
  forms: vrijwillige
  level: B1
  nl: Je doet het omdat je het wilt. Het moet niet.
  example: Zij helpt vrijwillig in het buurthuis.
  like: vrijwilliger, gratis
  en: voluntary
  ar: طوعي
  tr: gönüllü
  uk: добровільний
  fa: داوطلبانه
  ti: ወለንታዊ

vrijwilliger:
  theme: work
  article: de
  plural: vrijwilligers
  level: A2
  nl: Iemand die werkt zonder loon, om te helpen.
  example: Ik werk als vrijwilliger in de bibliotheek.
  like: vrijwillig
  en: volunteer
  ar: متطوّع
  tr: gönüllü çalışan
  uk: волонтер
  fa: داوطلب
  ti: ወለንተኛ

vuilniswagen:
  theme: housing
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

vuurtoren:
  theme: history-geography
  article: de
  plural: vuurtorens
  level: B1
  nl: Een toren met een lamp, die schepen de weg wijst.
  example: Op het eiland staat een rode vuurtoren.
  picture: own/lighthouse
  like: toren, kust, gebouw, zee, lamp, eiland, haven
  en: lighthouse
  ar: منارة
  tr: deniz feneri
  uk: маяк
  fa: فانوس دریایی
  ti: ግምቢ መብራህቲ

waarschuwen:
  theme: talking
  verb: waarschuwt, waarschuwde, heeft gewaarschuwd
  forms: waarschuwing, waarschuw, waarschuwden
  level: A2
  nl: Zeggen dat iemand moet oppassen.
  example: Ze waarschuwen op de radio voor storm.
  like: melden, oppassen, bedreigen
  en: to warn
  ar: يحذّر
  tr: uyarmak
  uk: попереджати
  fa: هشدار دادن
  ti: ምጥንቃቕ

waterschap:
  theme: state-law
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

wedstrijd:
  theme: free-time
  article: de
  plural: wedstrijden
  level: A2
  nl: Een spel of een sport waarbij iemand wint.
  example: Ons team heeft de wedstrijd gewonnen.
  like: spel, partij, sport
  en: match, contest
  ar: مباراة
  tr: maç, yarışma
  uk: змагання
  fa: مسابقه
  ti: ውድድር

weigeren:
  theme: talking
  verb: weigert, weigerde, heeft geweigerd
  forms: weiger, weigerden
  level: B1
  nl: Nee zeggen.
  example: Je mag gevaarlijk werk weigeren.
  like: verbieden, nee, afzeggen
  en: to refuse
  ar: يرفض
  tr: reddetmek
  uk: відмовляти
  fa: رد کردن
  ti: ምእባይ

weiland:
  theme: nature
  article: het
  plural: weilanden
  level: A2
  nl: Land met gras, voor koeien of schapen.
  example: De koeien staan in het weiland.
  picture: own/pasture
  like: gras, polder, platteland, boerderij, koe, schaap, hek, natuur, dier
  en: meadow
  ar: مرعى
  tr: otlak
  uk: пасовище
  fa: چراگاه
  ti: መጓሰ

werkgever:
  theme: work
  article: de
  plural: werkgevers
  level: A2
  nl: De persoon of het bedrijf waarvoor je werkt.
  example: Mijn werkgever betaalt mijn cursus.
  like: baas, bedrijf, directie, ondernemer
  en: employer
  ar: صاحب العمل
  tr: işveren
  uk: роботодавець
  fa: کارفرما
  ti: ኣስራሒ

werkloos:
  theme: work
  class: adjective
  forms: werkloze
  level: A2
  nl: Zonder baan.
  example: De fabriek ging dicht en nu ben ik werkloos.
  like: ontslag
  en: unemployed
  ar: عاطل عن العمل
  tr: işsiz
  uk: безробітний
  fa: بیکار
  ti: ስራሕ ኣልቦ

werknemer:
  theme: work
  article: de
  plural: werknemers
  level: A2
  nl: Iemand die voor een baas werkt.
  example: Elke werknemer krijgt een loonstrook.
  like: personeel, collega, ambtenaar
  en: employee
  ar: موظف
  tr: çalışan
  uk: працівник
  fa: کارمند
  ti: ሰራሕተኛ

wet:
  theme: state-law
  article: de
  plural: wetten
  level: A2
  nl: Een regel van het land, voor iedereen.
  example: Iedereen moet zich aan de wet houden.
  like: regel, Grondwet, recht
  en: law
  ar: قانون
  tr: yasa
  uk: закон
  fa: قانون
  ti: ሕጊ

wijk:
  theme: town
  article: de
  plural: wijken
  level: A2
  nl: Een deel van een stad.
  example: In onze wijk zijn twee scholen.
  like: buurt, gebied, centrum
  en: neighbourhood
  ar: حيّ
  tr: mahalle
  uk: район
  fa: محله
  ti: ገዛውቲ

woning:
  theme: housing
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
  theme: housing
  article: de
  plural: woningcorporaties
  level: B1
  nl: Een organisatie die goedkope huizen verhuurt.
  example: Ik huur mijn flat van een woningcorporatie.
  like: verhuurder, organisatie
  en: housing association
  ar: مؤسسة إسكان
  tr: sosyal konut kurumu
  uk: житлова корпорація
  fa: شرکت مسکن اجتماعی
  ti: ማሕበር ኣባይቲ

zelfstandige:
  theme: work
  article: de
  plural: zelfstandigen
  forms: zzp'er
  level: B1
  nl: Iemand met een eigen bedrijf, zonder baas.
  example: Als zelfstandige zoek ik zelf mijn klanten.
  like: ondernemer
  en: self-employed person
  ar: عامل لحسابه الخاص
  tr: serbest çalışan
  uk: самозайнята особа
  fa: صاحب کار آزاد
  ti: ናይ ገዛእ ርእሱ ስራሕ ዘለዎ

ziekenhuis:
  theme: health
  article: het
  plural: ziekenhuizen
  level: A1
  nl: Een groot gebouw met dokters en bedden voor zieke mensen.
  example: Mijn moeder ligt in het ziekenhuis.
  picture: fluent/hospital
  like: eerste hulp, huisartsenpost, apotheek, gebouw, zorg, consultatiebureau
  en: hospital
  ar: مستشفى
  tr: hastane
  uk: лікарня
  fa: شفاخانه، بیمارستان
  ti: ሆስፒታል

zorgtoeslag:
  theme: health
  article: de
  plural: zorgtoeslagen
  level: B1
  nl: Geld van de overheid dat helpt om je zorgverzekering te betalen.
  example: Met zorgtoeslag betaal ik een deel van mijn premie.
  like: toeslag
  en: healthcare benefit
  ar: بدل التأمين الصحي
  tr: sağlık sigortası yardımı
  uk: допомога на медичне страхування
  fa: کمک‌هزینهٔ بیمهٔ درمانی
  ti: ሓገዝ መድሕን ጥዕና

zorgverzekering:
  theme: health
  article: de
  plural: zorgverzekeringen
  level: A2
  nl: De verzekering voor de kosten van de dokter en het ziekenhuis.
  example: Mijn zorgverzekering betaalt de operatie.
  like: verzekering, basisverzekering, aanvullende verzekering
  en: health insurance
  ar: تأمين صحي
  tr: sağlık sigortası
  uk: медичне страхування
  fa: بیمهٔ درمانی
  ti: መድሕን ጥዕና

zwanger:
  theme: health
  class: adjective
  forms: zwangere, zwangerschap
  level: A2
  nl: Er groeit een baby in je buik.
  example: Mijn zus is vijf maanden zwanger.
  picture: fluent/pregnant-woman
  like: vrouw, moeder, buik, bevalling, geboorte, baby, dik, verloskundige
  en: pregnant
  ar: حامل
  tr: hamile
  uk: вагітна
  fa: حامله، باردار
  ti: ጥንስቲ
