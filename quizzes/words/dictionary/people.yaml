# Model-written. No teacher or native speaker has reviewed these words.

groep:
  article: de
  plural: groepen
  forms: groepje
  level: A1
  nl: Een aantal mensen bij elkaar.
  example: We oefenen Nederlands in een kleine groep.
  picture: own/group-of-people
  like: team, klas, familie, gezin, mens, samen, iedereen, wij, jullie, veel, personeel, vriend
  en: group
  ar: مجموعة
  tr: grup
  uk: група
  fa: گروه
  ti: ጉጅለ

mens:
  article: de
  plural: mensen
  level: A1
  nl: Een man, vrouw of kind. Geen dier en geen ding.
  example: Er zijn veel mensen op de markt.
  like: persoon, man, vrouw, iemand
  en: human, person
  ar: إنسان
  tr: insan
  uk: людина
  fa: انسان
  ti: ሰብ

persoon:
  article: de
  plural: personen
  level: A1
  nl: Eén man of vrouw. Je zegt dit vaak als je telt of over een prijs praat.
  example: Ik wil graag een tafel voor één persoon.
  like: mens, man, vrouw, iemand, groep, gezin, familie
  en: person
  ar: شخص
  tr: kişi
  uk: особа
  fa: شخص, نفر
  ti: ውልቀሰብ

man:
  article: de
  plural: mannen
  level: A1
  nl: Een jongen wordt dit als hij volwassen is.
  example: Die man wacht op de bus.
  picture: fluent/man
  like: meneer, vader, oom, broer, zoon, neef, vriend, partner, buurman, mens, persoon, jongen, gezicht, hoofd, hij, volwassen, ouder, opa
  en: man, husband
  ar: رجل, زوج
  tr: adam, erkek
  uk: чоловік
  fa: مرد
  ti: ሰብኣይ

vrouw:
  article: de
  plural: vrouwen
  level: A1
  nl: Een meisje wordt dit als ze volwassen is.
  example: Die vrouw werkt bij de gemeente.
  picture: fluent/woman
  like: mevrouw, moeder, tante, zus, dochter, nicht, vriendin, partner, buurvrouw, mens, persoon, meisje, gezicht, hoofd, haar, zij, volwassen, ouder, oma
  en: woman, wife
  ar: امرأة, زوجة
  tr: kadın
  uk: жінка
  fa: زن
  ti: ሰበይቲ

kind:
  article: het
  plural: kinderen
  forms: kindje
  level: A1
  nl: Een jongen of meisje, nog niet volwassen.
  example: Mijn kind gaat naar de basisschool.
  picture: own/child-beside-adult
  like: jongen, meisje, zoon, dochter, kleinkind, peuter, baby, klein, jong, mens, persoon, broer, familie
  en: child
  ar: طفل
  tr: çocuk
  uk: дитина
  fa: طفل, کودک
  ti: ቆልዓ

baby:
  article: de
  plural: baby's
  level: A1
  nl: Een heel jong kind dat nog niet kan lopen of praten.
  example: De baby slaapt in de kinderwagen.
  picture: fluent/baby
  like: kind, kleinkind, peuter, jongen, meisje, zoon, dochter, jong, geboren, gezicht, hoofd, mens, persoon
  en: baby
  ar: رضيع
  tr: bebek
  uk: немовля
  fa: نوزاد
  ti: ዕሸል, ህጻን

jongen:
  article: de
  plural: jongens
  forms: jongetje
  level: A1
  nl: Een kind dat later een man wordt.
  example: Die jongen zit bij mijn dochter in de klas.
  like: kind, zoon, broer, neef, kleinkind, vriend, man, jong, gezicht, hoofd, mens, persoon, hij, peuter
  en: boy
  ar: ولد, صبي
  tr: erkek çocuk
  uk: хлопчик, хлопець
  fa: پسر
  ti: ወዲ

meisje:
  article: het
  plural: meisjes
  level: A1
  nl: Een kind dat later een vrouw wordt.
  example: Het meisje fietst naar school.
  picture: fluent/girl
  like: kind, dochter, zus, nicht, kleinkind, vriendin, vrouw, jong, gezicht, hoofd, mens, persoon, zij, peuter
  en: girl
  ar: بنت, فتاة
  tr: kız
  uk: дівчинка, дівчина
  fa: دختر
  ti: ጓል

