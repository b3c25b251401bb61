# Model-written. No teacher or native speaker has reviewed these words.

winkel:
  article: de
  plural: winkels
  forms: winkeltje
  level: A1
  nl: Een plek waar je naar binnen gaat om iets te kopen.
  example: De winkel gaat om negen uur open.
  picture: own/shop-front
  like: supermarkt, kringloopwinkel, markt, bakker, slager, drogist, gebouw, café, restaurant, kopen, boodschappen
  en: shop
  ar: متجر، محل
  tr: dükkân, mağaza
  uk: магазин
  fa: دکان، مغازه
  ti: ድኳን

supermarkt:
  article: de
  plural: supermarkten
  level: A1
  nl: Een grote winkel met eten, drinken en dingen voor het huis.
  example: Ik haal melk en rijst in de supermarkt.
  like: winkel, markt, winkelwagen, boodschappen, kassa
  en: supermarket
  ar: سوبرماركت
  tr: süpermarket
  uk: супермаркет
  fa: سوپرمارکت
  ti: ሱፐርማርኬት

markt:
  article: de
  plural: markten
  level: A1
  nl: Hier koop je buiten op een plein groente, vis of kleding.
  example: Op zaterdag koop ik fruit op de markt.
  picture: own/market-stall
  like: winkel, supermarkt, groente, fruit, verkopen
  en: market
  ar: سوق
  tr: pazar
  uk: ринок, базар
  fa: بازار
  ti: ዕዳጋ

bakker:
  article: de
  plural: bakkers
  level: A1
  nl: Iemand die brood en taart maakt en verkoopt.
  example: De bakker heeft elke ochtend vers brood.
  picture: own/baker-with-bread
  like: winkel, kok, brood, stokbrood, bakken, verkoper, beroep
  en: baker
  ar: خبّاز
  tr: fırıncı
  uk: пекар
  fa: نانوا
  ti: ሰንካቲ ባኒ

slager:
  article: de
  plural: slagers
  level: A2
  nl: Iemand die vlees snijdt en verkoopt.
  example: Ik koop kip bij de slager.
  picture: own/butcher-with-meat
  like: winkel, kok, vlees, mes, snijden, verkoper, beroep
  en: butcher
  ar: لحّام، جزّار
  tr: kasap
  uk: м'ясник
  fa: قصاب
  ti: ሸያጢ ስጋ

kringloopwinkel:
  article: de
  plural: kringloopwinkels
  forms: kringloop
  level: A2
  nl: Hier koop je gebruikte meubels en spullen voor weinig geld.
  example: Deze tafel komt uit de kringloopwinkel.
  like: winkel, tweedehands
  en: second-hand shop
  ar: متجر الأغراض المستعملة
  tr: ikinci el mağazası
  uk: магазин уживаних речей
  fa: دکان اجناس دست دوم
  ti: ድኳን ዘገልገሉ ኣቑሑ

winkelwagen:
  article: de
  plural: winkelwagens
  forms: winkelwagentje
  level: A2
  nl: Een kar op wielen voor je boodschappen.
  example: Ik leg de boodschappen in de winkelwagen.
  picture: fluent/shopping-cart
  like: supermarkt, winkel, boodschappen, mand, kopen
  en: shopping trolley
  ar: عربة تسوق
  tr: alışveriş arabası
  uk: візок для покупок
  fa: چرخ خرید
  ti: ዓረብያ ዕዳጋ

kassa:
  article: de
  plural: kassa's
  level: A1
  nl: De plek in de winkel waar je betaalt.
  example: U kunt bij de kassa betalen.
  picture: own/cash-register
  like: betalen, pinnen, geldautomaat, bon, winkel
  en: checkout, till
  ar: صندوق الدفع
  tr: kasa
  uk: каса
  fa: صندوق پرداخت
  ti: ካሳ, መኽፈሊ ቦታ

bon:
  article: de
  plural: bonnen
  forms: bonnetje, bonnetjes
  level: A2
  nl: Een papiertje uit de winkel. Er staat op wat je hebt betaald.
  example: Wilt u de bon erbij?
  picture: fluent/receipt
  like: rekening, papier, bewijs, document, tekst, kaartje
  en: receipt
  ar: إيصال
  tr: fiş
  uk: чек
  fa: رسید
  ti: ቅብሊት

