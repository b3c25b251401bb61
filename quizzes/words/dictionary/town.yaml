# Model-written. No teacher or native speaker has reviewed these words.

stad:
  article: de
  plural: steden
  forms: stadje
  level: A1
  nl: Een grote plaats met veel huizen, winkels en mensen.
  example: Amsterdam is een drukke stad.
  picture: fluent/cityscape
  like: centrum, hoofdstad, flat, gebouw, plaats, wijk, buurt, kantoor
  en: city, town
  ar: مدينة
  tr: şehir
  uk: місто
  fa: شهر
  ti: ከተማ

centrum:
  article: het
  plural: centra
  forms: centrums
  cues: stad, winkel, dorp, wonen, parkeren, station
  level: A1
  nl: Het midden van de stad, met veel winkels.
  example: De markt is in het centrum.
  like: stad, plaats, plein, dorp
  en: town centre
  ar: مركز المدينة
  tr: şehir merkezi
  uk: центр міста
  fa: مرکز شهر
  ti: ማእከል ከተማ

straat:
  article: de
  plural: straten
  forms: straatje
  level: A1
  nl: Een weg met huizen aan de kant.
  example: In welke straat woon je?
  picture: own/house-street
  like: weg, huis, buurt, wijk, stad, dorp, stoep, woning, centrum, plattegrond
  en: street
  ar: شارع
  tr: sokak
  uk: вулиця
  fa: خیابان, کوچه
  ti: ጎደና

weg:
  article: de
  plural: wegen
  cues: auto, rijden, rijdt, fietsen, fietsers, oversteken, drukke, wijst
  level: A1
  nl: Auto's rijden erover van de ene plaats naar de andere.
  example: Deze weg gaat naar het dorp.
  picture: own/country-road
  like: straat, snelweg, rechtdoor, park, plattegrond
  en: road
  ar: طريق
  tr: yol
  uk: дорога
  fa: جاده, سرک
  ti: መንገዲ

plein:
  article: het
  plural: pleinen
  forms: pleintje
  level: A2
  nl: Een grote, open plek tussen gebouwen. Er is vaak markt.
  example: Op het plein staan veel terrassen.
  like: markt, schoolplein
  en: square
  ar: ساحة
  tr: meydan
  uk: площа
  fa: میدان
  ti: ኣደባባይ

park:
  article: het
  plural: parken
  forms: parkje
  level: A1
  nl: Een groene plek in de stad, met gras, bomen en bankjes.
  example: We wandelen na het eten in het park.
  picture: own/town-park
  like: tuin, bos, boom, natuur, bank, gras
  en: park
  ar: حديقة عامة
  tr: park
  uk: парк
  fa: پارک
  ti: መናፈሻ, ፓርክ

brug:
  article: de
  plural: bruggen
  forms: bruggetje
  level: A1
  nl: Een weg over het water.
  example: De brug gaat open voor een boot.
  picture: own/arch-bridge
  like: rivier, gracht, kanaal, weg, tunnel
  en: bridge
  ar: جسر
  tr: köprü
  uk: міст
  fa: پل
  ti: ድልድል

tunnel:
  article: de
  plural: tunnels
  level: A2
  nl: Een weg onder de grond of onder het water.
  example: We rijden door een lange tunnel.
  picture: own/road-tunnel
  like: weg, berg, heuvel, in, onder, ingang
  en: tunnel
  ar: نفق
  tr: tünel
  uk: тунель
  fa: تونل
  ti: ገለርያ, ታነል

toren:
  article: de
  plural: torens
  forms: torentje
  level: A2
  nl: Een hoog en smal gebouw.
  example: Vanaf de toren zie je de hele stad.
  picture: own/brick-tower
  like: kerk, gebouw, vuurtoren, hoog, kasteel
  en: tower
  ar: برج
  tr: kule
  uk: вежа
  fa: برج
  ti: ግምቢ