familie:
  article: de
  plural: families
  level: A1
  nl: Je ouders, broers, zussen, ooms, tantes, opa's en oma's samen.
  example: Mijn familie komt zondag op bezoek.
  picture: own/extended-family
  like: gezin, groep, samen, ouder, mens, iedereen, wij, huishouden, team, vader, moeder, opa, oma
  en: family, relatives
  ar: عائلة, أقارب
  tr: aile, akrabalar
  uk: родина
  fa: خانواده, فامیل
  ti: ቤተሰብ

ouder:
  article: de
  plural: ouders
  level: A1
  nl: Een vader of een moeder.
  example: Mijn ouders wonen in een dorp.
  like: vader, moeder, volwassen, kind
  en: parent
  ar: أحد الوالدين
  tr: ebeveyn
  uk: один із батьків
  fa: پدر یا مادر
  ti: ወላዲ

vader:
  article: de
  plural: vaders
  level: A1
  nl: Een man die een kind heeft.
  example: Mijn vader kookt vanavond.
  picture: own/father-with-baby
  like: ouder, man, baby, kind, meneer, zorgen voor, oom, zoon, baard, geboren, dragen, mens, persoon
  en: father
  ar: أب
  tr: baba
  uk: батько
  fa: پدر
  ti: ኣቦ

moeder:
  article: de
  plural: moeders
  level: A1
  nl: Een vrouw die een kind heeft.
  example: Ik bel mijn moeder elke dag.
  picture: own/mother-with-baby
  like: ouder, vrouw, baby, kind, mevrouw, zorgen voor, tante, dochter, geboren, geboorte, kraamzorg, bevalling, dragen, mens, persoon
  en: mother
  ar: أم
  tr: anne
  uk: мати
  fa: مادر
  ti: ኣደ

zoon:
  article: de
  plural: zonen
  forms: zoons, zoontje
  level: A1
  nl: Je eigen kind, als het een jongen is.
  example: Onze zoon zit op voetbal.
  like: kind, jongen, familie
  en: son
  ar: ابن
  tr: oğul
  uk: син
  fa: پسر (فرزند)
  ti: ወዲ (ውላድ)

dochter:
  article: de
  plural: dochters
  forms: dochtertje
  level: A1
  nl: Je eigen kind, als het een meisje is.
  example: Mijn dochter heeft vandaag zwemles.
  like: kind, meisje, familie
  en: daughter
  ar: ابنة
  tr: kız evlat
  uk: донька
  fa: دختر (فرزند)
  ti: ጓል (ውላድ)

broer:
  article: de
  plural: broers
  forms: broertje
  level: A1
  nl: Een jongen of man met dezelfde ouders als jij.
  example: Mijn broer helpt me met verhuizen.
  like: familie, gezin
  en: brother
  ar: أخ
  tr: erkek kardeş
  uk: брат
  fa: برادر
  ti: ሓው

zus:
  article: de
  plural: zussen
  forms: zusje
  level: A1
  nl: Een meisje of vrouw met dezelfde ouders als jij.
  example: Mijn zus studeert in Utrecht.
  like: familie, kind, gezin
  en: sister
  ar: أخت
  tr: kız kardeş
  uk: сестра
  fa: خواهر
  ti: ሓብቲ

opa:
  article: de
  plural: opa's
  level: A1
  nl: De vader van je vader of moeder.
  example: Opa haalt de kinderen van school.
  picture: fluent/old-man
  like: oud, man, meneer, vader, oom, ouder, buurman, gezicht, hoofd, mens, persoon, pensioen
  en: grandfather
  ar: جدّ
  tr: dede
  uk: дідусь
  fa: پدربزرگ, پدرکلان
  ti: ኣቦሓጎ

oma:
  article: de
  plural: oma's
  level: A1
  nl: De moeder van je vader of moeder.
  example: Op zondag gaan we naar oma.
  picture: fluent/old-woman
  like: oud, vrouw, mevrouw, moeder, tante, ouder, buurvrouw, gezicht, hoofd, mens, persoon, pensioen
  en: grandmother
  ar: جدّة
  tr: büyükanne, nine
  uk: бабуся
  fa: مادربزرگ, مادرکلان
  ti: ዓባይ