rij:
  article: de
  plural: rijen
  level: A2
  nl: Mensen die achter elkaar staan en wachten.
  example: Er staat een lange rij bij de kassa.
  picture: own/people-in-queue
  like: wachten, groep, kassa, mens, staan, klant, loket, team
  en: queue
  ar: طابور
  tr: sıra, kuyruk
  uk: черга
  fa: صف
  ti: ሪጋ, መስርዕ

prijs (geld):
  article: de
  plural: prijzen
  cues: euro, betalen, hoog, laag, duur, goedkoop, korting, winkel, kosten, stijgt
  level: A1
  nl: Hoeveel geld iets kost.
  example: De prijs van groente is hoog in de winter.
  picture: own/price-tag
  like: bedrag, kosten, euro, korting, aanbieding, geld, bon
  en: price
  ar: سعر
  tr: fiyat
  uk: ціна
  fa: قیمت
  ti: ዋጋ

korting:
  article: de
  plural: kortingen
  level: A2
  nl: Er gaat een deel van de prijs af.
  example: Met deze pas krijg je korting.
  picture: own/discount-tag
  like: aanbieding, goedkoop, prijs, euro, minder, bedrag, kosten
  en: discount
  ar: خصم، حسم
  tr: indirim
  uk: знижка
  fa: تخفیف
  ti: ቅናስ ዋጋ

aanbieding:
  article: de
  plural: aanbiedingen
  level: A2
  nl: Een product dat voor een korte tijd minder kost.
  example: De koffie is deze week in de aanbieding.
  like: korting, goedkoop
  en: special offer
  ar: عرض خاص
  tr: kampanya
  uk: акція
  fa: پیشنهاد ویژه، لیلام
  ti: ፍሉይ ዋጋ

garantie:
  article: de
  plural: garanties
  level: A2
  nl: Gaat iets nieuws snel kapot? Dan moet de winkel het gratis maken.
  example: Er zit nog garantie op mijn wasmachine.
  en: warranty
  ar: كفالة، ضمان
  tr: garanti
  uk: гарантія
  fa: ضمانت، گارانتی
  ti: ውሕስነት

openingstijden:
  article: de
  plural: openingstijden
  forms: openingstijd
  level: A2
  nl: De uren waarop je in een winkel of kantoor naar binnen kunt.
  example: De openingstijden staan op de deur.
  like: open, tijd, spreekuur, winkel
  en: opening hours
  ar: أوقات الدوام
  tr: açılış saatleri
  uk: години роботи
  fa: ساعات کاری
  ti: ክፉት ዝኾነሉ ሰዓታት

open:
  class: adjective
  level: A1
  nl: Niet dicht. Je kunt naar binnen.
  example: Is de supermarkt op zondag open?
  like: openen, openingstijden, winkel
  en: open
  ar: مفتوح
  tr: açık
  uk: відчинений
  fa: باز
  ti: ክፉት

dicht:
  class: adjective
  forms: dichte
  level: A1
  nl: Niet open. Je kunt niet naar binnen.
  example: De bakker is op maandag dicht.
  like: sluiten
  en: closed
  ar: مغلق
  tr: kapalı
  uk: зачинений
  fa: بسته
  ti: ዕጹው

duur:
  class: adjective
  forms: dure, duurder, duurdere, duurst, duurste
  level: A1
  nl: Het kost veel geld.
  example: Die jas is mooi, maar te duur.
  like: prijs, kosten
  en: expensive
  ar: غالٍ
  tr: pahalı
  uk: дорогий
  fa: گران
  ti: ክቡር

goedkoop:
  class: adjective
  forms: goedkope, goedkoper, goedkopere, goedkoopst, goedkoopste
  level: A1
  nl: Het kost weinig geld.
  example: Op de markt is fruit vaak goedkoop.
  like: korting, aanbieding, prijs
  en: cheap
  ar: رخيص
  tr: ucuz
  uk: дешевий
  fa: ارزان
  ti: ሕሱር

