# Model-written. No teacher or native speaker has reviewed these words.

telefoon:
  article: de
  plural: telefoons
  level: A1
  nl: Een apparaat waarmee je belt en berichten stuurt.
  example: Mijn telefoon zit in mijn jas.
  picture: fluent/mobile-phone
  like: bellen, app, tablet, scherm, apparaat
  en: phone
  ar: هاتف
  tr: telefon
  uk: телефон
  fa: تلفن
  ti: ተሌፎን

telefoonnummer:
  article: het
  plural: telefoonnummers
  level: A1
  nl: De cijfers die je intoetst om iemand te bellen.
  example: Mag ik uw telefoonnummer?
  like: nummer, noodnummer, telefoon, bellen
  en: phone number
  ar: رقم الهاتف
  tr: telefon numarası
  uk: номер телефону
  fa: شماره تلفن
  ti: ቁጽሪ ተሌፎን

computer:
  article: de
  plural: computers
  level: A1
  nl: Een apparaat op je bureau, met een los scherm en een toetsenbord.
  example: Op kantoor werk ik op de computer.
  picture: fluent/desktop-computer
  like: laptop, scherm, toetsenbord, tablet, apparaat, televisie
  en: computer
  ar: حاسوب، كمبيوتر
  tr: bilgisayar
  uk: комп'ютер
  fa: کامپیوتر
  ti: ኮምፒተር

laptop:
  article: de
  plural: laptops
  level: A1
  nl: Een computer die je dichtklapt en meeneemt.
  example: Ik neem mijn laptop mee naar de les.
  picture: fluent/laptop
  like: computer, scherm, toetsenbord, apparaat, tablet
  en: laptop
  ar: حاسوب محمول، لابتوب
  tr: dizüstü bilgisayar
  uk: ноутбук
  fa: لپ‌تاپ
  ti: ላፕቶፕ

tablet:
  article: de
  plural: tablets
  level: A2
  nl: Een plat scherm, groter dan een telefoon. Je werkt erop met je vinger.
  example: Ik lees het nieuws op mijn tablet.
  picture: own/tablet-computer
  like: computer, scherm, telefoon, app, klikken, apparaat
  en: tablet (computer)
  ar: جهاز لوحي، تابلت
  tr: tablet
  uk: планшет
  fa: تبلت
  ti: ታብለት

toetsenbord:
  article: het
  plural: toetsenborden
  level: A2
  nl: Een plat ding met knoppen voor letters en cijfers. Je typt erop.
  example: Er zit koffie op mijn toetsenbord.
  picture: fluent/keyboard
  like: typen, computer, apparaat
  en: keyboard
  ar: لوحة المفاتيح
  tr: klavye
  uk: клавіатура
  fa: صفحه‌کلید، کیبورد
  ti: ኪቦርድ

muis (computer):
  article: de
  plural: muizen
  cues: computer, laptop, klikken, klik, scherm, toetsenbord, knop, draadloze, pijltje
  level: A2
  nl: Je schuift dit met je hand over tafel om iets op het scherm te kiezen.
  example: Klik met de muis op de groene knop.
  picture: fluent/computer-mouse
  like: klikken, apparaat, computer
  en: computer mouse
  ar: فأرة الحاسوب
  tr: bilgisayar faresi
  uk: комп'ютерна миша
  fa: ماوس
  ti: ማውስ

scherm:
  article: het
  plural: schermen
  forms: schermpje
  level: A2
  nl: Het deel van een telefoon of computer waar je naar kijkt.
  example: Het scherm van mijn telefoon is kapot.
  picture: own/monitor-screen
  like: computer, televisie, laptop, tablet, apparaat, opladen
  en: screen
  ar: شاشة
  tr: ekran
  uk: екран
  fa: صفحه نمایش
  ti: ስክሪን

printer:
  article: de
  plural: printers
  level: A2
  nl: Een apparaat dat tekst van de computer op papier zet.
  example: Er zit geen papier in de printer.
  picture: fluent/printer
  like: kopie, apparaat
  en: printer
  ar: طابعة
  tr: yazıcı
  uk: принтер
  fa: چاپگر، پرینتر
  ti: ፕሪንተር

