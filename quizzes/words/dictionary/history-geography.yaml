# Model-written. No teacher or native speaker has reviewed these words.

land:
  article: het
  plural: landen
  level: A1
  nl: Een gebied met grenzen en een eigen regering.
  example: Uit welk land kom je?
  like: Nederland, gebied, eiland, platteland
  en: country
  ar: بلد
  tr: ülke
  uk: країна
  fa: کشور
  ti: ሃገር

wereld:
  article: de
  plural: werelden
  level: A1
  nl: De hele aarde, met alle landen en mensen.
  example: Mijn collega's komen uit de hele wereld.
  like: aarde, landkaart, Europa, land
  en: world
  ar: العالم
  tr: dünya
  uk: світ
  fa: جهان، دنیا
  ti: ዓለም

landkaart:
  article: de
  plural: landkaarten
  level: A2
  nl: Een tekening waarop je ziet waar steden, zeeën en grenzen liggen.
  example: Ik zoek mijn stad op de landkaart.
  picture: fluent/world-map
  like: plattegrond, wereld, aarde, land, Europa, gebied
  en: map
  ar: خريطة
  tr: harita
  uk: мапа
  fa: نقشه
  ti: ካርታ

Nederland:
  class: name
  level: A1
  nl: Amsterdam is er de hoofdstad van.
  example: Ik woon al twee jaar in Nederland.
  like: land, dijk, polder
  en: the Netherlands
  ar: هولندا
  tr: Hollanda
  uk: Нідерланди
  fa: هلند
  ti: ኔዘርላንድ, ሆላንድ

Europa:
  class: name
  level: A2
  nl: Het werelddeel waar Nederland, Spanje en Noorwegen in liggen.
  example: We reizen met de trein door Europa.
  like: Europese Unie, gebied
  en: Europe
  ar: أوروبا
  tr: Avrupa
  uk: Європа
  fa: اروپا
  ti: ኤውሮጳ

Europese Unie:
  article: de
  plural: none
  forms: EU
  level: B1
  nl: Een groep landen die samenwerken. De vlag is blauw met gele sterren.
  example: Nederland is lid van de Europese Unie.
  picture: own/eu-flag
  like: Europa, vlag, ster
  en: European Union
  ar: الاتحاد الأوروبي
  tr: Avrupa Birliği
  uk: Європейський Союз
  fa: اتحادیه اروپا
  ti: ኤውሮጳዊ ሕብረት

noorden:
  article: het
  plural: none
  forms: noord
  level: A2
  nl: De kant die op een kaart boven is.
  example: Groningen ligt in het noorden van Nederland.
  picture: own/compass-north
  like: boven, rechtdoor, klok
  en: north
  ar: الشمال
  tr: kuzey
  uk: північ
  fa: شمال
  ti: ሰሜን

oosten:
  article: het
  plural: none
  forms: oost
  level: A2
  nl: De kant waar de zon opkomt.
  example: Enschede ligt in het oosten, dicht bij Duitsland.
  picture: own/compass-east
  like: rechts, noorden, klok
  en: east
  ar: الشرق
  tr: doğu
  uk: схід
  fa: شرق
  ti: ምብራቕ

zuiden:
  article: het
  plural: none
  forms: zuid
  level: A2
  nl: De kant die op een kaart onder is.
  example: Maastricht ligt in het zuiden van het land.
  picture: own/compass-south
  like: beneden, onder, noorden, klok
  en: south
  ar: الجنوب
  tr: güney
  uk: південь
  fa: جنوب
  ti: ደቡብ

westen:
  article: het
  plural: none
  forms: west
  level: A2
  nl: De kant waar de zon ondergaat.
  example: De wind komt vandaag uit het westen.
  picture: own/compass-west
  like: links, noorden, klok
  en: west
  ar: الغرب
  tr: batı
  uk: захід
  fa: غرب
  ti: ምዕራብ