tweedehands:
  class: adjective
  forms: tweedehandse
  level: A2
  nl: Niet nieuw. Iemand anders heeft het al gebruikt.
  example: Ik heb mijn fiets tweedehands gekocht.
  like: oud, kringloopwinkel
  en: second-hand
  ar: مستعمل
  tr: ikinci el
  uk: уживаний
  fa: دست دوم
  ti: ዘገልገለ

kopen:
  verb: koopt, kocht, heeft gekocht
  forms: koop, kochten
  level: A1
  nl: Je geeft geld en dan is iets van jou.
  example: Ik wil nieuwe schoenen kopen.
  like: betalen, uitgeven, bestellen, markt
  en: to buy
  ar: يشتري
  tr: satın almak
  uk: купувати
  fa: خریدن
  ti: ምዕዳግ, ምግዛእ

verkopen:
  verb: verkoopt, verkocht, heeft verkocht
  forms: verkoop, verkochten
  level: A1
  nl: Je geeft iets aan een ander en krijgt er geld voor.
  example: Wij willen onze oude auto verkopen.
  like: verkoper, handel, winkel, bakker, slager
  en: to sell
  ar: يبيع
  tr: satmak
  uk: продавати
  fa: فروختن
  ti: ምሻጥ

kosten:
  verb: kost, kostte, heeft gekost
  forms: kostten
  cues: hoeveel, euro, duur, kaartjes, samen, vroeger
  level: A1
  nl: Een prijs hebben.
  example: Wat kosten deze tomaten?
  like: prijs, geld, bedrag
  en: to cost
  ar: يكلّف
  tr: mal olmak
  uk: коштувати
  fa: قیمت داشتن
  ti: ዋጋ ምውዳእ

ruilen:
  verb: ruilt, ruilde, heeft geruild
  forms: ruil, ruilden
  level: A2
  nl: Je brengt iets terug en krijgt er iets anders voor.
  example: Kan ik deze broek ruilen voor een grotere?
  like: veranderen
  en: to exchange
  ar: يبدّل، يستبدل
  tr: değiştirmek
  uk: обмінювати
  fa: تعویض کردن
  ti: ምቕያር

kiezen:
  verb: kiest, koos, heeft gekozen
  forms: kies, kozen
  level: A1
  nl: Er zijn meer dingen en jij zegt welk ding je wilt.
  example: U kunt kiezen uit drie kleuren.
  like: beslissen, stemmen, bepalen
  en: to choose
  ar: يختار
  tr: seçmek
  uk: вибирати
  fa: انتخاب کردن
  ti: ምምራጽ

bezorgen:
  verb: bezorgt, bezorgde, heeft bezorgd
  forms: bezorg, bezorgden
  level: A2
  nl: Een pakket of eten bij iemand thuis brengen.
  example: Ze bezorgen de koelkast morgen bij ons thuis.
  like: brengen, sturen
  en: to deliver
  ar: يوصّل
  tr: teslim etmek
  uk: доставляти
  fa: تحویل دادن
  ti: ምብጻሕ

pakket:
  article: het
  plural: pakketten
  forms: pakketje, pakketjes
  level: A2
  nl: Een doos die met de post komt.
  example: Mijn pakket ligt bij de buren.
  picture: own/addressed-parcel
  like: doos, pak, post, cadeau, bezorgen, sturen
  en: parcel
  ar: طرد
  tr: koli, paket
  uk: посилка
  fa: بستهٔ پستی
  ti: ጥቕላል ፖስታ

geld:
  article: het
  plural: none
  level: A1
  nl: Munten en biljetten. Je betaalt ermee.
  example: Ik heb niet genoeg geld bij me.
  picture: own/notes-and-coins
  like: euro, cent, munt, bankbiljet, contant, bedrag, salaris, loon, nettoloon, rijk, betalen, prijs
  en: money
  ar: مال، نقود
  tr: para
  uk: гроші
  fa: پول
  ti: ገንዘብ

euro:
  article: de
  plural: euro's
  level: A1
  nl: Het geld van Nederland. Eén ervan is honderd cent.
  example: Mag ik een euro van je lenen?
  picture: own/currency-sign
  like: geld, munt, bankbiljet, cent, prijs, contant
  en: euro
  ar: يورو
  tr: avro, euro
  uk: євро
  fa: یورو
  ti: ዩሮ