kerk:
  article: de
  plural: kerken
  level: A1
  nl: Het gebouw waar christenen bidden.
  example: Op zondag gaan de buren naar de kerk.
  picture: fluent/church
  like: gebouw, godsdienst, geloof, tempel
  en: church
  ar: كنيسة
  tr: kilise
  uk: церква
  fa: کلیسا
  ti: ቤተ ክርስቲያን

moskee:
  article: de
  plural: moskeeën
  level: A1
  nl: Het gebouw waar moslims bidden.
  example: Op vrijdag is het druk bij de moskee.
  picture: fluent/mosque
  like: gebouw, godsdienst, geloof, tempel, toren, kasteel
  en: mosque
  ar: مسجد
  tr: cami
  uk: мечеть
  fa: مسجد
  ti: መስጊድ

synagoge:
  article: de
  plural: synagogen
  forms: synagoges
  level: A2
  nl: Het gebouw waar joden bidden.
  example: In deze straat staat een oude synagoge.
  picture: fluent/synagogue
  like: gebouw, godsdienst, geloof, tempel
  en: synagogue
  ar: كنيس يهودي
  tr: sinagog
  uk: синагога
  fa: کنیسه
  ti: ቤተ ጸሎት ኣይሁድ

tempel:
  article: de
  plural: tempels
  level: A2
  nl: Het gebouw waar hindoes of boeddhisten bidden.
  example: We doen onze schoenen uit in de tempel.
  picture: fluent/hindu-temple
  like: gebouw, godsdienst, geloof, toren
  en: temple
  ar: معبد
  tr: tapınak
  uk: храм
  fa: معبد
  ti: ቤተ መቕደስ

museum:
  article: het
  plural: musea
  forms: museums
  level: A2
  nl: Een gebouw waar je naar kunst of oude dingen kijkt.
  example: In dit museum hangen beroemde schilderijen.
  picture: own/museum-hall
  like: schilderij, gebouw, huis, kamer, woonkamer, tempel, vaas, cultuur
  en: museum
  ar: متحف
  tr: müze
  uk: музей
  fa: موزه, موزیم
  ti: ቤተ መዘክር

bioscoop:
  article: de
  plural: bioscopen
  level: A2
  nl: Hier kijk je in een donkere zaal naar een film.
  example: Vanavond gaan we naar de bioscoop.
  picture: own/cinema-hall
  like: film, theater, scherm, televisie, gebouw
  en: cinema
  ar: سينما
  tr: sinema
  uk: кінотеатр
  fa: سینما
  ti: ሲነማ

theater:
  article: het
  plural: theaters
  level: A2
  nl: Hier kijk je naar mensen die op een podium spelen of dansen.
  example: We hebben kaartjes voor het theater.
  picture: own/theatre-stage
  like: bioscoop, concert, gordijn, zanger, dansen
  en: theatre
  ar: مسرح
  tr: tiyatro
  uk: театр
  fa: تئاتر
  ti: ትያትር

hotel:
  article: het
  plural: hotels
  level: A1
  nl: Hier betaal je voor een kamer om te slapen als je op reis bent.
  example: We slapen twee nachten in een hotel.
  picture: own/hotel-bed-sign
  like: gebouw, bed, slapen, flat, ziekenhuis
  en: hotel
  ar: فندق
  tr: otel
  uk: готель
  fa: هتل
  ti: ሆቴል

zwembad:
  article: het
  plural: zwembaden
  level: A1
  nl: Een grote bak met water, waarin je kunt sporten en spelen.
  example: Mijn zoon heeft les in het zwembad.
  picture: own/swimming-pool
  like: zwemmen, water, bad, gebouw
  en: swimming pool
  ar: مسبح
  tr: yüzme havuzu
  uk: басейн
  fa: استخر, حوض شنا
  ti: መሐምበሲ

stadion:
  article: het
  plural: stadions
  level: A2
  nl: Een sportveld met heel veel stoelen eromheen.
  example: We kijken naar de wedstrijd in het stadion.
  picture: own/football-stadium
  like: voetbal, wedstrijd, sport, gebouw
  en: stadium
  ar: ملعب, استاد
  tr: stadyum
  uk: стадіон
  fa: ورزشگاه, استادیوم
  ti: ስታድዩም