kleinkind:
  article: het
  plural: kleinkinderen
  level: A2
  nl: De zoon of dochter van je zoon of dochter.
  example: Oma past vandaag op haar kleinkind.
  like: kind, familie
  en: grandchild
  ar: حفيد
  tr: torun
  uk: онук, онука
  fa: نواسه, نوه
  ti: ውላድ ውላድ

oom:
  article: de
  plural: ooms
  level: A1
  nl: De broer van je vader of moeder.
  example: Mijn oom heeft een eigen winkel.
  like: familie
  en: uncle
  ar: عمّ, خال
  tr: amca, dayı
  uk: дядько
  fa: کاکا (عمو), ماما (دایی)
  ti: ሓወቦ, ኣኮ

tante:
  article: de
  plural: tantes
  level: A1
  nl: De zus van je vader of moeder.
  example: Ik logeer een week bij mijn tante.
  like: familie
  en: aunt
  ar: عمّة, خالة
  tr: hala, teyze
  uk: тітка
  fa: عمه, خاله
  ti: ኣሞ, ሓትኖ

neef:
  article: de
  plural: neven
  forms: neefje
  level: A2
  nl: De zoon van je oom of tante, of van je broer of zus.
  example: Mijn neef gaat volgende maand trouwen.
  like: familie, kind
  en: male cousin, nephew
  ar: ابن العم أو الخال, ابن الأخ أو الأخت
  tr: erkek kuzen, erkek yeğen
  uk: двоюрідний брат, племінник
  fa: پسر کاکا یا خاله, پسر برادر یا خواهر
  ti: ወዲ ሓወቦ ወይ ኣኮ, ወዲ ሓው ወይ ሓብቲ

nicht:
  article: de
  plural: nichten
  forms: nichtje
  level: A2
  nl: De dochter van je oom of tante, of van je broer of zus.
  example: Mijn nicht is even oud als ik.
  like: familie, kind
  en: female cousin, niece
  ar: بنت العم أو الخال, بنت الأخ أو الأخت
  tr: kız kuzen, kız yeğen
  uk: двоюрідна сестра, племінниця
  fa: دختر کاکا یا خاله, دختر برادر یا خواهر
  ti: ጓል ሓወቦ ወይ ኣኮ, ጓል ሓው ወይ ሓብቲ

partner:
  article: de
  plural: partners
  level: A2
  nl: De persoon met wie je getrouwd bent of een relatie hebt.
  example: Ik woon hier samen met mijn partner.
  like: man, vrouw, vriend, vriendin, vader, moeder
  en: partner
  ar: شريك الحياة
  tr: eş, partner
  uk: партнер, партнерка
  fa: شریک زندگی, همسر
  ti: መጻምድቲ

vriend:
  article: de
  plural: vrienden
  forms: vriendje
  level: A1
  nl: Een man die je goed kent en graag ziet. Hij is geen familie.
  example: Ik drink koffie met een goede vriend.
  like: vriendin, partner
  en: friend, boyfriend
  ar: صديق
  tr: arkadaş, erkek arkadaş
  uk: друг
  fa: دوست (مرد)
  ti: ዓርኪ

vriendin:
  article: de
  plural: vriendinnen
  forms: vriendinnetje
  level: A1
  nl: Een vrouw die je goed kent en graag ziet. Ze is geen familie.
  example: Mijn beste vriendin komt vanavond eten.
  like: vriend, partner
  en: female friend, girlfriend
  ar: صديقة
  tr: kız arkadaş
  uk: подруга
  fa: دوست (زن)
  ti: መሓዛ

gast:
  article: de
  plural: gasten
  level: A2
  nl: Iemand die bij je op bezoek is of in een hotel slaapt.
  example: Onze gast blijft een nacht slapen.
  like: bezoek, klant, mens, persoon
  en: guest
  ar: ضيف
  tr: misafir
  uk: гість
  fa: مهمان
  ti: ጋሻ

meneer:
  article: de
  plural: meneren
  forms: mijnheer
  level: A1
  nl: Dit zeg je beleefd tegen een man.
  example: Goedemorgen meneer, kan ik u helpen?
  like: man, volwassen
  en: sir, Mr
  ar: سيّد
  tr: bey, beyefendi
  uk: пан
  fa: آقا
  ti: ኣቶ