cent:
  article: de
  plural: centen
  level: A1
  nl: Heel weinig geld. Honderd ervan zijn samen één euro.
  example: Je krijgt nog twintig cent terug.
  like: munt, geld, euro
  en: cent
  ar: سنت
  tr: sent
  uk: цент
  fa: سنت
  ti: ሳንቲም

munt:
  article: de
  plural: munten
  forms: muntje, muntjes
  level: A2
  nl: Een rond stukje geld van metaal.
  example: Voor de winkelwagen heb je een munt nodig.
  picture: own/euro-coin
  like: geld, euro, cent, contant, medaille, prijs, betalen
  en: coin
  ar: قطعة نقدية معدنية
  tr: madeni para
  uk: монета
  fa: سکه
  ti: ሓጺን ገንዘብ

bankbiljet:
  article: het
  plural: bankbiljetten
  forms: biljet, biljetten
  level: A2
  nl: Geld van papier.
  example: Ik betaal met een bankbiljet van twintig euro.
  picture: own/single-banknote
  like: geld, euro, contant, twintig, prijs, munt, geldautomaat
  en: banknote
  ar: ورقة نقدية
  tr: banknot
  uk: банкнота, купюра
  fa: اسکناس، بانکنوت
  ti: ወረቐት ገንዘብ

portemonnee:
  article: de
  plural: portemonnees
  level: A1
  nl: Een klein tasje voor je geld en je pasjes.
  example: Mijn pinpas zit in mijn portemonnee.
  picture: own/wallet
  like: geld, tas, contant, betalen, pinpas
  en: wallet
  ar: محفظة نقود
  tr: cüzdan
  uk: гаманець
  fa: کیف پول
  ti: ቦርሳ ገንዘብ

bank (geld):
  article: de
  plural: banken
  cues: geld, rekening, lenen, lening, pinpas, hypotheek, sparen, rente, overmaken, bankrekening
  level: A1
  nl: Een bedrijf dat je geld bewaart. Je kunt er ook geld lenen.
  example: Ik open een rekening bij de bank.
  picture: own/money-building
  like: gebouw, bankrekening, geld, euro, museum, Belastingdienst, tempel, pinpas
  en: bank
  ar: بنك، مصرف
  tr: banka
  uk: банк
  fa: بانک
  ti: ባንክ

pinpas:
  article: de
  plural: pinpassen
  forms: bankpas
  level: A1
  nl: Een kaartje van de bank. Je betaalt ermee in de winkel.
  example: Ik ben mijn pinpas kwijt.
  picture: fluent/credit-card
  like: pinnen, betalen, ov-chipkaart, zorgpas, kaartje, bankrekening, pincode
  en: debit card
  ar: بطاقة بنكية
  tr: banka kartı
  uk: банківська картка
  fa: کارت بانکی
  ti: ካርድ ባንክ

pincode:
  article: de
  plural: pincodes
  level: A2
  nl: De geheime cijfers van je bankpas.
  example: Geef je pincode nooit aan iemand anders.
  like: wachtwoord, pinnen, nummer, geldautomaat, betalen, telefoon, telefoonnummer, rekenen, kassa, cijfer
  en: PIN
  ar: الرقم السري
  tr: kart şifresi
  uk: ПІН-код
  fa: رمز کارت
  ti: ምስጢራዊ ቁጽሪ

geldautomaat:
  article: de
  plural: geldautomaten
  level: A2
  nl: Een apparaat waar je met je pas biljetten uit haalt.
  example: Is hier een geldautomaat in de buurt?
  picture: own/cash-machine
  like: pinnen, bank, kassa, geld, pincode, apparaat, contant, pinpas
  en: cash machine
  ar: صرّاف آلي
  tr: bankamatik
  uk: банкомат
  fa: دستگاه خودپرداز
  ti: ማሽን ገንዘብ