speeltuin:
  article: de
  plural: speeltuinen
  level: A2
  nl: Een plek buiten voor kinderen, met een schommel en een glijbaan.
  example: Na school gaan we naar de speeltuin.
  picture: own/playground-area
  like: schommel, glijbaan, spelen, park, schoolplein, pretpark
  en: playground
  ar: ملعب أطفال
  tr: çocuk parkı
  uk: дитячий майданчик
  fa: زمین بازی کودکان
  ti: መጻወቲ ቦታ ቆልዑ

buurthuis:
  article: het
  plural: buurthuizen
  level: A2
  nl: Een gebouw waar mensen uit de wijk samenkomen voor koffie of een cursus.
  example: Ik volg taalles in het buurthuis.
  like: gebouw
  en: community centre
  ar: مركز الحي الاجتماعي
  tr: mahalle merkezi
  uk: громадський центр
  fa: مرکز اجتماعی محله
  ti: ማእከል ማሕበረሰብ

fontein:
  article: de
  plural: fonteinen
  level: A2
  nl: Hier spuit water omhoog, vaak op een plein of in een park.
  example: We spreken af bij de fontein.
  picture: own/town-fountain
  like: water, plein
  en: fountain
  ar: نافورة
  tr: fıskiye
  uk: фонтан
  fa: فواره
  ti: ፏፏቴ, ፎንታና

ingang:
  article: de
  plural: ingangen
  level: A2
  nl: De plek waar je een gebouw binnengaat.
  example: Ik wacht op je bij de ingang.
  picture: own/door-way-in
  like: deur, uitgang, binnen, in, naar, lopen, open, gaan
  en: entrance
  ar: مدخل
  tr: giriş
  uk: вхід
  fa: ورودی
  ti: መእተዊ

uitgang:
  article: de
  plural: uitgangen
  level: A2
  nl: De plek waar je een gebouw verlaat.
  example: De uitgang is achter de kassa.
  picture: own/exit-sign
  like: deur, ingang, uit, buiten, rechts, pijl, lopen, vluchten
  en: exit
  ar: مخرج
  tr: çıkış
  uk: вихід
  fa: خروجی
  ti: መውጽኢ

plattegrond:
  article: de
  plural: plattegronden
  level: A2
  nl: Een tekening van een stad of gebouw, van boven gezien.
  example: Ik zoek de straat op de plattegrond.
  picture: own/street-map
  like: landkaart, plaats, adres, hier, wijk, buurt, stad, centrum
  en: street map, floor plan
  ar: خريطة, مخطط
  tr: şehir haritası, kroki
  uk: план, мапа міста
  fa: نقشهٔ شهر، نقشهٔ ساختمان
  ti: ካርታ ከተማ

plaats:
  article: de
  plural: plaatsen
  forms: plaatsje
  level: A1
  nl: Waar iets of iemand is. Ook een stad of dorp.
  example: Is deze plaats nog vrij?
  like: stad, dorp, gebied, plein, park
  en: place
  ar: مكان
  tr: yer
  uk: місце
  fa: جا, محل
  ti: ቦታ

hoek:
  article: de
  plural: hoeken
  forms: hoekje
  level: A2
  nl: De plek waar twee muren of straten bij elkaar komen.
  example: De bakker zit op de hoek.
  like: kruispunt
  en: corner
  ar: زاوية
  tr: köşe
  uk: ріг, кут
  fa: گوشه
  ti: ኩርናዕ

links:
  class: small
  forms: linker, linksaf
  level: A1
  nl: Aan de kant van je hart.
  example: Ga bij de kerk naar links.
  picture: own/turn-left-sign
  like: pijl, verkeersbord, naar, terug, hoek, naast
  en: left
  ar: يسار
  tr: sol
  uk: ліворуч
  fa: چپ
  ti: ጸጋም