mevrouw:
  article: de
  plural: mevrouwen
  level: A1
  nl: Dit zeg je beleefd tegen een dame.
  example: Mevrouw, u bent aan de beurt.
  like: vrouw, volwassen
  en: madam, Mrs
  ar: سيّدة
  tr: hanım, hanımefendi
  uk: пані
  fa: خانم
  ti: ወይዘሮ

naam:
  article: de
  plural: namen
  level: A1
  nl: Het woord dat zegt hoe iemand of iets heet.
  example: Wat is uw naam?
  like: voornaam, achternaam, bijnaam, heten
  en: name
  ar: اسم
  tr: isim
  uk: ім'я, назва
  fa: نام
  ti: ስም

voornaam:
  article: de
  plural: voornamen
  level: A1
  nl: Zo noemen je vrienden je. Je ouders kozen dit bij je geboorte.
  example: Mijn collega's noemen mij bij mijn voornaam.
  like: naam, bijnaam
  en: first name
  ar: الاسم الأول
  tr: ön ad
  uk: ім'я
  fa: نام کوچک
  ti: ቀዳማይ ስም

achternaam:
  article: de
  plural: achternamen
  level: A1
  nl: Zo heet je familie. Het komt na meneer of mevrouw.
  example: Kunt u uw achternaam spellen?
  like: naam, heten, bijnaam
  en: surname
  ar: اسم العائلة
  tr: soyadı
  uk: прізвище
  fa: نام خانوادگی, تخلص
  ti: ስም ስድራቤት

geboortedatum:
  article: de
  plural: geboortedata
  forms: geboortedatums
  level: A1
  nl: De dag, de maand en het jaar waarin je op de wereld kwam.
  example: De assistent vraagt naar mijn geboortedatum.
  like: datum, verjaardag, geboorte
  en: date of birth
  ar: تاريخ الميلاد
  tr: doğum tarihi
  uk: дата народження
  fa: تاریخ تولد
  ti: ዕለተ ልደት

nationaliteit:
  article: de
  plural: nationaliteiten
  level: A2
  nl: Van welk land je officieel burger bent. Het staat in je paspoort.
  example: Mijn dochter heeft de Nederlandse nationaliteit.
  like: afkomst
  en: nationality
  ar: جنسية
  tr: uyruk
  uk: громадянство
  fa: تابعیت
  ti: ዜግነት

getrouwd:
  class: adjective
  forms: getrouwde
  level: A1
  nl: Na jullie bruiloft zijn jullie dit.
  example: Wij zijn al tien jaar getrouwd.
  like: trouwen, huwelijk, bruidspaar, bruiloft, partner
  en: married
  ar: متزوّج
  tr: evli
  uk: одружений, заміжня
  fa: متأهل
  ti: ምርዑው

alleen:
  class: small
  level: A1
  nl: Zonder andere mensen.
  example: Ik woon alleen in een kleine flat.
  like: eenzaam, zelf
  en: alone
  ar: وحده, بمفرده
  tr: yalnız
  uk: сам, наодинці
  fa: تنها
  ti: በይኑ

samen:
  class: small
  level: A1
  nl: Met elkaar, met een of meer anderen.
  example: Zullen we samen naar de markt gaan?
  like: elkaar, met
  en: together
  ar: معًا
  tr: birlikte
  uk: разом
  fa: با هم
  ti: ብሓባር

jong:
  class: adjective
  forms: jonge, jonger, jongere, jongst, jongste
  level: A1
  nl: Nog niet oud.
  example: Mijn zoon is nog te jong voor school.
  like: nieuw, peuter, leeftijd
  en: young
  ar: صغير السن, شاب
  tr: genç
  uk: молодий
  fa: جوان
  ti: መንእሰይ

oud:
  class: adjective
  forms: oude, oudere, oudst, oudste
  level: A1
  nl: Niet jong of niet nieuw.
  example: Mijn opa is oud, maar hij fietst nog.
  like: opa, oma, ouder
  en: old
  ar: كبير السن, قديم
  tr: yaşlı, eski
  uk: старий
  fa: پیر, کهنه
  ti: ኣረጊት