duin:
  article: de/het
  plural: duinen
  level: A2
  nl: Een heuvel van zand bij de zee.
  example: Achter dit duin ligt het strand.
  picture: own/sand-dune
  like: strand, zand, kust, heuvel, zee, dijk, natuur, eiland
  en: dune
  ar: كثيب رملي
  tr: kumul
  uk: дюна
  fa: تپه شنی
  ti: ኩጀት ሑጻ

kanaal:
  article: het
  plural: kanalen
  level: A2
  nl: Een brede waterweg voor schepen, door mensen gegraven.
  example: Er vaart een groot schip door het kanaal.
  like: gracht, rivier, sloot
  en: canal
  ar: قناة مائية
  tr: kanal
  uk: канал
  fa: کانال
  ti: መትረብ መራኽብ, ካናል

sloot:
  article: de
  plural: sloten
  forms: slootje
  level: A2
  nl: Smal water langs een weiland of een weg.
  example: Er zwemmen eenden in de sloot.
  like: kanaal, rivier, gracht, weiland, polder, water, gras, land, natuur
  en: ditch
  ar: ساقية، خندق مائي
  tr: hendek, ark
  uk: канава
  fa: جوی آب
  ti: ንእሽቶ መትረብ ማይ

overstroming:
  article: de
  plural: overstromingen
  level: B1
  nl: Het water van de zee of een rivier komt over het land en in de huizen.
  example: Door de overstroming staat de straat onder water.
  picture: own/flooded-house
  like: water, huis, lekkage, schade
  en: flood
  ar: فيضان
  tr: sel, su baskını
  uk: повінь
  fa: سیل
  ti: ምዕልቕላቕ ማይ, ውሕጅ

klomp:
  article: de
  plural: klompen
  forms: klompje
  level: A2
  nl: Een schoen van hout.
  example: Er zit zand in mijn klomp.
  picture: own/wooden-clog
  like: schoen, Nederland
  en: clog, wooden shoe
  ar: قبقاب خشبي
  tr: tahta ayakkabı
  uk: дерев'яний черевик
  fa: کفش چوبی
  ti: ናይ ዕንጨይቲ ጫማ

geschiedenis:
  article: de
  plural: none
  level: A2
  nl: Alles wat vroeger is gebeurd. Het is ook een vak op school.
  example: In het museum leer je over de geschiedenis van Nederland.
  like: vroeger
  en: history
  ar: تاريخ
  tr: tarih
  uk: історія
  fa: تاریخ
  ti: ታሪኽ

vrede:
  article: de
  plural: none
  level: A2
  nl: Een tijd zonder oorlog.
  example: Iedereen hoopt dat er snel vrede komt.
  en: peace
  ar: سلام
  tr: barış
  uk: мир
  fa: صلح
  ti: ሰላም

soldaat:
  article: de
  plural: soldaten
  level: A2
  nl: Iemand die in het leger werkt.
  example: De soldaat draagt een groen uniform.
  picture: own/army-soldier
  like: leger, oorlog, helm, bezetting, man
  en: soldier
  ar: جندي
  tr: asker
  uk: солдат
  fa: سرباز، عسکر
  ti: ወተሃደር

bezetting:
  article: de
  plural: bezettingen
  level: B1
  nl: Het leger van een ander land is de baas in jouw land.
  example: Tijdens de bezetting was er weinig eten.
  like: oorlog
  en: occupation
  ar: احتلال
  tr: işgal
  uk: окупація
  fa: اشغال
  ti: ወራር, መግዛእቲ

bevrijding:
  article: de
  plural: bevrijdingen
  level: B1
  nl: Het moment dat de vijand weg is en een land weer zelf de baas is.
  example: Na de bevrijding vierden de mensen feest op straat.
  like: Bevrijdingsdag, vrijheid, vrede
  en: liberation
  ar: تحرير
  tr: kurtuluş
  uk: визволення
  fa: آزادسازی
  ti: ሓራ ምውጻእ

gastarbeider:
  article: de
  plural: gastarbeiders
  level: B1
  nl: Iemand die rond 1965 uit een ander land werd gehaald om hier te werken.
  example: Zijn opa kwam als gastarbeider naar Nederland.
  like: werknemer
  en: guest worker
  ar: عامل وافد
  tr: misafir işçi
  uk: трудовий мігрант
  fa: کارگر مهمان
  ti: ካብ ወጻኢ ዝመጸ ሰራሕተኛ