rechts:
  class: small
  forms: rechtsaf
  level: A1
  nl: Aan de kant van de hand waarmee de meeste mensen schrijven.
  example: In Nederland rijden we rechts.
  picture: own/turn-right-sign
  like: pijl, verkeersbord, naar, hoek, ingang
  en: right
  ar: يمين
  tr: sağ
  uk: праворуч
  fa: راست
  ti: የማን

rechtdoor:
  class: small
  level: A1
  nl: Niet naar links en niet naar de andere kant, maar steeds vooruit.
  example: Loop rechtdoor tot het stoplicht.
  picture: own/straight-on-sign
  like: pijl, verkeersbord, naar, boven, noorden, straat
  en: straight ahead
  ar: إلى الأمام مباشرة
  tr: dümdüz
  uk: прямо
  fa: مستقیم
  ti: ትኽ ኢልካ

dichtbij:
  class: small
  forms: dichterbij
  level: A1
  nl: Niet ver. Je bent er snel.
  example: De school is heel dichtbij.
  like: naast, bij, hier, tussen
  en: nearby
  ar: قريب
  tr: yakın
  uk: близько
  fa: نزدیک
  ti: ቀረባ

ver:
  class: adjective
  forms: verre, verst
  level: A1
  nl: Niet dichtbij. Je moet lang reizen.
  example: Is het station ver van hier?
  like: daar
  en: far
  ar: بعيد
  tr: uzak
  uk: далеко
  fa: دور
  ti: ርሑቕ

hier:
  class: small
  level: A1
  nl: Op deze plek, waar ik ben.
  example: Ik woon hier nu twee jaar.
  like: dichtbij, plaats
  en: here
  ar: هنا
  tr: burada
  uk: тут
  fa: اینجا
  ti: ኣብዚ

daar:
  class: small
  level: A1
  nl: Op die plek, een stukje verder.
  example: Daar is de halte, bij die boom.
  like: ver, plaats
  en: there
  ar: هناك
  tr: orada
  uk: там
  fa: آنجا
  ti: ኣብኡ

in:
  class: small
  level: A1
  nl: Niet buiten iets. Het zit eromheen, zoals een tas om je spullen.
  example: De melk staat in de koelkast.
  picture: own/ball-in-box
  like: binnen, bal, doos, open
  en: in
  ar: في
  tr: içinde
  uk: у, в
  fa: در, داخل
  ti: ኣብ ውሽጢ

op:
  class: small
  level: A1
  nl: Aan de bovenkant van iets. Zo staat een bord als je aan tafel eet.
  example: De sleutels liggen op de tafel.
  picture: own/ball-on-box
  like: boven, bal, doos
  en: "on"
  ar: على
  tr: üstünde
  uk: на
  fa: روی
  ti: ኣብ ልዕሊ

onder:
  class: small
  level: A1
  nl: Lager dan iets anders, met dat ding erboven.
  example: De kat ligt onder de tafel.
  picture: own/ball-under-table
  like: beneden, bal, tafel, tussen
  en: under
  ar: تحت
  tr: altında
  uk: під
  fa: زیر
  ti: ኣብ ትሕቲ

naast:
  class: small
  level: A1
  nl: Direct links of rechts van iets.
  example: De apotheek is naast de supermarkt.
  picture: own/ball-beside-box
  like: dichtbij, bij, rechts, bal, doos, buiten
  en: next to
  ar: بجانب
  tr: yanında
  uk: поруч із
  fa: کنار, پهلوی
  ti: ኣብ ጎድኒ

voor:
  class: small
  level: A1
  nl: Niet achter iets, maar aan de kant die je het eerst ziet.
  example: Mijn fiets staat voor het huis.
  picture: own/ball-before-box
  like: tegenover, bij, dichtbij, bal, doos
  en: in front of
  ar: أمام
  tr: önünde
  uk: перед
  fa: جلوی, پیش روی
  ti: ኣብ ቅድሚ

achter:
  class: small
  level: A1
  nl: Aan de kant van je rug.
  example: De tuin ligt achter het huis.
  picture: own/ball-behind-box
  like: bal, doos, bij, dichtbij
  en: behind
  ar: خلف
  tr: arkasında
  uk: за, позаду
  fa: پشت
  ti: ብድሕሪ