contant:
  class: adjective
  forms: contante
  level: A2
  nl: Met munten of biljetten, niet met een pas.
  example: Kan ik hier ook contant betalen?
  like: geld, munt, bankbiljet, betalen
  en: in cash
  ar: نقدًا
  tr: nakit
  uk: готівкою
  fa: نقد
  ti: ብጥረ ገንዘብ

betalen:
  verb: betaalt, betaalde, heeft betaald
  forms: betaal, betaalden
  level: A1
  nl: Je geeft geld voor iets.
  example: Ik wil graag met mijn pas betalen.
  like: pinnen, overmaken, uitgeven, kopen, bankbiljet, bon
  en: to pay
  ar: يدفع
  tr: ödemek
  uk: платити
  fa: پرداختن
  ti: ምኽፋል

pinnen:
  verb: pint, pinde, heeft gepind
  forms: pin, pinden
  level: A1
  nl: Met je bankpas betalen of geld uit de automaat halen.
  example: Bij deze kassa kunt u alleen pinnen.
  picture: own/card-payment
  like: betalen, pinpas, pincode, kassa, geldautomaat, kopen, inchecken, uitgeven, geld
  en: to pay by card
  ar: يدفع بالبطاقة
  tr: kartla ödemek
  uk: платити карткою
  fa: با کارت پرداختن
  ti: ብካርድ ምኽፋል

overmaken:
  verb: maakt over, maakte over, heeft overgemaakt
  forms: overmaak, overmaakt
  level: A2
  nl: Geld van jouw rekening naar een andere rekening sturen.
  example: Ik moet de huur nog overmaken.
  like: betalen, sturen
  en: to transfer money
  ar: يحوّل المال
  tr: havale etmek
  uk: переказувати гроші
  fa: پول انتقال دادن
  ti: ገንዘብ ምምሕልላፍ

lenen:
  verb: leent, leende, heeft geleend
  forms: leen, leenden
  level: A2
  nl: Je krijgt iets voor een tijdje. Later geef je het terug.
  example: Mag ik je fiets even lenen?
  like: lening, huren, schuld
  en: to borrow
  ar: يستعير، يقترض
  tr: ödünç almak
  uk: позичати
  fa: قرض گرفتن
  ti: ምልቃሕ

uitgeven:
  verb: geeft uit, gaf uit, heeft uitgegeven
  forms: uitgeef, uitgeeft
  level: A2
  nl: Je geld gebruiken om dingen te kopen.
  example: Ik wil deze maand minder geld uitgeven.
  like: betalen, kopen, geld
  en: to spend
  ar: ينفق، يصرف
  tr: harcamak
  uk: витрачати
  fa: خرج کردن
  ti: ገንዘብ ወጻኢ ምግባር

schuld:
  article: de
  plural: schulden
  level: A2
  nl: Geld dat je nog aan iemand moet terugbetalen.
  example: Hij heeft een schuld bij de bank.
  like: lening, hypotheek, lenen, bedrag, rekening
  en: debt
  ar: دَين
  tr: borç
  uk: борг
  fa: قرض، بدهی
  ti: ዕዳ

rente:
  article: de
  plural: rentes
  level: B1
  nl: Extra geld dat je betaalt als je leent, of krijgt als je spaart.
  example: Over een lening betaal je rente.
  like: geld, lening
  en: interest
  ar: فائدة
  tr: faiz
  uk: відсотки
  fa: سود بانکی، بهره
  ti: ወለድ

abonnement:
  article: het
  plural: abonnementen
  level: A2
  nl: Je betaalt elke maand, bijvoorbeeld voor je telefoon of de krant.
  example: Ik heb een abonnement voor de bus.
  like: contract
  en: subscription
  ar: اشتراك
  tr: abonelik
  uk: абонемент, передплата
  fa: اشتراک
  ti: ስሩዕ ክፍሊት ኣገልግሎት

rijk:
  class: adjective
  forms: rijke, rijker, rijkst, rijkste
  cues: arm, geld, werd, worden, mensen, handel
  level: A2
  nl: Met heel veel geld.
  example: We zijn niet rijk, maar we hebben genoeg.
  en: rich
  ar: غني
  tr: zengin
  uk: багатий
  fa: ثروتمند، پولدار
  ti: ሃብታም