geboren:
  class: adjective
  level: A1
  nl: Als baby op de wereld gekomen.
  example: In welk land bent u geboren?
  like: geboorte, bevalling, geboortedatum
  en: born
  ar: مولود
  tr: doğmuş
  uk: народжений
  fa: متولد
  ti: ዝተወልደ

dood:
  class: adjective
  forms: dode
  level: A2
  nl: Niet meer in leven.
  example: De oude boom in onze tuin is dood.
  like: overleden, begrafenis, gecondoleerd, herdenken, steen, monument, rouwkaart
  en: dead
  ar: ميّت
  tr: ölü
  uk: мертвий
  fa: مرده
  ti: ምዉት

leven:
  verb: leeft, leefde, heeft geleefd
  forms: leef, leefden
  cues: lang, dieren, gezond, dood, zal, nog
  level: A2
  nl: Niet dood zijn. Je ademt en je hart klopt.
  example: Mijn opa en oma leven nog.
  like: wonen
  en: to live
  ar: يعيش
  tr: yaşamak
  uk: жити
  fa: زندگی کردن
  ti: ብህይወት ነበረ

heten:
  verb: heet, heette, heeft geheten
  forms: heetten
  level: A1
  nl: Een naam hebben.
  example: Hoe heten jouw kinderen?
  like: naam, voornaam
  en: to be called
  ar: يُدعى, اسمه
  tr: adı olmak
  uk: зватися
  fa: نام داشتن
  ti: ተባህለ, ተሰምየ

kennen:
  verb: kent, kende, heeft gekend
  forms: ken, kenden
  level: A1
  nl: Weten wie iemand is, omdat je hem eerder hebt ontmoet.
  example: Wij kennen onze buren goed.
  like: weten
  en: to know (someone)
  ar: يعرف
  tr: tanımak
  uk: знати (когось)
  fa: شناختن
  ti: ፈለጠ

kus:
  article: de
  plural: kussen
  forms: kusje, kusjes
  level: A2
  nl: Je raakt iemand zacht aan met je lippen.
  example: Ik geef mijn dochter een kus.
  picture: fluent/face-blowing-a-kiss
  like: mond, liefde, verliefd, houden van, kussen, blij, knuffel
  en: kiss
  ar: قبلة
  tr: öpücük
  uk: поцілунок
  fa: بوسه
  ti: ስዕመት

knuffel:
  article: de
  plural: knuffels
  level: A2
  nl: Je slaat je armen om iemand die je lief vindt.
  example: Bij het afscheid geef ik mijn zus een knuffel.
  picture: fluent/people-hugging
  like: liefde, houden van, samen, vriend, vriendin, partner, verliefd, groeten, speelgoed
  en: hug
  ar: عناق
  tr: sarılma
  uk: обійми
  fa: بغل, آغوش
  ti: ሕቑፋ

luier:
  article: de
  plural: luiers
  level: A2
  nl: Een baby draagt dit, omdat hij nog niet naar de wc kan.
  example: De baby heeft een schone luier nodig.
  like: onderbroek, baby
  en: nappy, diaper
  ar: حفاض
  tr: bebek bezi
  uk: підгузок
  fa: پوشک, پمپر
  ti: ፓምፐርስ

kinderwagen:
  article: de
  plural: kinderwagens
  level: A2
  nl: Een bedje op wielen waarmee je met een baby wandelt.
  example: De kinderwagen past niet in de lift.
  picture: own/pram
  like: baby
  en: pram
  ar: عربة أطفال
  tr: bebek arabası
  uk: дитячий візок
  fa: کالسکه, گادی طفل
  ti: ዓረብያ ቆልዓ

speelgoed:
  article: het
  plural: none
  level: A2
  nl: Dingen voor kinderen, zoals poppen, blokken en autootjes.
  example: De kinderen ruimen hun speelgoed op.
  picture: own/toys
  like: spelen, spel, bal, beer, knuffel
  en: toys
  ar: ألعاب أطفال
  tr: oyuncak
  uk: іграшки
  fa: اسباب‌بازی, سامان بازی
  ti: መጻወቲ