oplader:
  article: de
  plural: opladers
  level: A2
  nl: Een stekker met een snoer, voor als je telefoon leeg is.
  example: Mag ik je oplader even lenen?
  picture: own/phone-charger
  like: opladen, stekker, stroom, apparaat
  en: charger
  ar: شاحن
  tr: şarj aleti
  uk: зарядний пристрій
  fa: شارژر
  ti: ቻርጀር

koptelefoon:
  article: de
  plural: koptelefoons
  level: A2
  nl: Je zet dit op je oren om te luisteren.
  example: In de trein luister ik muziek met een koptelefoon.
  picture: fluent/headphone
  like: luisteren, muziek, horen, apparaat
  en: headphones
  ar: سماعات الرأس
  tr: kulaklık
  uk: навушники
  fa: هدفون، گوشکی
  ti: ናይ እዝኒ መስምዒ

microfoon:
  article: de
  plural: microfoons
  level: A2
  nl: Je praat of zingt erin, zodat anderen je goed horen.
  example: Zet je microfoon aan, we horen je niet.
  picture: fluent/microphone
  like: zingen, zanger, lied, apparaat
  en: microphone
  ar: ميكروفون
  tr: mikrofon
  uk: мікрофон
  fa: میکروفون
  ti: ማይክሮፎን

camera:
  article: de
  plural: camera's
  level: A2
  nl: Een apparaat waarmee je foto's of films maakt.
  example: Deze telefoon heeft een goede camera.
  picture: fluent/camera
  like: foto, apparaat
  en: camera
  ar: كاميرا
  tr: kamera, fotoğraf makinesi
  uk: фотоапарат, камера
  fa: دوربین، کمره
  ti: ካሜራ

foto:
  article: de
  plural: foto's
  forms: fotootje
  level: A1
  nl: Een beeld dat je met een camera maakt.
  example: Dit is een foto van mijn familie.
  picture: own/photo-prints
  like: camera, schilderij, familie, vriend, samen, partner
  en: photo
  ar: صورة
  tr: fotoğraf
  uk: фотографія
  fa: عکس
  ti: ስእሊ

televisie:
  article: de
  plural: televisies
  forms: tv
  level: A1
  nl: Een groot scherm in de woonkamer. Je kijkt er naar programma's.
  example: We kijken vanavond televisie.
  picture: fluent/television
  like: scherm, apparaat, laptop, nieuws, tablet
  en: television
  ar: تلفاز، تلفزيون
  tr: televizyon
  uk: телевізор
  fa: تلویزیون
  ti: ተለቪዥን

radio:
  article: de
  plural: radio's
  level: A1
  nl: Een apparaat zonder beeld. Je hoort er muziek en nieuws op.
  example: In de auto luister ik naar de radio.
  picture: fluent/radio
  like: muziek, apparaat, nieuws, televisie
  en: radio
  ar: راديو
  tr: radyo
  uk: радіо
  fa: رادیو
  ti: ሬድዮ

krant:
  article: de
  plural: kranten
  level: A1
  nl: Grote bladen papier met het nieuws van de dag.
  example: Ik lees de krant in de bibliotheek.
  picture: fluent/newspaper
  like: nieuws, oud papier, tekst, bladzijde, lezen, website
  en: newspaper
  ar: جريدة
  tr: gazete
  uk: газета
  fa: روزنامه
  ti: ጋዜጣ

nieuws:
  article: het
  plural: none
  level: A2
  nl: Berichten over wat er net in de wereld is gebeurd.
  example: Ik kijk elke avond naar het nieuws.
  like: bericht, krant, informatie
  en: news
  ar: أخبار
  tr: haberler
  uk: новини
  fa: اخبار
  ti: ዜና

internet:
  article: het
  plural: none
  level: A1
  nl: Het verbindt computers in de hele wereld. Je zoekt er informatie op.
  example: Ik zoek het adres op internet.
  like: wifi, website, computer, e-mail
  en: internet
  ar: الإنترنت
  tr: internet
  uk: інтернет
  fa: اینترنت
  ti: ኢንተርነት

wifi:
  article: de
  plural: none
  level: A1
  nl: Hiermee heb je in een gebouw internet zonder kabel.
  example: De bibliotheek heeft gratis wifi.
  picture: fluent/wireless
  like: internet
  en: wifi
  ar: واي فاي
  tr: kablosuz internet, wifi
  uk: вайфай
  fa: وای‌فای
  ti: ዋይፋይ