buitenlands:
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

dijk:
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

eiland:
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

gebied:
  article: het
  plural: gebieden
  level: B1
  nl: Een groot stuk van een land.
  example: In dit gebied is veel bos.
  like: regio, provincie, land, wijk, platteland, eiland
  en: area
  ar: منطقة
  tr: bölge
  uk: територія
  fa: منطقه
  ti: ከባቢ

grens:
  article: de
  plural: grenzen
  cues: land, landen, Duitsland, België, Nederland, paspoort, reizen, douane, Europa
  level: A2
  nl: De lijn tussen twee landen.
  example: Wij wonen dicht bij de grens met Duitsland.
  like: lijn, landkaart
  en: border
  ar: حدود
  tr: sınır
  uk: кордон
  fa: مرز، سرحد
  ti: ዶብ

handel:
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

hoofdstad:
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

inwoner:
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

kolonie:
  article: de
  plural: kolonies
  forms: koloniën
  level: B1
  nl: Een land waar een ander, ver land de baas is.
  example: Suriname was vroeger een kolonie van Nederland.
  like: bezetting, land, gebied
  en: colony
  ar: مستعمرة
  tr: sömürge
  uk: колонія
  fa: مستعمره
  ti: ግዝኣት

kust:
  article: de
  plural: kusten
  level: A2
  nl: Het land langs de zee.
  example: Aan de kust waait het vaak hard.
  like: strand, duin, zee, gebied
  en: coast
  ar: ساحل
  tr: kıyı
  uk: узбережжя
  fa: ساحل
  ti: ገምገም ባሕሪ

middeleeuwen:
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

molen:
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
  article: het
  plural: monumenten
  level: B1
  nl: Een beeld of een gebouw dat aan vroeger laat denken.
  example: We leggen bloemen bij het monument.
  like: gebouw, kasteel, vuurtoren
  en: monument
  ar: نصب تذكاري
  tr: anıt
  uk: пам’ятник
  fa: بنای یادبود
  ti: ሓወልቲ

oorlog:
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

platteland:
  article: het
  plural: none
  level: A2
  nl: Het land buiten de steden.
  example: Op het platteland is het rustig.
  like: dorp, natuur, weiland, polder, sloot, molen
  en: countryside
  ar: الريف
  tr: kırsal
  uk: сільська місцевість
  fa: دهات، روستا
  ti: ገጠር

polder:
  article: de
  plural: polders
  level: B1
  nl: Laag land dat vroeger water was.
  example: De polder ligt lager dan de zee.
  like: weiland, platteland, land, gebied
  en: polder, reclaimed land
  ar: أرض مستصلحة من البحر
  tr: sudan kazanılmış arazi
  uk: польдер, осушена земля
  fa: زمین خشک‌شده از آب
  ti: ካብ ማይ ዝተረኽበ መሬት

provincie:
  article: de
  plural: provincies
  level: A2
  nl: Een groot deel van Nederland, met een eigen bestuur.
  example: In welke provincie woon jij?
  like: regio, gebied, land
  en: province
  ar: مقاطعة
  tr: il, eyalet
  uk: провінція
  fa: ولایت، استان
  ti: ዞባ

regio:
  article: de
  plural: regio's
  forms: streek, streken
  level: B1
  nl: Een deel van het land.
  example: Ik zoek werk in deze regio.
  like: gebied, provincie, land, landkaart
  en: region
  ar: إقليم
  tr: bölge, yöre
  uk: регіон
  fa: منطقه
  ti: ከባቢ

slavernij:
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

symbool:
  article: het
  plural: symbolen
  level: B1
  nl: Een teken of een plaatje dat bij iets hoort.
  example: De tulp is een symbool van Nederland.
  like: klomp, molen, Europese Unie
  en: symbol
  ar: رمز
  tr: simge
  uk: символ
  fa: نماد
  ti: ምልክት

vluchten:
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

vuurtoren:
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