arm (geld):
  class: adjective
  forms: arme, armer, armst, armste
  cues: rijk, geld, mensen, land, landen, gezin, gezinnen, inkomen, armoede, schulden
  level: A2
  nl: Met te weinig geld om van te leven.
  example: Vroeger waren veel mensen in dit dorp arm.
  en: poor
  ar: فقير
  tr: fakir, yoksul
  uk: бідний
  fa: فقیر
  ti: ድኻ

bankrekening:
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

bedrag:
  article: het
  plural: bedragen
  level: A2
  nl: Hoeveel geld het is.
  example: Het bedrag staat onder aan de bon.
  like: prijs, geld, euro, bankbiljet, munt, bon
  en: amount of money
  ar: مبلغ
  tr: tutar
  uk: сума
  fa: مبلغ
  ti: መጠን ገንዘብ

begroting:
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

boodschappen:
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

drogist:
  article: de
  plural: drogisten
  forms: drogisterij
  level: A2
  nl: Een winkel voor zeep, shampoo en lichte medicijnen.
  example: Ik koop tandpasta bij de drogist.
  like: apotheek, winkel, supermarkt
  not_with: paracetamol, pijnstiller
  en: drugstore
  ar: متجر مستلزمات العناية
  tr: kişisel bakım mağazası
  uk: магазин гігієни та простих ліків
  fa: فروشگاه لوازم بهداشتی
  ti: ድኳን ናውቲ ጽሬት

gratis:
  class: adjective
  level: A1
  nl: Het kost niets.
  example: De koffie is hier gratis.
  like: goedkoop, korting, aanbieding
  en: free of charge
  ar: مجاني
  tr: ücretsiz
  uk: безкоштовний
  fa: رایگان
  ti: ብናጻ

klant:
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

lening:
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

rekening:
  article: de
  plural: rekeningen
  cues: betalen, betaalt, ober, restaurant, tandarts, hoge, krijgt, herinnering, post, alstublieft
  level: A1
  nl: Een papier waarop staat wat je moet betalen.
  example: Mag ik de rekening, alstublieft?
  like: bon, jaarafrekening, bedrag, betalen
  en: bill
  ar: فاتورة
  tr: fatura
  uk: рахунок до сплати
  fa: صورت‌حساب
  ti: ናይ ክፍሊት ሕሳብ

rekening (bank):
  article: de
  plural: rekeningen
  cues: bank, openen, opent, storten, gestort, saldo, pinpas, loon, salaris, sparen, staat
  level: A2
  nl: Je geld bij de bank staat erop. Er hoort een nummer bij.
  example: Er staat genoeg geld op mijn rekening.
  like: bankrekening, bank, bedrag, betalen, pinpas
  en: account
  ar: حساب
  tr: hesap
  uk: рахунок у банку
  fa: حساب
  ti: ሕሳብ

sparen:
  verb: spaart, spaarde, heeft gespaard
  forms: spaar, spaarden
  level: A2
  nl: Iets bewaren voor later, vaak geld.
  example: Wij sparen voor een nieuwe wasmachine.
  like: bewaren, verzamelen, geld, bank
  en: to save up
  ar: يدّخر
  tr: biriktirmek
  uk: заощаджувати
  fa: پس‌انداز کردن
  ti: ምውህላል

veiling:
  article: de
  plural: veilingen
  level: B1
  nl: Een verkoop waarbij kopers tegen elkaar bieden.
  example: De bloemen gaan eerst naar de veiling.
  like: markt, handel, verkopen
  en: auction
  ar: مزاد
  tr: açık artırma
  uk: аукціон
  fa: مزایده، لیلام
  ti: ሓራጅ

kosten (geld):
  article: de
  plural: none
  cues: deze, echte, hoge, extra, inkomen, overzicht, betalen, betaalt
  level: A2
  nl: Het geld dat je voor iets moet betalen.
  example: De kosten van de reparatie zijn hoog.
  like: prijs, bedrag, rekening, servicekosten
  en: costs
  ar: تكاليف
  tr: masraflar
  uk: витрати
  fa: هزینه‌ها, مصارف
  ti: ወጻኢታት