website:
  article: de
  plural: websites
  level: A2
  nl: Pagina's op internet, bijvoorbeeld van een winkel of de gemeente.
  example: De openingstijden staan op de website.
  picture: own/web-page
  like: internet, app, scherm, klikken, computer
  en: website
  ar: موقع إلكتروني
  tr: internet sitesi
  uk: вебсайт
  fa: وب‌سایت
  ti: መርበብ ሓበሬታ

app:
  article: de
  plural: apps
  level: A1
  nl: Een programma op je telefoon.
  example: Ik betaal met de app van mijn bank.
  like: website, bericht, internet
  en: app
  ar: تطبيق
  tr: uygulama
  uk: застосунок
  fa: اپلیکیشن، برنامه
  ti: ኣፕ, መተግበሪ

e-mail:
  article: de
  plural: e-mails
  forms: mail, mailtje
  level: A1
  nl: Een brief die je via internet stuurt.
  example: U krijgt een e-mail met de datum.
  picture: fluent/e-mail
  like: bericht, brief, envelop, post, sturen
  en: email
  ar: بريد إلكتروني
  tr: e-posta
  uk: електронний лист
  fa: ایمیل
  ti: ኢመይል

wachtwoord:
  article: het
  plural: wachtwoorden
  level: A2
  nl: Geheime letters en cijfers waarmee je inlogt.
  example: Geef je wachtwoord nooit aan een ander.
  picture: own/password-field
  like: pincode, inloggen, slot, DigiD, privacy
  en: password
  ar: كلمة المرور
  tr: şifre
  uk: пароль
  fa: رمز عبور
  ti: ፓስዎርድ, መሕለፊ ቃል

brief:
  article: de
  plural: brieven
  forms: briefje
  level: A1
  nl: Een papier met tekst dat je met de post naar iemand stuurt.
  example: Ik heb een brief van de gemeente gekregen.
  picture: own/written-letter
  like: envelop, post, e-mail, bericht, document, uitnodiging, papier
  en: letter
  ar: رسالة
  tr: mektup
  uk: лист
  fa: نامه
  ti: ደብዳበ

envelop:
  article: de
  plural: enveloppen
  level: A2
  nl: Hier doe je een brief in. Je schrijft het adres erop.
  example: Doe het formulier in de envelop.
  picture: fluent/envelope
  like: brief, post, e-mail, bericht
  en: envelope
  ar: ظرف
  tr: zarf
  uk: конверт
  fa: پاکت نامه
  ti: ቡስጣ

postzegel:
  article: de
  plural: postzegels
  level: A2
  nl: Een klein plaatje dat je koopt en op een brief plakt.
  example: Er moet nog een postzegel op de brief.
  picture: own/postage-stamp
  like: post, envelop, brief
  en: stamp
  ar: طابع بريدي
  tr: posta pulu
  uk: поштова марка
  fa: تمبر، تکت پستی
  ti: ቴምብር

post:
  article: de
  plural: none
  level: A2
  nl: De brieven en kaarten die in je brievenbus komen.
  example: Is er vandaag post voor mij?
  like: brief, envelop, pakket, e-mail, sturen
  en: post, mail
  ar: بريد
  tr: posta
  uk: пошта
  fa: پست
  ti: ፖስታ

bellen:
  verb: belt, belde, heeft gebeld
  forms: bel, belden
  level: A1
  nl: Met iemand praten via de telefoon.
  example: Ik moet de huisarts bellen.
  picture: own/making-a-call
  like: telefoon, praten, spreken, gesprek, luisteren, contact, man
  en: to call, to phone
  ar: يتصل هاتفياً
  tr: telefon etmek
  uk: телефонувати
  fa: زنگ زدن
  ti: ደወለ

sturen:
  verb: stuurt, stuurde, heeft gestuurd
  forms: stuur, stuurden
  level: A2
  nl: Zorgen dat een brief of bericht naar iemand toe gaat.
  example: Kun je mij de foto sturen?
  like: bezorgen, doorgeven, brief, envelop
  en: to send
  ar: يرسل
  tr: göndermek
  uk: надсилати
  fa: فرستادن
  ti: ሰደደ, ለኣኸ