tussen:
  class: small
  level: A1
  nl: In het midden van twee dingen.
  example: De bank zit tussen twee winkels.
  picture: own/ball-between-boxes
  like: naast, bal, doos, bij, in
  en: between
  ar: بين
  tr: arasında
  uk: між
  fa: بین
  ti: ኣብ መንጎ

tegenover:
  class: small
  cues: station, huis, straat, winkel, wonen, woont, school
  level: A2
  nl: Recht aan de andere kant, bijvoorbeeld van de straat.
  example: Wij wonen tegenover het park.
  like: voor
  en: opposite
  ar: مقابل
  tr: karşısında
  uk: навпроти
  fa: روبه‌روی
  ti: ኣብ መንጽር

naar:
  class: small
  level: A1
  nl: In de richting van.
  example: Ik ga naar de markt.
  like: tot, uitgang
  en: to, towards
  ar: إلى
  tr: "-e doğru"
  uk: до
  fa: به, به سوی
  ti: ናብ

uit:
  class: small
  level: A1
  nl: "Het tegenovergestelde van in. Of: van een land vandaan."
  example: Ik haal de melk uit de koelkast.
  like: van, buiten
  en: out of, from
  ar: من
  tr: "-den, içinden"
  uk: з, із
  fa: از
  ti: ካብ

bibliotheek:
  article: de
  plural: bibliotheken
  level: A1
  nl: Een plek waar je boeken kunt lenen.
  example: Ik leen een boek bij de bibliotheek.
  like: boek, kast, lezen, woordenboek, meubel, studeren
  en: library
  ar: مكتبة عامة
  tr: kütüphane
  uk: бібліотека
  fa: کتابخانه
  ti: ቤተ መጻሕፍቲ

dorp:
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

gebouw:
  article: het
  plural: gebouwen
  level: A2
  nl: Iets met muren en een dak.
  example: In dit gebouw mag je niet roken.
  like: huis, flat, kantoor, woning, toren, theater, bibliotheek, straat
  en: building
  ar: مبنى
  tr: bina
  uk: будівля
  fa: ساختمان
  ti: ህንጻ

gracht:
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

kasteel:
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

wijk:
  article: de
  plural: wijken
  level: A2
  nl: Een deel van een stad.
  example: In onze wijk zijn twee scholen.
  like: buurt, gebied, centrum, plaats
  en: neighbourhood
  ar: حيّ
  tr: mahalle
  uk: район
  fa: محله
  ti: ገዛውቲ

ergens anders:
  class: phrase
  level: A2
  nl: Niet op deze plek.
  example: Wij gaan ergens anders wonen.
  like: anders, daar, weg
  en: somewhere else
  ar: في مكان آخر
  tr: başka bir yerde
  uk: в іншому місці
  fa: جای دیگر
  ti: ኣብ ካልእ ቦታ

klok (toren):
  article: de
  plural: klokken
  cues: toren, kerk, luiden, luidt, beiaard, carillon
  level: B1
  nl: Een grote, zware bel van metaal, hoog in een kerk.
  example: Op zondag luiden de klokken van de kerk.
  like: bel, toren
  en: bell (in a tower)
  ar: ناقوس
  tr: çan
  uk: дзвін
  fa: ناقوس
  ti: ደወል

liggen (plaats):
  verb: ligt, lag, heeft gelegen
  forms: lagen
  cues: stad, provincie, land, dorp, noorden, oosten, zuiden, westen, rivier, zee, eiland, nederland
  level: A2
  nl: Op een plek zijn. Je zegt het van een stad, een land of een ding.
  example: Utrecht ligt in het midden van het land.
  like: zijn, staan, zitten
  en: to be located
  ar: يقع, يوجد
  tr: bulunmak, yer almak
  uk: розташовуватися
  fa: واقع بودن, قرار داشتن
  ti: ተደኮነ, ተረኽበ