zorgen voor:
  verb: zorgt voor, zorgde voor, heeft gezorgd voor
  forms: zorg voor, zorg goed voor, zorgt voor
  level: A2
  nl: Iemand helpen en geven wat hij nodig heeft, zoals eten en aandacht.
  example: Wij zorgen voor onze zieke vader.
  like: zorg, helpen, oppassen, mantelzorg
  en: to take care of
  ar: يعتني بـ
  tr: bakmak, ilgilenmek
  uk: піклуватися
  fa: مراقبت کردن
  ti: ተኸናኸነ

afkomst:
  article: de
  plural: none
  level: B1
  nl: Het land of de familie waar je vandaan komt.
  example: Mijn collega is van Belgische afkomst.
  like: nationaliteit, familie, geboren
  en: origin, descent
  ar: أصل
  tr: köken
  uk: походження
  fa: اصل و نسب
  ti: መበቆል

bijnaam:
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

geboorte:
  article: de
  plural: geboorten
  level: A2
  nl: Het moment dat een baby op de wereld komt.
  example: Gefeliciteerd met de geboorte van jullie dochter!
  like: bevalling, geboren, baby, vader
  en: birth
  ar: ولادة
  tr: doğum
  uk: народження
  fa: تولد
  ti: ልደት

gezin:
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

huwelijk:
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

leeftijd:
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

opvoeding:
  article: de
  plural: none
  level: B1
  nl: Alles wat ouders doen om hun kind te leren wat goed is.
  example: Ouders zorgen samen voor de opvoeding.
  like: opvoeden, zorgen voor, vader, moeder
  en: upbringing
  ar: تربية
  tr: çocuk yetiştirme
  uk: виховання
  fa: تربیت
  ti: ኣተዓባብያ

opvoeden:
  verb: voedt op, voedde op, heeft opgevoed
  forms: opvoed, opvoedt
  level: B1
  nl: Voor een kind zorgen en het leren wat goed is.
  example: Wij willen onze kinderen met twee talen opvoeden.
  like: opvoeding, zorgen voor, kind, ouder, vader, moeder
  en: to bring up a child
  ar: يربّي
  tr: çocuk yetiştirmek
  uk: виховувати
  fa: تربیت کردن
  ti: ቆልዓ ምዕባይ

overleden:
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

peuter:
  article: de
  plural: peuters
  level: A2
  nl: Een klein kind dat al loopt, maar nog niet naar school gaat.
  example: De peuter speelt in de zandbak.
  like: kind, baby, kleinkind
  en: toddler
  ar: طفل صغير
  tr: küçük çocuk
  uk: малюк
  fa: کودک نوپا
  ti: ንእሽቶ ቆልዓ

samenwonen:
  verb: woont samen, woonde samen, heeft samengewoond
  forms: samenwoont, samenwoon
  level: A2
  nl: Met je partner in één huis leven.
  example: Mijn vriend en ik gaan samenwonen.
  like: wonen, samen, gezin, partner
  en: to live together
  ar: يعيش مع شريك
  tr: birlikte yaşamak
  uk: жити разом
  fa: با هم زندگی کردن
  ti: ብሓባር ምንባር

scheiden (huwelijk):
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

trouwen:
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

volwassen:
  class: adjective
  forms: volwassene, volwassenen
  level: A2
  nl: Geen kind meer.
  example: Mijn kinderen zijn al volwassen.
  like: oud, groot, mens, vader, moeder, opa, oma
  en: adult
  ar: بالغ
  tr: yetişkin
  uk: дорослий
  fa: بزرگسال
  ti: ዓቢ ሰብ

band (relatie):
  article: de
  plural: banden
  cues: familie, ouders, vriend, sterke, goede, hechte, zus, broer, moeder, vader
  level: B1
  nl: Het gevoel dat je bij iemand hoort.
  example: Ik heb een goede band met mijn zus.
  like: contact, liefde
  en: bond, tie
  ar: رابطة, علاقة
  tr: bağ
  uk: зв'язок
  fa: پیوند, رابطه
  ti: ምትእስሳር, ዝምድና

leven (het leven):
  article: het
  plural: levens
  cues: gewone, mijn, eigen, hele, beslissen, dagelijks
  level: A2
  nl: De tijd van je geboorte tot je dood.
  example: Ik woon mijn hele leven in een stad.
  like: leeftijd
  en: life
  ar: حياة
  tr: hayat
  uk: життя
  fa: زندگی
  ti: ህይወት