ontvangen:
  verb: ontvangt, ontving, heeft ontvangen
  forms: ontvang, ontvingen
  level: A2
  nl: Iets krijgen wat een ander heeft gestuurd.
  example: Wij hebben uw brief ontvangen.
  like: krijgen, brief, e-mail, envelop
  en: to receive
  ar: يستلم
  tr: teslim almak
  uk: отримувати
  fa: دریافت کردن
  ti: ተቐበለ

inloggen:
  verb: logt in, logde in, heeft ingelogd
  forms: inlog, inlogt
  level: A2
  nl: Je naam en wachtwoord invullen om een website of app te gebruiken.
  example: U kunt inloggen met uw DigiD.
  like: inchecken, inschrijven, website
  en: to log in
  ar: يسجّل الدخول
  tr: giriş yapmak
  uk: входити в обліковий запис
  fa: وارد حساب شدن
  ti: ናብ ኣካውንት ኣተወ

klikken:
  verb: klikt, klikte, heeft geklikt
  forms: klik, klikten
  level: A2
  nl: Kort op de knop van de muis drukken.
  example: U moet op de blauwe knop klikken.
  like: muis
  en: to click
  ar: ينقر
  tr: tıklamak
  uk: клацати
  fa: کلیک کردن
  ti: ጠወቐ

typen:
  verb: typt, typte, heeft getypt
  forms: typ, typten
  level: A2
  nl: Schrijven met een toetsenbord.
  example: Ik leer typen met tien vingers.
  like: schrijven, toetsenbord, computer, laptop
  en: to type
  ar: يكتب على لوحة المفاتيح
  tr: klavyeyle yazmak
  uk: набирати текст
  fa: تایپ کردن
  ti: ታይፕ ገበረ

opladen:
  verb: laadt op, laadde op, heeft opgeladen
  forms: oplaad, oplaadt
  level: A2
  nl: Een lege batterij weer vol maken met stroom.
  example: Waar kan ik mijn telefoon opladen?
  picture: own/phone-charging
  like: oplader, batterij, telefoon, stekker, stroom, apparaat
  en: to charge
  ar: يشحن
  tr: şarj etmek
  uk: заряджати
  fa: شارژ کردن
  ti: ቻርጅ ገበረ

aanzetten:
  verb: zet aan, zette aan, heeft aangezet
  forms: aanzet
  level: A2
  nl: Op een knop drukken, zodat een apparaat gaat werken.
  example: Wil je de radio aanzetten?
  like: aan
  en: to switch on
  ar: يشغّل
  tr: açmak (cihaz)
  uk: вмикати
  fa: روشن کردن
  ti: ወልዐ

uitzetten:
  verb: zet uit, zette uit, heeft uitgezet
  forms: uitzet
  level: A2
  nl: Op een knop drukken, zodat een apparaat stopt.
  example: In de les moet je je telefoon uitzetten.
  like: uit, stoppen
  en: to switch off
  ar: يطفئ
  tr: kapatmak (cihaz)
  uk: вимикати
  fa: خاموش کردن
  ti: ኣጥፍአ

apparaat:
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

bericht:
  article: het
  plural: berichten
  forms: berichtje
  level: A1
  nl: Een korte tekst met informatie.
  example: Ik stuur je vanavond een bericht.
  like: e-mail, brief, nieuws, tekst, sturen, post, krant
  en: message
  ar: رسالة
  tr: mesaj
  uk: повідомлення
  fa: پیام
  ti: መልእኽቲ

blad (tijdschrift):
  article: het
  plural: bladen
  forms: blaadje, blaadjes
  cues: lezen, lees, artikel, krant, abonnement, wachtkamer, foto
  level: A2
  nl: Een dun boek met foto's en verhalen. Elke week of maand komt er een nieuw.
  example: In de wachtkamer lees ik een blad.
  like: krant, boek
  en: magazine
  ar: مجلة
  tr: dergi
  uk: журнал
  fa: مجله
  ti: መጽሔት

aan de lijn:
  class: phrase
  level: A2
  nl: In gesprek via de telefoon.
  example: Blijft u even aan de lijn?
  like: bellen, telefoon
  en: on the line (phone)
  ar: على الخط
  tr: hatta
  uk: на лінії
  fa: پشت خط
  ti: ኣብ መስመር ስልኪ
