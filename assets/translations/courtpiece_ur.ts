<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ur_PK" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>You</source>
        <translation>آپ</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>استاد</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>بازی {number}</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>اگلی یہ ہے</translation>
    </message>
    <message>
        <source>Replay deal {number}</source>
        <translation>بازی {number} دیکھیں</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>جاری ہے…</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>درستی ناپی جا رہی ہے…</translation>
    </message>
    <message>
        <source>Five deals, with the same cards for everyone. Can you do better than Master?</source>
        <translation>پانچ بازیاں، سب کے لیے وہی پتّے۔ ذرا استاد سے بہتر کھیل کر دکھائیں!</translation>
    </message>
    <message>
        <source>Your challenges</source>
        <translation>آپ کے چیلنج</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بند کریں</translation>
    </message>
    <message>
        <source>Play today’s</source>
        <translation>آج کا کھیلیں</translation>
    </message>
    <message>
        <source>See today’s result</source>
        <translation>آج کا نتیجہ دیکھیں</translation>
    </message>
    <message>
        <source>A different game every day.</source>
        <translation>ہر روز نیا کھیل۔</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>روز کا چیلنج</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>پچھلا</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>اگلا</translation>
    </message>
    <message>
        <source>Days in a row: {count}. A star marks a win over Master.</source>
        <translation>لگاتار دن: {count}۔ ستارہ استاد پر جیت کا نشان ہے۔</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>کیلنڈر</translation>
    </message>
    <message>
        <source>In your own game</source>
        <translation>آپ کے اپنے کھیل میں</translation>
    </message>
    <message>
        <source>Your rules, and new cards every day.</source>
        <translation>آپ کے اصول، اور ہر روز نئے پتّے۔</translation>
    </message>
    <message>
        <source>Play your own</source>
        <translation>اپنا کھیل کھیلیں</translation>
    </message>
    <message>
        <source>See your result</source>
        <translation>اپنا نتیجہ دیکھیں</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>دوست کو چیلنج کریں</translation>
    </message>
    <message>
        <source>Your rules, fresh cards and a code to send.</source>
        <translation>آپ کے اصول، نئے پتّے اور بھیجنے کو ایک کوڈ۔</translation>
    </message>
    <message>
        <source>New challenge</source>
        <translation>نیا چیلنج</translation>
    </message>
    <message>
        <source>Type or paste a code</source>
        <translation>کوڈ لکھیں یا پیسٹ کریں</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>چیلنج کا کوڈ</translation>
    </message>
    <message>
        <source>Have a code?</source>
        <translation>کوڈ ملا ہے؟</translation>
    </message>
    <message>
        <source>Open the code</source>
        <translation>کوڈ کھولیں</translation>
    </message>
    <message>
        <source>{code} · {progress}</source>
        <translation>{code} · {progress}</translation>
    </message>
    <message>
        <source>Your page</source>
        <translation>آپ کا صفحہ</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>نیا میچ</translation>
    </message>
    <message>
        <source>Near, far or with real cards</source>
        <translation>پاس، دور یا اصلی تاش سے</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>آج</translation>
    </message>
    <message>
        <source>New here? Start here</source>
        <translation>نئے ہیں؟ یہاں سے شروع کریں</translation>
    </message>
    <message>
        <source>Rules and lessons</source>
        <translation>اصول اور سبق</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>جاری رکھیں</translation>
    </message>
    <message>
        <source>{number} {unit}</source>
        <translation>{number} {unit}</translation>
    </message>
    <message>
        <source>Opponents: {level}</source>
        <translation>مخالف: {level}</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>نتیجہ</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>کوڈ کاپی کریں</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>نتیجہ کاپی کریں</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>واپس</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>کیسے کھیلیں</translation>
    </message>
    <message>
        <source>Play deal {number}</source>
        <translation>بازی {number} کھیلیں</translation>
    </message>
    <message>
        <source>Code copied</source>
        <translation>کوڈ کاپی ہو گیا</translation>
    </message>
    <message>
        <source>Result copied</source>
        <translation>نتیجہ کاپی ہو گیا</translation>
    </message>
    <message>
        <source>Compare with Master</source>
        <translation>استاد سے موازنہ</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>چھوڑیں</translation>
    </message>
    <message>
        <source>This deal will start again from its first card, and be marked as restarted.</source>
        <translation>یہ بازی پہلے پتے سے دوبارہ شروع ہو گی، اور اس پر دوبارہ شروع کرنے کا نشان لگے گا۔</translation>
    </message>
    <message>
        <source>Leave this deal?</source>
        <translation>یہ بازی چھوڑ دیں؟</translation>
    </message>
    <message>
        <source>{game} · deal {number} of {deals}</source>
        <translation>{game} · {deals} میں سے بازی {number}</translation>
    </message>
    <message>
        <source>You did better</source>
        <translation>آپ نے بہتر کھیلا</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>برابر</translation>
    </message>
    <message>
        <source>Master did better</source>
        <translation>استاد نے بہتر کھیلا</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>چال واپس</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>مشورہ</translation>
    </message>
    <message>
        <source>You, by accuracy</source>
        <translation>درستی میں آپ آگے</translation>
    </message>
    <message>
        <source>Master, by accuracy</source>
        <translation>درستی میں استاد آگے</translation>
    </message>
    <message>
        <source>Restarted</source>
        <translation>دوبارہ شروع کی</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>چیلنج</translation>
    </message>
    <message>
        <source>{game} · {day}</source>
        <translation>{game} · {day}</translation>
    </message>
    <message>
        <source>Won {count} courts</source>
        <translation>{count} کوٹ کیے</translation>
    </message>
    <message>
        <source>Lost {count} courts</source>
        <translation>{count} کوٹ کھائے</translation>
    </message>
    <message>
        <source>Won a court</source>
        <translation>کوٹ کیا</translation>
    </message>
    <message>
        <source>Lost a court</source>
        <translation>کوٹ کھایا</translation>
    </message>
    <message>
        <source>Accuracy {number}%</source>
        <translation>درستی {number}%</translation>
    </message>
    <message>
        <source>Master plays your cards against the same bots. Wins and courts count, and accuracy decides a level deal.</source>
        <translation>استاد آپ ہی کے پتّوں سے انہی روبوٹس کے خلاف کھیلتا ہے۔ جیت اور کوٹ گنے جاتے ہیں، اور برابری پر درستی فیصلہ کرتی ہے۔</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>جیت</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>ہار</translation>
    </message>
    <message>
        <source>Tens {we} – {they}</source>
        <translation>دہلے {we} – {they}</translation>
    </message>
    <message>
        <source>Tricks {we} – {they}</source>
        <translation>سریں {we} – {they}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>، </translation>
    </message>
    <message>
        <source>{count} of {deals} deals played</source>
        <translation>پوری بازیاں: {deals} میں سے {count}</translation>
    </message>
    <message>
        <source>Can you do better than Master?</source>
        <translation>ہو جائے استاد سے مقابلہ؟</translation>
    </message>
    <message>
        <source>Master is still playing…</source>
        <translation>استاد کا کھیل ابھی جاری ہے…</translation>
    </message>
    <message>
        <source>Level with Master</source>
        <translation>استاد کے برابر</translation>
    </message>
    <message>
        <source>You beat Master!</source>
        <translation>آپ نے استاد کو ہرا دیا!</translation>
    </message>
    <message>
        <source>Master wins this one</source>
        <translation>اس بار جیت استاد کی</translation>
    </message>
    <message>
        <source>Against Master: {better} better, {level} level, {worse} worse.</source>
        <translation>استاد کے مقابلے میں: {better} بہتر، {level} برابر، {worse} کمزور۔</translation>
    </message>
    <message>
        <source>Your friend had the same cards, but met another version of the bots.</source>
        <translation>آپ کے دوست کے پتّے یہی تھے، مگر اس کا سامنا روبوٹس کے کسی اور ورژن سے ہوا۔</translation>
    </message>
    <message>
        <source>The bots were updated during this challenge, so their play differs.</source>
        <translation>اس چیلنج کے دوران روبوٹس اپ ڈیٹ ہوئے، اس لیے ان کے کھیل میں فرق ہے۔</translation>
    </message>
    <message>
        <source>Court Piece challenge {code} ({subject}). Me: {yours}. Master: {masters}.</source>
        <translation>کورٹ پیس چیلنج {code} ({subject})۔ میں: {yours}۔ استاد: {masters}۔</translation>
    </message>
    <message>
        <source>Accuracy {yours}%, and Master’s {masters}%.</source>
        <translation>درستی {yours}%، اور استاد کی {masters}%۔</translation>
    </message>
    <message>
        <source>(* with undo, a hint or a restart)</source>
        <translation>(* چال واپس لے کر، مشورے سے یا دوبارہ شروع کر کے)</translation>
    </message>
    <message>
        <source>Days in a row: {count}</source>
        <translation>لگاتار دن: {count}</translation>
    </message>
    <message>
        <source>Our court</source>
        <translation>ہمارا کوٹ</translation>
    </message>
    <message>
        <source>Their court</source>
        <translation>ان کا کوٹ</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>سوچ جاری ہے…</translation>
    </message>
    <message>
        <source>Our tricks: {count}</source>
        <translation>ہماری سریں: {count}</translation>
    </message>
    <message>
        <source>Their tricks: {count}</source>
        <translation>ان کی سریں: {count}</translation>
    </message>
    <message>
        <source>In the pile: {count}</source>
        <translation>ڈھیری میں: {count}</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>جائزہ جاری ہے…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>رہنے دیں</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>یہاں سے پھر کھیلیں</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>کیوں؟</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>دکھائیں</translation>
    </message>
    <message>
        <source>All choices</source>
        <translation>سب چالیں</translation>
    </message>
    <message>
        <source>Your turn before</source>
        <translation>آپ کی پچھلی باری</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>ایک قدم پیچھے</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>ایک قدم آگے</translation>
    </message>
    <message>
        <source>Your next turn</source>
        <translation>آپ کی اگلی باری</translation>
    </message>
    <message>
        <source>{number}: the call</source>
        <translation>{number}: بولی</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>جائزہ</translation>
    </message>
    <message>
        <source>{number}: trick {trick}</source>
        <translation>{number}: سر {trick}</translation>
    </message>
    <message>
        <source>Trumps still out: {count}</source>
        <translation>رنگ ابھی باقی: {count}</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>ختم</translation>
    </message>
    <message>
        <source>Unseen: {cards}</source>
        <translation>اَن دیکھے: {cards}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>کوئی نہیں</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>پھر کوشش</translation>
    </message>
    <message>
        <source>About Court Piece</source>
        <translation>کورٹ پیس کے بارے میں</translation>
    </message>
    <message>
        <source>Court Piece is free software, under the MIT licence. It uses Qt {version} and PySide6, copyright The Qt Company Ltd. and others, under the GNU LGPL, version 3.</source>
        <translation>کورٹ پیس MIT لائسنس کے تحت آزاد سافٹ ویئر ہے۔ اس میں Qt {version} اور PySide6 استعمال ہوئے ہیں، جن کا کاپی رائٹ The Qt Company Ltd. اور دوسروں کا ہے، اور جو GNU LGPL ورژن 3 کے تحت ہیں۔</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>ورژن {version}</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>لائسنس</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>لائسنس کا متن</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>زبان</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>جو سسٹم کی ہے</translation>
    </message>
    <message>
        <source>Urdu, Hindi and Persian are model-translated, and may hold mistakes.</source>
        <translation>اردو، ہندی اور فارسی ترجمہ AI ماڈل نے کیا ہے، اس میں غلطیاں ہو سکتی ہیں۔</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>آواز</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>آوازیں</translation>
    </message>
    <message>
        <source>For the shuffle, cards, pick-ups, your turn and courts.</source>
        <translation>پھینٹنے، پتّا چلنے، ڈھیری اٹھنے، آپ کی باری اور کوٹ پر۔</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>والیوم</translation>
    </message>
    <message>
        <source>From 0 to 100.</source>
        <translation>0 سے 100 تک۔</translation>
    </message>
    <message>
        <source>How to play {game}</source>
        <translation>{game} کیسے کھیلیں</translation>
    </message>
    <message>
        <source>The basics</source>
        <translation>بنیادی باتیں</translation>
    </message>
    <message>
        <source>The rules at this table</source>
        <translation>اس میز کے اصول</translation>
    </message>
    <message>
        <source>Table advice</source>
        <translation>گُر کی باتیں</translation>
    </message>
    <message>
        <source>Playing with your partner</source>
        <translation>ساتھی کے ساتھ مل کر کھیلنا</translation>
    </message>
    <message>
        <source>A trick is one card from each player. Follow the suit that was led if you can; if not, play anything.</source>
        <translation>سب ایک ایک پتّا چلیں تو ایک سر بنتی ہے۔ جو سوٹ چلا ہو وہی دیں؛ نہ ہو تو کچھ بھی چلیں۔</translation>
    </message>
    <message>
        <source>One suit is trump, called the rung. Any card of it beats any card of another suit.</source>
        <translation>ایک سوٹ کو رنگ کہتے ہیں۔ اس کا ہر پتّا کسی بھی دوسرے سوٹ کے ہر پتّے پر بھاری ہے۔</translation>
    </message>
    <message>
        <source>In each suit the ace is highest. Then come king, queen, jack, and 10 down to 2.</source>
        <translation>ہر سوٹ میں یکہ سب سے بڑا ہے۔ پھر بادشاہ، بیگم، غلام، اور 10 سے 2 تک۔</translation>
    </message>
    <message>
        <source>The highest trump wins the trick, or else the highest card of the suit led. The winner leads next.</source>
        <translation>سر رنگ کا سب سے بڑا پتّا جیتتا ہے، ورنہ چلے ہوئے سوٹ کا سب سے بڑا۔ جو جیتے، اگلی چال اس کی۔</translation>
    </message>
    <message>
        <source>You and the player opposite are a team. Everyone gets 13 cards.</source>
        <translation>آپ اور سامنے کا کھلاڑی ایک ٹیم ہیں۔ سب کو 13 پتّے ملتے ہیں۔</translation>
    </message>
    <message>
        <source>The caller, next after the dealer, leads first.</source>
        <translation>پہلی چال رنگ بولنے والے کی ہوتی ہے، جس کی باری ڈیلر کے بعد ہے۔</translation>
    </message>
    <message>
        <source>The team that loses a deal deals the next.</source>
        <translation>جو ٹیم بازی ہارے، اگلی بار پتّے وہی بانٹتی ہے۔</translation>
    </message>
    <message>
        <source>Make your longest suit the rung. Between equals, take the one with higher cards.</source>
        <translation>اپنے سب سے لمبے سوٹ کو رنگ بنائیں۔ دو برابر ہوں تو بڑے پتّوں والا لیں۔</translation>
    </message>
    <message>
        <source>Cash aces and other top cards of plain suits before an opponent runs out of them.</source>
        <translation>سادہ سوٹوں کے یکے اور بڑے پتّے اس سے پہلے چل لیں کہ مخالف کے پاس وہ سوٹ ختم ہو جائے۔</translation>
    </message>
    <message>
        <source>If partner is winning the trick, play low.</source>
        <translation>سر ساتھی کی بن رہی ہو تو چھوٹا پتّا دیں۔</translation>
    </message>
    <message>
        <source>Out of the suit led? Spend a trump only if the other team would take the trick.</source>
        <translation>چلا ہوا سوٹ نہیں ہے؟ رنگ تبھی لگائیں جب سر دوسری ٹیم کو جا رہی ہو۔</translation>
    </message>
    <message>
        <source>Keep count of the trumps, and of who has run out of what.</source>
        <translation>رنگ کے پتّے گنتے رہیں، اور یاد رکھیں کس کے پاس کیا ختم ہے۔</translation>
    </message>
    <message>
        <source>Hold a high trump back for a trick that matters, but do not sit on them all.</source>
        <translation>رنگ کا ایک بڑا پتّا اہم سر کے لیے بچا رکھیں، مگر سارے دبا کر نہ بیٹھیں۔</translation>
    </message>
    <message>
        <source>When an opponent has just won, do all you can to stop them winning again.</source>
        <translation>مخالف نے ابھی سر جیتی ہو تو پورا زور لگائیں کہ اگلی نہ جیتے۔</translation>
    </message>
    <message>
        <source>Overtake partner if that picks up the pile.</source>
        <translation>ڈھیری اٹھتی ہو تو ساتھی کے پتّے پر بھی بڑا لگا دیں۔</translation>
    </message>
    <message>
        <source>An ace spent before trick {number} is usually wasted.</source>
        <translation>سر نمبر {number} سے پہلے چلا ہوا یکہ اکثر ضائع جاتا ہے۔</translation>
    </message>
    <message>
        <source>Ask for the rung when the trick is worth trumping: you must trump it if you can.</source>
        <translation>رنگ تب کھلوائیں جب سر کاٹنے کے لائق ہو: رنگ ہوا تو کاٹنا پڑے گا۔</translation>
    </message>
    <message>
        <source>When you are the first who cannot follow, play your longest suit: it becomes the rung.</source>
        <translation>سب سے پہلے آپ کا سوٹ ختم ہو تو اپنا سب سے لمبا سوٹ چلیں: وہی رنگ بنے گا۔</translation>
    </message>
    <message>
        <source>Play a ten when your team is likely to take the pile or the trick.</source>
        <translation>دہلا تب دیں جب ڈھیری یا سر اپنی ٹیم کو آتی لگے۔</translation>
    </message>
    <message>
        <source>Without trumps, the long suit that you set up first wins the late tricks.</source>
        <translation>رنگ نہ ہو تو آخری سریں وہ لمبا سوٹ جیتتا ہے جو پہلے تیار ہو جائے۔</translation>
    </message>
    <message>
        <source>Play on only when every card you hold is a winner.</source>
        <translation>آگے تبھی کھیلیں جب آپ کا ہر پتّا جیتنے والا ہو۔</translation>
    </message>
    <message>
        <source>Put another winner between two aces.</source>
        <translation>دو یکوں کے بیچ کوئی اور جیتنے والا پتّا چلیں۔</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Left, Right</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>پتّا چنیں</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter, Space</translation>
    </message>
    <message>
        <source>Play it, hurry, or deal on</source>
        <translation>پتّا چلیں، جلدی کریں یا اگلی بازی</translation>
    </message>
    <message>
        <source>Call a suit, or go to it</source>
        <translation>رنگ بولیں، یا اس سوٹ پر جائیں</translation>
    </message>
    <message>
        <source>Go to the buttons</source>
        <translation>بٹنوں پر جائیں</translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation>پچھلی سر</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>اسکور شیٹ</translation>
    </message>
    <message>
        <source>Pause and menu</source>
        <translation>وقفہ اور مینو</translation>
    </message>
    <message>
        <source>Reveal the rung</source>
        <translation>رنگ کھلوائیں</translation>
    </message>
    <message>
        <source>Peek at your hidden card</source>
        <translation>اپنا بند پتّا دیکھیں</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>شارٹ کٹ</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>آواز کھولیں یا بند کریں</translation>
    </message>
    <message>
        <source>Greet your friends</source>
        <translation>دوستوں سے سلام دعا</translation>
    </message>
    <message>
        <source>Next or previous control</source>
        <translation>اگلا یا پچھلا کنٹرول</translation>
    </message>
    <message>
        <source>Close, or go back</source>
        <translation>بند کریں، یا واپس جائیں</translation>
    </message>
    <message>
        <source>All the keys</source>
        <translation>سب شارٹ کٹ</translation>
    </message>
    <message>
        <source>Praise or scold partner, after a deal</source>
        <translation>بازی کے بعد ساتھی کو شاباش یا ڈانٹ</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>پوری اسکرین</translation>
    </message>
    <message>
        <source>Read your hand</source>
        <translation>اپنے پتّے سنیں</translation>
    </message>
    <message>
        <source>Read the trick</source>
        <translation>سر کے پتّے سنیں</translation>
    </message>
    <message>
        <source>Read the rung and the pile</source>
        <translation>رنگ اور ڈھیری سنیں</translation>
    </message>
    <message>
        <source>Read the score</source>
        <translation>اسکور سنیں</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>میز پر</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>کہیں بھی</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>اسکرین ریڈر کے ساتھ</translation>
    </message>
    <message>
        <source>The last trick</source>
        <translation>پچھلی سر</translation>
    </message>
    <message>
        <source>Led and won</source>
        <translation>پہلی چال، جیت</translation>
    </message>
    <message>
        <source>Led</source>
        <translation>پہلی چال</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>وقفہ</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>کھیل جاری ہے</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>جاری رکھیں</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>میز پر واپس</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>رفتار</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>آہستہ</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عام</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>تیز</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>فوراً</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>کھلاڑی</translation>
    </message>
    <message>
        <source>The bots react</source>
        <translation>روبوٹس کا ردِعمل</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>آپ کے پتّے</translation>
    </message>
    <message>
        <source>The trick</source>
        <translation>یہ سر</translation>
    </message>
    <message>
        <source>Suit order</source>
        <translation>سوٹوں کی ترتیب</translation>
    </message>
    <message>
        <source>From left to right, with high cards first.</source>
        <translation>بائیں سے دائیں، بڑے پتّے پہلے۔</translation>
    </message>
    <message>
        <source>Trumps first</source>
        <translation>رنگ سب سے پہلے</translation>
    </message>
    <message>
        <source>Once the rung is known, it moves to the left.</source>
        <translation>رنگ معلوم ہوتے ہی بائیں طرف آ جاتا ہے۔</translation>
    </message>
    <message>
        <source>One click</source>
        <translation>ایک کلک</translation>
    </message>
    <message>
        <source>Two clicks</source>
        <translation>دو کلک</translation>
    </message>
    <message>
        <source>Playing a card</source>
        <translation>پتّا چلنا</translation>
    </message>
    <message>
        <source>With a look during a deal, and with a word after it.</source>
        <translation>بازی کے دوران صرف ایک نظر، اور بعد میں دو بول۔</translation>
    </message>
    <message>
        <source>With two, the first click only lifts it. Dragging always plays.</source>
        <translation>دو ہوں تو پہلا کلک پتّا صرف اٹھاتا ہے۔ کھینچنے سے ہمیشہ چل جاتا ہے۔</translation>
    </message>
    <message>
        <source>Play a sole legal card</source>
        <translation>اکیلا پتّا خود چلے</translation>
    </message>
    <message>
        <source>When there is no choice, the card is played for you.</source>
        <translation>جب ایک ہی پتّا چل سکتا ہو تو خود بخود چل جاتا ہے۔</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>بے روک</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>منصفانہ</translation>
    </message>
    <message>
        <source>No undo</source>
        <translation>بند</translation>
    </message>
    <message>
        <source>A fair one never goes back past the rest of the deal, a reveal or the open hands.</source>
        <translation>منصفانہ واپسی باقی پتّے بٹنے، رنگ کھلنے یا سب کے پتّے کھلنے سے پیچھے نہیں جاتی۔</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>پتّوں کا حساب</translation>
    </message>
    <message>
        <source>Shows the cards gone, the trumps out, and who has run out of what.</source>
        <translation>بتاتا ہے کون سے پتّے نکل گئے، کتنے رنگ باقی ہیں اور کس کے پاس کیا ختم ہے۔</translation>
    </message>
    <message>
        <source>From Casual up, your partner keeps to these habits wherever they cost little.</source>
        <translation>شوقیہ اور اس سے اوپر کا ساتھی ان عادتوں پر چلتا ہے، جہاں ان سے خاص نقصان نہ ہو۔</translation>
    </message>
    <message>
        <source>The pace</source>
        <translation>کھیل کی رفتار</translation>
    </message>
    <message>
        <source>A click on the table hurries any animation.</source>
        <translation>میز پر کلک کریں تو اینیمیشن جلدی پوری ہو جاتی ہے۔</translation>
    </message>
    <message>
        <source>Show all hands after the deal</source>
        <translation>بازی کے بعد سب کے پتّے دکھائیں</translation>
    </message>
    <message>
        <source>See what everybody was dealt.</source>
        <translation>دیکھیں کس کو کیا ملا تھا۔</translation>
    </message>
    <message>
        <source>Deal on automatically</source>
        <translation>اگلی بازی خود شروع ہو</translation>
    </message>
    <message>
        <source>The next deal starts a few seconds after the result.</source>
        <translation>نتیجے کے چند سیکنڈ بعد اگلی بازی شروع ہو جاتی ہے۔</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>آپ کا نام</translation>
    </message>
    <message>
        <source>The bots</source>
        <translation>روبوٹس</translation>
    </message>
    <message>
        <source>On your right</source>
        <translation>آپ کے دائیں</translation>
    </message>
    <message>
        <source>{bot} · {rating}</source>
        <translation>{bot} · {rating}</translation>
    </message>
    <message>
        <source>You have won {won} and lost {lost}.</source>
        <translation>آپ کی جیت {won}، ہار {lost}۔</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>آپ کے ساتھی</translation>
    </message>
    <message>
        <source>On your left</source>
        <translation>آپ کے بائیں</translation>
    </message>
    <message>
        <source>Click for another portrait</source>
        <translation>دوسری تصویر کے لیے کلک کریں</translation>
    </message>
    <message>
        <source>Change the portrait</source>
        <translation>تصویر بدلیں</translation>
    </message>
    <message>
        <source>Open a record</source>
        <translation>ریکارڈ کھولیں</translation>
    </message>
    <message>
        <source>Save this record</source>
        <translation>یہ ریکارڈ محفوظ کریں</translation>
    </message>
    <message>
        <source>Court Piece records (*.courtpiece)</source>
        <translation>کورٹ پیس کے ریکارڈ (*.courtpiece)</translation>
    </message>
    <message>
        <source>Backups (*.zip)</source>
        <translation>بیک اپ (*.zip)</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>تصویریں (*.png)</translation>
    </message>
    <message>
        <source>Share the evening</source>
        <translation>محفل کا اسکور بھیجیں</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>سب فائلیں (*)</translation>
    </message>
    <message>
        <source>Your saved sets</source>
        <translation>آپ کے محفوظ اصول</translation>
    </message>
    <message>
        <source>Reset to the standard game</source>
        <translation>عام اصول بحال کریں</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>نام دے کر رکھیں…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>مٹائیں</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>متن کاپی کریں</translation>
    </message>
    <message>
        <source>{game} · {region}</source>
        <translation>{game} · {region}</translation>
    </message>
    <message>
        <source>Show every option</source>
        <translation>سب اختیارات دکھائیں</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>پیسٹ</translation>
    </message>
    <message>
        <source>No saved sets yet</source>
        <translation>ابھی کوئی اصول محفوظ نہیں</translation>
    </message>
    <message>
        <source>{game}, with house rules</source>
        <translation>{game}، گھر کے اصولوں سے</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>کاپی ہو گیا</translation>
    </message>
    <message>
        <source>These rules cannot be pasted</source>
        <translation>یہ اصول پیسٹ نہیں ہو سکتے</translation>
    </message>
    <message>
        <source>Your game is {game}.</source>
        <translation>آپ کا کھیل ہے: {game}۔</translation>
    </message>
    <message>
        <source>Your other house rules for this game stay, where they fit these answers.</source>
        <translation>اس کھیل کے لیے آپ کے گھر کے باقی اصول، جو ان جوابوں سے میل کھاتے ہیں، برقرار رہیں گے۔</translation>
    </message>
    <message>
        <source>Your house rules for {game} are not saved under a name, so they would be lost.</source>
        <translation>{game} کے لیے آپ کے گھر کے اصول کسی نام سے محفوظ نہیں، اس لیے وہ مٹ جائیں گے۔</translation>
    </message>
    <message>
        <source>Replace your house rules?</source>
        <translation>گھر کے اصول بدل دیں؟</translation>
    </message>
    <message>
        <source>“{name}” will be deleted. This cannot be undone.</source>
        <translation>”{name}“ حذف ہو جائے گا۔ یہ واپس نہیں ہو سکتا۔</translation>
    </message>
    <message>
        <source>Delete this saved set?</source>
        <translation>یہ محفوظ اصول حذف کریں؟</translation>
    </message>
    <message>
        <source>Name these rules</source>
        <translation>ان اصولوں کا نام رکھیں</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>بدل دیں</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>محفوظ کریں</translation>
    </message>
    <message>
        <source>{game} · {result} · {reason}</source>
        <translation>{game} · {result} · {reason}</translation>
    </message>
    <message>
        <source>Each pair gives our score first.</source>
        <translation>ہر جوڑے میں پہلا اسکور ہمارا ہے۔</translation>
    </message>
    <message>
        <source>No deal is finished yet.</source>
        <translation>ابھی کوئی بازی پوری نہیں ہوئی۔</translation>
    </message>
    <message>
        <source>Review this deal</source>
        <translation>اس بازی کا جائزہ</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>{name} dealt</source>
        <translation>بانٹ {name} کی</translation>
    </message>
    <message>
        <source>Match over</source>
        <translation>میچ ختم</translation>
    </message>
    <message>
        <source>How did it really end?</source>
        <translation>اصل میں کیا ہوا تھا؟</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>ڈیلر</translation>
    </message>
    <message>
        <source>Add a missed deal before it</source>
        <translation>اس سے پہلے کی چھوٹی ہوئی بازی لکھیں</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>یہ بازی کاٹ دیں</translation>
    </message>
    <message>
        <source>How did the missed deal end?</source>
        <translation>جو بازی رہ گئی تھی، اس میں کیا ہوا؟</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>تصویر محفوظ کریں…</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>تصویر کاپی کریں</translation>
    </message>
    <message>
        <source>The picture cannot be saved as {path}: {cause}.</source>
        <translation>تصویر {path} کے نام سے محفوظ نہیں ہو رہی: {cause}۔</translation>
    </message>
    <message>
        <source>The picture is saved.</source>
        <translation>تصویر محفوظ ہو گئی۔</translation>
    </message>
    <message>
        <source>{title}: {first} {ours}, {second} {theirs}</source>
        <translation>{title}: {first} {ours}، {second} {theirs}</translation>
    </message>
    <message>
        <source>{team} win the match</source>
        <translation>میچ {team} نے جیت لیا</translation>
    </message>
    <message>
        <source>Match {number}</source>
        <translation>میچ {number}</translation>
    </message>
    <message>
        <source>After the end: not counted</source>
        <translation>میچ کے بعد کی بازی: شمار نہیں</translation>
    </message>
    <message>
        <source>Rung</source>
        <translation>رنگ</translation>
    </message>
    <message>
        <source>{result} ({points})</source>
        <translation>{result} ({points})</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>دہلے</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>سریں</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>بازیاں</translation>
    </message>
    <message>
        <source>Courts</source>
        <translation>کوٹ</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>پوائنٹ</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>سیٹنگز</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>گھر کے اصول</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>کھیلیں</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>سجاوٹ</translation>
    </message>
    <message>
        <source>Language and sound</source>
        <translation>زبان اور آواز</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ٹھیک ہے</translation>
    </message>
    <message>
        <source>What you changed here has not been saved.</source>
        <translation>آپ نے یہاں جو بدلا ہے وہ محفوظ نہیں ہوا۔</translation>
    </message>
    <message>
        <source>Keep your changes?</source>
        <translation>تبدیلیاں رکھیں؟</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>محفوظ نہ کریں</translation>
    </message>
    <message>
        <source>Your match is saved up to the last card. If the table is stuck, close the game and open it again.

{cause}

The details are in {path}.</source>
        <translation>آپ کا میچ آخری پتّے تک محفوظ ہے۔ میز اٹک گئی ہو تو کھیل بند کر کے دوبارہ کھولیں۔

{cause}

تفصیل {path} میں ہے۔</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>کچھ گڑبڑ ہو گئی</translation>
    </message>
    <message>
        <source>The host cannot be reached. Check that the game is open there, that you are on the same network or VPN, and that no firewall is in the way.</source>
        <translation>میزبان سے رابطہ نہیں ہو رہا۔ دیکھ لیں کہ وہاں کھیل کھلا ہے، آپ اسی نیٹ ورک یا VPN پر ہیں، اور بیچ میں کوئی فائر وال تو نہیں۔</translation>
    </message>
    <message>
        <source>The host cannot be reached. Check that the game is open there, and that Court Piece is allowed under System Settings, Privacy &amp; Security, Local Network.</source>
        <translation>میزبان سے رابطہ نہیں ہو رہا۔ دیکھ لیں کہ وہاں کھیل کھلا ہے، اور System Settings میں Privacy &amp; Security کے تحت Local Network میں کورٹ پیس کو اجازت ہے۔</translation>
    </message>
    <message>
        <source>This computer’s proxy does not let the game through to that server.</source>
        <translation>اس کمپیوٹر کی پراکسی کھیل کو اس سرور تک نہیں جانے دے رہی۔</translation>
    </message>
    <message>
        <source>The server’s certificate is not trusted, so nothing was sent to it.</source>
        <translation>سرور کا سرٹیفکیٹ بھروسے کا نہیں، اس لیے اسے کچھ نہیں بھیجا گیا۔</translation>
    </message>
    <message>
        <source>Something answers at that address, but not a Court Piece server.</source>
        <translation>اس ایڈریس سے جواب تو آ رہا ہے، مگر وہ کورٹ پیس کا سرور نہیں۔</translation>
    </message>
    <message>
        <source>The server sent something that Court Piece cannot understand.</source>
        <translation>سرور نے کچھ ایسا بھیجا جو کورٹ پیس کو سمجھ نہیں آیا۔</translation>
    </message>
    <message>
        <source>The network port for hosting is in use or blocked. Close any other copy of Court Piece, and try again.</source>
        <translation>میزبانی والی نیٹ ورک پورٹ مصروف یا بند ہے۔ کورٹ پیس کہیں اور کھلا ہو تو بند کر کے پھر کوشش کریں۔</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>دوستوں سے کھیلیں</translation>
    </message>
    <message>
        <source>The server’s address</source>
        <translation>سرور کا ایڈریس</translation>
    </message>
    <message>
        <source>Code or link</source>
        <translation>کوڈ یا لنک</translation>
    </message>
    <message>
        <source>No sign-up. Friends join from this app or a phone, and bots fill the rest.</source>
        <translation>اکاؤنٹ کی ضرورت نہیں۔ دوست اس ایپ یا فون سے آ جائیں، باقی سیٹوں پر روبوٹ بیٹھیں گے۔</translation>
    </message>
    <message>
        <source>Score pad for real cards</source>
        <translation>اصلی تاش کے لیے اسکور پیڈ</translation>
    </message>
    <message>
        <source>The game that you were hosting is saved</source>
        <translation>آپ کی میزبانی والا کھیل محفوظ ہے</translation>
    </message>
    <message>
        <source>You still have a seat in a game</source>
        <translation>ایک کھیل میں اب بھی آپ کی سیٹ ہے</translation>
    </message>
    <message>
        <source>Hosting or joining another game gives it up.</source>
        <translation>دوسرا کھیل شروع کرنے یا اس میں شامل ہونے سے یہ چھوٹ جائے گا۔</translation>
    </message>
    <message>
        <source>Return to the game</source>
        <translation>کھیل میں واپس جائیں</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>اسی نیٹ ورک پر</translation>
    </message>
    <message>
        <source>On a server</source>
        <translation>سرور پر</translation>
    </message>
    <message>
        <source>Relay settings</source>
        <translation>ریلے سروس کی سیٹنگز</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>میزبانی</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>میزبانی کریں</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>کھیل میں شامل ہوں</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>شامل ہوں</translation>
    </message>
    <message>
        <source>For friends on the same Wi-Fi or VPN, with nothing to set up. The game is encrypted, and this computer holds all the cards.</source>
        <translation>ایک ہی وائی فائی یا VPN والے دوستوں کے لیے، کچھ سیٹ نہیں کرنا۔ کھیل انکرپٹڈ ہے، اور سارے پتّے اسی کمپیوٹر کے پاس ہوتے ہیں۔</translation>
    </message>
    <message>
        <source>For friends far away. One of you runs “courtpiece-engine serve” on a machine that all can reach.</source>
        <translation>دور بیٹھے دوستوں کے لیے۔ آپ میں سے کوئی ایسے کمپیوٹر پر &quot;courtpiece-engine serve&quot; چلائے جس تک سب کی پہنچ ہو۔</translation>
    </message>
    <message>
        <source>Type the code that the host reads out, or paste the code or link that they sent.</source>
        <translation>میزبان جو کوڈ پڑھ کر سنائے وہ لکھیں، یا اس کا بھیجا ہوا کوڈ یا لنک پیسٹ کریں۔</translation>
    </message>
    <message>
        <source>For friends in other cities, by a link. The game is encrypted, and this computer holds all the cards.</source>
        <translation>دوسرے شہروں کے دوستوں کے لیے، لنک کے ذریعے۔ کھیل انکرپٹڈ ہوتا ہے، اور سب پتّے اسی کمپیوٹر پر رہتے ہیں۔</translation>
    </message>
    <message>
        <source>Type the server’s address, such as cards.example.org.</source>
        <translation>سرور کا ایڈریس لکھیں، جیسے cards.example.org۔</translation>
    </message>
    <message>
        <source>Type the game’s code first, or paste its link.</source>
        <translation>پہلے کھیل کا کوڈ لکھیں، یا اس کا لنک پیسٹ کریں۔</translation>
    </message>
    <message>
        <source>Type your name first, so that your friends know you.</source>
        <translation>پہلے اپنا نام لکھیں، تاکہ دوست آپ کو پہچان لیں۔</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>بدلیں</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>اصول بدلیں</translation>
    </message>
    <message>
        <source>Greet</source>
        <translation>سلام دعا</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>میچ شروع کریں</translation>
    </message>
    <message>
        <source>Waiting for {name} to let you in</source>
        <translation>{name} کی اجازت کا انتظار</translation>
    </message>
    <message>
        <source>the host</source>
        <translation>میزبان</translation>
    </message>
    <message>
        <source>The connection is lost. Reconnecting…</source>
        <translation>رابطہ ٹوٹ گیا۔ دوبارہ جوڑ رہے ہیں…</translation>
    </message>
    <message>
        <source>Finding the table…</source>
        <translation>میز ڈھونڈ رہے ہیں…</translation>
    </message>
    <message>
        <source>Choose your seats</source>
        <translation>اپنی سیٹیں چنیں</translation>
    </message>
    <message>
        <source>Partners sit opposite. Bots play the seats that nobody takes.</source>
        <translation>ساتھی آمنے سامنے بیٹھتے ہیں۔ جو سیٹ خالی رہے، اس پر روبوٹ کھیلتا ہے۔</translation>
    </message>
    <message>
        <source>Partners sit opposite. {name} starts the match.</source>
        <translation>ساتھی آمنے سامنے بیٹھتے ہیں۔ میچ {name} کو شروع کرنا ہے۔</translation>
    </message>
    <message>
        <source>I’m back</source>
        <translation>میں حاضر ہوں</translation>
    </message>
    <message>
        <source>The next deal in {seconds} s</source>
        <translation>اگلی بازی {seconds} سیکنڈ میں</translation>
    </message>
    <message>
        <source>The trick leaves the table in {seconds} s</source>
        <translation>سر {seconds} سیکنڈ میں اٹھے گی</translation>
    </message>
    <message>
        <source>The relay refuses this game. Check its login.</source>
        <translation>ریلے سروس انکار کر رہی ہے۔ لاگ اِن جانچیں۔</translation>
    </message>
    <message>
        <source>A bot is playing for you</source>
        <translation>آپ کی جگہ روبوٹ کھیل رہا ہے</translation>
    </message>
    <message>
        <source>The bot’s level</source>
        <translation>روبوٹ کا لیول</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>ہٹائیں</translation>
    </message>
    <message>
        <source>Bot · {level}</source>
        <translation>روبوٹ · {level}</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>غیر حاضر</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>یہاں بیٹھیں</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>جگہ بدلیں</translation>
    </message>
    <message>
        <source>Greet the table</source>
        <translation>سب سے سلام دعا</translation>
    </message>
    <message>
        <source>There is no chat, and no greeting during a deal: partners may not signal.</source>
        <translation>چیٹ نہیں ہے، اور بازی کے دوران سلام دعا بھی نہیں: ساتھی کو اشارہ کرنا منع ہے۔</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>یہی اصول رکھیں</translation>
    </message>
    <message>
        <source>If friends on the same Wi-Fi cannot join, Windows Firewall may be keeping them out. Open Windows Security, Firewall &amp; network protection, Allow an app through firewall. Choose Change settings, and tick both Private and Public beside Court Piece.

A guest Wi-Fi may also keep devices apart. A phone’s hotspot usually works.</source>
        <translation>اگر اسی وائی فائی پر موجود دوست شامل نہیں ہو پا رہے تو شاید ونڈوز کی فائر وال انہیں روک رہی ہے۔ Windows Security کھولیں، پھر Firewall &amp; network protection اور پھر Allow an app through firewall پر جائیں۔ Change settings دبائیں، اور Court Piece کے سامنے Private اور Public دونوں پر نشان لگائیں۔

مہمانوں کا وائی فائی بھی آلات کو الگ رکھ سکتا ہے۔ فون کا ہاٹ اسپاٹ عموماً چل جاتا ہے۔</translation>
    </message>
    <message>
        <source>Friends cannot join?</source>
        <translation>دوست شامل نہیں ہو پا رہے؟</translation>
    </message>
    <message>
        <source>Make host</source>
        <translation>میزبان بنائیں</translation>
    </message>
    <message>
        <source>Make {name} the host</source>
        <translation>{name} کو میزبان بنائیں</translation>
    </message>
    <message>
        <source>This computer runs the game, so it stops for everybody. You can save it and bring it back later with the same code, or close it for good.</source>
        <translation>کھیل اسی کمپیوٹر پر چل رہا ہے، اس لیے سب کا رک جائے گا۔ چاہیں تو محفوظ کر کے بعد میں اسی کوڈ سے کھول لیں، یا ہمیشہ کے لیے بند کر دیں۔</translation>
    </message>
    <message>
        <source>If you keep your seat, a bot plays for you until you return. If you give it up, the bot stays.</source>
        <translation>سیٹ رکھیں تو آپ کے لوٹنے تک روبوٹ کھیلے گا۔ چھوڑ دیں تو روبوٹ ہی بیٹھا رہے گا۔</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>یہ کھیل چھوڑ دیں؟</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translation>کھیل بند کریں</translation>
    </message>
    <message>
        <source>Give up my seat</source>
        <translation>سیٹ چھوڑ دیں</translation>
    </message>
    <message>
        <source>Save for later</source>
        <translation>محفوظ کر لیں</translation>
    </message>
    <message>
        <source>Keep my seat</source>
        <translation>سیٹ رکھیں</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>یہیں رہیں</translation>
    </message>
    <message>
        <source>Who is waiting?</source>
        <translation>کون انتظار میں ہے؟</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>میچ ختم کریں</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>کھیل چھوڑیں</translation>
    </message>
    <message>
        <source>End the match for everybody, and go back to the lobby?</source>
        <translation>سب کے لیے میچ ختم کر کے لابی میں واپس جائیں؟</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>باہر نکلیں</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>مینو</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>ایک اور میچ</translation>
    </message>
    <message>
        <source>Waiting for the host</source>
        <translation>میزبان کا انتظار ہے</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>لابی میں واپس</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>اگلی بازی</translation>
    </message>
    <message>
        <source>Waiting for the others</source>
        <translation>باقیوں کا انتظار ہے</translation>
    </message>
    <message>
        <source>The link as a QR code</source>
        <translation>لنک کا QR کوڈ</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>لنک کاپی کریں</translation>
    </message>
    <message>
        <source>The network that your friends are on</source>
        <translation>جس نیٹ ورک پر آپ کے دوست ہیں</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>دوستوں کو بلائیں</translation>
    </message>
    <message>
        <source>Phones scan the square.</source>
        <translation>فون سے یہ اسکین کریں۔</translation>
    </message>
    <message>
        <source>{network} · {address}</source>
        <translation>{network} · {address}</translation>
    </message>
    <message>
        <source>This computer is on no network, so nobody else can join.</source>
        <translation>یہ کمپیوٹر کسی نیٹ ورک پر نہیں، اس لیے کوئی اور شامل نہیں ہو سکتا۔</translation>
    </message>
    <message>
        <source>Encrypted. The hosting computer holds all the cards.</source>
        <translation>انکرپٹڈ ہے۔ سارے پتّے میزبان کے کمپیوٹر کے پاس ہیں۔</translation>
    </message>
    <message>
        <source>Encrypted. The server holds all the cards.</source>
        <translation>انکرپٹڈ ہے۔ سارے پتّے سرور کے پاس ہیں۔</translation>
    </message>
    <message>
        <source>Not encrypted. The hosting computer holds all the cards.</source>
        <translation>انکرپٹڈ نہیں۔ سارے پتّے میزبان کے کمپیوٹر کے پاس ہیں۔</translation>
    </message>
    <message>
        <source>Connected. Friends can join from this app, but phones may not get in yet.</source>
        <translation>رابطہ ہو گیا۔ دوست اس ایپ سے شامل ہو سکتے ہیں، مگر فون شاید ابھی شامل نہ ہو سکیں۔</translation>
    </message>
    <message>
        <source>Connected. Friends can join from anywhere.</source>
        <translation>رابطہ ہو گیا۔ دوست کہیں سے بھی شامل ہو سکتے ہیں۔</translation>
    </message>
    <message>
        <source>Not connected to the relay yet. Still trying…</source>
        <translation>ریلے سروس سے ابھی رابطہ نہیں ہوا۔ کوشش جاری ہے…</translation>
    </message>
    <message>
        <source>No page for phones is set under Relay settings, so friends join from this app, by the code.</source>
        <translation>ریلے سروس کی سیٹنگز میں فونوں کا صفحہ درج نہیں، اس لیے دوست اسی ایپ سے، کوڈ کے ذریعے شامل ہوں گے۔</translation>
    </message>
    <message>
        <source>Link copied</source>
        <translation>لنک کاپی ہو گیا</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>روبوٹ</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>مہمان</translation>
    </message>
    <message>
        <source>{name} is asking to join</source>
        <translation>{name} کی شامل ہونے کی درخواست</translation>
    </message>
    <message>
        <source>Give them the seat of {name}</source>
        <translation>انہیں {name} کی جگہ دیں</translation>
    </message>
    <message>
        <source>As your partner, from the next deal</source>
        <translation>اگلی بازی سے، آپ کے ساتھی</translation>
    </message>
    <message>
        <source>As an opponent, from the next deal</source>
        <translation>اگلی بازی سے، مخالف</translation>
    </message>
    <message>
        <source>Turn them away</source>
        <translation>انکار کریں</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ابھی نہیں</translation>
    </message>
    <message>
        <source>You · host</source>
        <translation>آپ · میزبان</translation>
    </message>
    <message>
        <source>Your partner · host</source>
        <translation>آپ کے ساتھی · میزبان</translation>
    </message>
    <message>
        <source>Opponent · host</source>
        <translation>مخالف · میزبان</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>مخالف</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>{name} کو ہٹائیں</translation>
    </message>
    <message>
        <source>A bot is covering</source>
        <translation>فی الحال روبوٹ</translation>
    </message>
    <message>
        <source>Away · bot in {seconds} s</source>
        <translation>غیر حاضر · {seconds} سیکنڈ میں روبوٹ</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>تیار</translation>
    </message>
    <message>
        <source>Bot takes over in {seconds} s</source>
        <translation>{seconds} سیکنڈ میں روبوٹ کھیلے گا</translation>
    </message>
    <message>
        <source>{name}: {counts}, {share}.</source>
        <translation>{name}: {counts}، {share}۔</translation>
    </message>
    <message>
        <source>From {first} on {first_day} to {last} on {last_day}.</source>
        <translation>{first_day} کو {first} سے {last_day} کو {last} تک۔</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>کل</translation>
    </message>
    <message>
        <source>{name}: {seen}, where chance predicts {expected}, from {low} to {high}.</source>
        <translation>{name}: {seen}، جبکہ اندازہ {expected} کا تھا، {low} سے {high} کے بیچ۔</translation>
    </message>
    <message>
        <source>Are the cards fair?</source>
        <translation>پتّے ایمانداری سے بٹتے ہیں؟</translation>
    </message>
    <message>
        <source>After a match, see your aces and trumps here beside what chance predicts.</source>
        <translation>میچ کے بعد یہاں دیکھیں کہ آپ کو کتنے یکے اور رنگ ملے، اور حساب سے کتنے ملنے چاہیے تھے۔</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>یکے</translation>
    </message>
    <message>
        <source>Trumps when you called</source>
        <translation>رنگ، جب آپ نے بولا</translation>
    </message>
    <message>
        <source>Trumps when another called</source>
        <translation>رنگ، جب کسی اور نے بولا</translation>
    </message>
    <message>
        <source>Gold is what you were dealt. Blue is the range that a fair shuffle keeps to about 19 times in 20, so now and then a count falls outside it.</source>
        <translation>سنہرا وہ ہے جو آپ کو ملا۔ نیلی وہ حد ہے جس میں ایمانداری سے پھینٹے پتّے 20 میں سے کوئی 19 بار رہتے ہیں، اس لیے کبھی کبھار گنتی اس سے باہر بھی نکل جاتی ہے۔</translation>
    </message>
    <message>
        <source>Aces count every shuffle, even those redealt or left unfinished.</source>
        <translation>یکے ہر بانٹ کے گنے جاتے ہیں، چاہے پتّے دوبارہ بٹے ہوں یا بازی ادھوری رہی ہو۔</translation>
    </message>
    <message>
        <source>A caller picks a long suit, so the cards that chose the rung are taken as given, and only the others as chance.</source>
        <translation>رنگ لمبے سوٹ کا بولا جاتا ہے، اس لیے جن پتّوں سے رنگ چنا گیا وہ طے مانے جاتے ہیں، اور صرف باقی قسمت کے۔</translation>
    </message>
    <message>
        <source>Where nobody calls, the play picks the rung, so only the aces count.</source>
        <translation>جہاں رنگ کوئی نہیں بولتا وہاں وہ کھیل سے بنتا ہے، اس لیے صرف یکے گنے جاتے ہیں۔</translation>
    </message>
    <message>
        <source>There is no such deal yet.</source>
        <translation>ابھی ایسی کوئی بازی نہیں ہوئی۔</translation>
    </message>
    <message>
        <source>Hands: {hands}. Chance predicts {expected}.</source>
        <translation>ہاتھ: {hands}۔ حساب سے اندازہ: {expected}۔</translation>
    </message>
    <message>
        <source>Hands by number held (and predicted)</source>
        <translation>کتنے ہاتھوں میں کتنے آئے (اور اندازہ)</translation>
    </message>
    <message>
        <source>Within the usual range</source>
        <translation>عام حد کے اندر</translation>
    </message>
    <message>
        <source>Above the usual range</source>
        <translation>عام حد سے اوپر</translation>
    </message>
    <message>
        <source>Below the usual range</source>
        <translation>عام حد سے نیچے</translation>
    </message>
    <message>
        <source>Past matches</source>
        <translation>پچھلے میچ</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>تاریخ</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>کھیل</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>مخالف</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>اسکور</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>مدد</translation>
    </message>
    <message>
        <source>Deals of this match</source>
        <translation>اس میچ کی بازیاں</translation>
    </message>
    <message>
        <source>You were</source>
        <translation>آپ کا کردار</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>درستی</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>کھولیں</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>ایکسپورٹ</translation>
    </message>
    <message>
        <source>This record cannot be read</source>
        <translation>یہ ریکارڈ پڑھا نہیں جا رہا</translation>
    </message>
    <message>
        <source>{file} is not counted. {cause}</source>
        <translation>{file} گنتی میں شامل نہیں۔ {cause}</translation>
    </message>
    <message>
        <source>{game} · {result}</source>
        <translation>{game} · {result}</translation>
    </message>
    <message>
        <source>{date} · Deals {deals} · Courts {courts}</source>
        <translation>{date} · بازیاں {deals} · کوٹ {courts}</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>آگے کھیلا گیا</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>خراب</translation>
    </message>
    <message>
        <source>{accuracy} »</source>
        <translation>{accuracy} »</translation>
    </message>
    <message>
        <source>Review »</source>
        <translation>جائزہ »</translation>
    </message>
    <message>
        <source>{path} cannot be opened. {cause}</source>
        <translation>{path} نہیں کھل رہی۔ {cause}</translation>
    </message>
    <message>
        <source>Reading a long match…</source>
        <translation>لمبا میچ پڑھا جا رہا ہے…</translation>
    </message>
    <message>
        <source>The record cannot be saved as {path}: {cause}.</source>
        <translation>ریکارڈ {path} کے نام سے محفوظ نہیں ہو رہا: {cause}۔</translation>
    </message>
    <message>
        <source>{path} cannot be deleted: {cause}.</source>
        <translation>{path} مٹ نہیں رہی: {cause}۔</translation>
    </message>
    <message>
        <source>The {game} match of {date} leaves the history and the statistics. This cannot be undone.</source>
        <translation>{date} کا {game} والا میچ ہسٹری اور اعداد و شمار سے نکل جائے گا۔ پھر واپس نہیں آ سکے گا۔</translation>
    </message>
    <message>
        <source>{path} will be deleted. This cannot be undone.</source>
        <translation>{path} مٹ جائے گی۔ پھر واپس نہیں آ سکے گی۔</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>یہ میچ مٹا دیں؟</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>رہنے دیں</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>میچ</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>اعداد و شمار</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>ایمانداری</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>سب کھیل</translation>
    </message>
    <message>
        <source>Without undo or hints</source>
        <translation>چال واپس یا مشورے کے بغیر</translation>
    </message>
    <message>
        <source>Reading past matches</source>
        <translation>پچھلے میچ پڑھے جا رہے ہیں</translation>
    </message>
    <message>
        <source>The history in {path} cannot be read: {cause}.</source>
        <translation>{path} میں رکھی ہسٹری پڑھی نہیں جا رہی: {cause}۔</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>ایک نظر</translation>
    </message>
    <message>
        <source>Reading past matches: {done} of {count}</source>
        <translation>پچھلے میچ پڑھے جا رہے ہیں: {count} میں سے {done}</translation>
    </message>
    <message>
        <source>Records that cannot be read: {count}. They head the list of matches.</source>
        <translation>ریکارڈ جو پڑھے نہیں گئے: {count}۔ یہ میچوں کی فہرست میں سب سے اوپر ہیں۔</translation>
    </message>
    <message>
        <source>Your latest deals are being rated…</source>
        <translation>آپ کی تازہ بازیوں کی ریٹنگ ہو رہی ہے…</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>ذرا ٹھہریں</translation>
    </message>
    <message>
        <source>Each match needs to be read only once.</source>
        <translation>ہر میچ بس ایک ہی بار پڑھنا پڑتا ہے۔</translation>
    </message>
    <message>
        <source>No matches of this game yet</source>
        <translation>اس کھیل کا ابھی کوئی میچ نہیں</translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation>ابھی کوئی میچ نہیں</translation>
    </message>
    <message>
        <source>Each match that you finish or leave is kept here, to reopen and review.</source>
        <translation>آپ جو میچ پورا کریں یا چھوڑیں، وہ یہاں رہتا ہے، تاکہ پھر کھول کر جائزہ لے سکیں۔</translation>
    </message>
    <message>
        <source>Nothing to count yet</source>
        <translation>ابھی گننے کو کچھ نہیں</translation>
    </message>
    <message>
        <source>Every finished deal here had an undo or a hint.</source>
        <translation>یہاں ہر پوری بازی میں چال واپس ہوئی یا مشورہ لیا گیا۔</translation>
    </message>
    <message>
        <source>Your wins, courts and streaks are charted here once a match is over.</source>
        <translation>میچ ختم ہونے پر آپ کی جیت، کوٹ اور لگاتار جیت کے چارٹ یہاں بنتے ہیں۔</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>جیتے ہوئے میچ</translation>
    </message>
    <message>
        <source>Deals won</source>
        <translation>جیتی ہوئی بازیاں</translation>
    </message>
    <message>
        <source>for and against</source>
        <translation>کیے اور کھائے</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>سب سے لمبا سلسلہ</translation>
    </message>
    <message>
        <source>deals won in a row</source>
        <translation>بازیاں لگاتار جیتیں</translation>
    </message>
    <message>
        <source>Undo or hints</source>
        <translation>چال واپس یا مشورے</translation>
    </message>
    <message>
        <source>deals left out</source>
        <translation>بازیاں شامل نہیں</translation>
    </message>
    <message>
        <source>deals counted</source>
        <translation>بازیاں شامل ہیں</translation>
    </message>
    <message>
        <source>Deals by game</source>
        <translation>بازیاں، کھیل کے حساب سے</translation>
    </message>
    <message>
        <source>Deals by opponents&apos; level</source>
        <translation>بازیاں، مخالفوں کے لیول سے</translation>
    </message>
    <message>
        <source>As caller and as defender</source>
        <translation>رنگ بول کر اور دفاع میں</translation>
    </message>
    <message>
        <source>none finished yet</source>
        <translation>ابھی کوئی پورا نہیں ہوا</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{played} میں سے {won}</translation>
    </message>
    <message>
        <source>{won} won, {lost} lost</source>
        <translation>جیت {won}، ہار {lost}</translation>
    </message>
    <message>
        <source>Courts for and against</source>
        <translation>کوٹ کیے اور کھائے</translation>
    </message>
    <message>
        <source>Neither side has made a court yet.</source>
        <translation>ابھی کسی ٹیم نے کوٹ نہیں کیا۔</translation>
    </message>
    <message>
        <source>{won} for, {lost} against</source>
        <translation>کیے: {won}، کھائے: {lost}</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>وقت کے ساتھ درستی</translation>
    </message>
    <message>
        <source>None of these deals has been rated yet.</source>
        <translation>ان میں سے کسی بازی کی ابھی ریٹنگ نہیں ہوئی۔</translation>
    </message>
    <message>
        <source>0% is no better than a random card. The line covers the latest ten deals.</source>
        <translation>صفر کا مطلب ہے کوئی بھی پتّا چل دینا۔ لکیر تازہ دس بازیوں کی ہے۔</translation>
    </message>
    <message>
        <source>Accuracy by the old measure</source>
        <translation>پرانے پیمانے سے درستی</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>آپ کی ریٹنگ</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>ابھی ریٹنگ نہیں</translation>
    </message>
    <message>
        <source>It follows your choices, and not your cards.</source>
        <translation>یہ آپ کے فیصلوں سے بنتی ہے، پتّوں سے نہیں۔</translation>
    </message>
    <message>
        <source>It takes more deals to tell. Deals counted: {count}.</source>
        <translation>ابھی اور بازیاں درکار ہیں۔ گنی گئی بازیاں: {count}۔</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>عارضی</translation>
    </message>
    <message>
        <source>It follows your choices, and not your cards. Deals counted: {count}.</source>
        <translation>یہ آپ کی چالوں سے بنتی ہے، پتّوں سے نہیں۔ گنی گئی بازیاں: {count}۔</translation>
    </message>
    <message>
        <source>Cups</source>
        <translation>کپ</translation>
    </message>
    <message>
        <source>Times: {count}. Under Learn, see “{lesson}”.</source>
        <translation>{count} بار۔ ”سیکھیں“ میں ”{lesson}“ دیکھیں۔</translation>
    </message>
    <message>
        <source>No mistake has become a habit.</source>
        <translation>کوئی غلطی عادت نہیں بنی۔</translation>
    </message>
    <message>
        <source>Your costliest habits</source>
        <translation>آپ کی سب سے مہنگی عادتیں</translation>
    </message>
    <message>
        <source>Reviewed deals: {count}. Average: {mean}. The line averages the latest ten.</source>
        <translation>جائزے والی بازیاں: {count}۔ اوسط: {mean}۔ لکیر پچھلی دس کی اوسط ہے۔</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>دوست</translation>
    </message>
    <message>
        <source>Caller</source>
        <translation>رنگ بولنے والا</translation>
    </message>
    <message>
        <source>Caller&apos;s partner</source>
        <translation>بولنے والے کے ساتھی</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>دفاع میں</translation>
    </message>
    <message>
        <source>No caller</source>
        <translation>بولی کے بغیر</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>برابر</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>ادھورا</translation>
    </message>
    <message>
        <source>Points {score}</source>
        <translation>پوائنٹ {score}</translation>
    </message>
    <message>
        <source>Courts {score}</source>
        <translation>کوٹ {score}</translation>
    </message>
    <message>
        <source>Deals {score}</source>
        <translation>بازیاں {score}</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>دوبارہ بانٹ</translation>
    </message>
    <message>
        <source>Undo, hint</source>
        <translation>چال واپس، مشورہ</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy، HH:mm</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>تاریخ نہیں</translation>
    </message>
    <message>
        <source>Leave this table</source>
        <translation>یہ میز چھوڑیں</translation>
    </message>
    <message>
        <source>Court Piece</source>
        <translation>کورٹ پیس</translation>
    </message>
    <message>
        <source>deals</source>
        <translation>بازیاں</translation>
    </message>
    <message>
        <source>deal</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>courts</source>
        <translation>کوٹ</translation>
    </message>
    <message>
        <source>court</source>
        <translation>کوٹ</translation>
    </message>
    <message>
        <source>points</source>
        <translation>پوائنٹ</translation>
    </message>
    <message>
        <source>point</source>
        <translation>پوائنٹ</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>منٹ</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>منٹ</translation>
    </message>
    <message>
        <source>Your saved rules.</source>
        <translation>آپ کے اپنے محفوظ کیے ہوئے اصول۔</translation>
    </message>
    <message>
        <source>{name} · {level}</source>
        <translation>{name} · {level}</translation>
    </message>
    <message>
        <source>Learn it in five minutes.</source>
        <translation>پانچ منٹ میں سیکھ لیں۔</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>سکھائیں</translation>
    </message>
    <message>
        <source>This copy lacks the compiled kernel, so Expert and Master are slower and weaker.</source>
        <translation>اس کاپی میں کمپائل شدہ kernel نہیں، اس لیے ماہر اور استاد سست اور کمزور ہیں۔</translation>
    </message>
    <message>
        <source>The file policy.bin is missing or damaged, so Expert and Master are weaker. Install the game again.</source>
        <translation>فائل policy.bin غائب یا خراب ہے، اس لیے ماہر اور استاد کمزور ہیں۔ کھیل دوبارہ انسٹال کریں۔</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>آپ کا کھیل</translation>
    </message>
    <message>
        <source>Which is ours?</source>
        <translation>ہمارا کون سا ہے؟</translation>
    </message>
    <message>
        <source>Find your family’s rules</source>
        <translation>اپنے گھر کے اصول ڈھونڈیں</translation>
    </message>
    <message>
        <source>Meet the bots</source>
        <translation>روبوٹس سے ملیں</translation>
    </message>
    <message>
        <source>With your house rules.</source>
        <translation>آپ کے گھر کے اصولوں سے۔</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>میچ کی لمبائی</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>مخالف</translation>
    </message>
    <message>
        <source>Court Piece cannot save to {path}: {cause}. You can play on, and saving starts again as soon as it can.</source>
        <translation>کورٹ پیس {path} میں محفوظ نہیں کر پا رہا: {cause}۔ آپ کھیل جاری رکھیں، جیسے ہی ممکن ہوا پھر سے محفوظ ہونے لگے گا۔</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not one of the choices.</source>
        <translation>&quot;{value}&quot; دیے گئے آپشنز میں نہیں۔</translation>
    </message>
    <message>
        <source>Setting &quot;{key}&quot;: {cause}</source>
        <translation>سیٹنگ &quot;{key}&quot;: {cause}</translation>
    </message>
    <message>
        <source>{path} is left as it is. {cause}</source>
        <translation>{path} کو ویسے ہی رہنے دیا گیا ہے۔ {cause}</translation>
    </message>
    <message>
        <source>{path} is damaged, and is left as it is. {cause}</source>
        <translation>{path} خراب ہے، اور اسے ویسے ہی رہنے دیا گیا ہے۔ {cause}</translation>
    </message>
    <message>
        <source>A damaged file was set aside as {path}. {cause}</source>
        <translation>ایک خراب فائل {path} کے نام سے الگ رکھ دی گئی ہے۔ {cause}</translation>
    </message>
    <message>
        <source>A damaged file was set aside as {path}, and its readable part is kept. {cause}</source>
        <translation>ایک خراب فائل {path} کے نام سے الگ رکھ دی گئی ہے، اور جتنا حصہ پڑھا جا سکا وہ بچا لیا ہے۔ {cause}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>پھر کھیلیں</translation>
    </message>
    <message>
        <source>Change game</source>
        <translation>کھیل بدلیں</translation>
    </message>
    <message>
        <source>The last deal:</source>
        <translation>آخری بازی:</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>پتّا بدلیں</translation>
    </message>
    <message>
        <source>Claim the rest</source>
        <translation>باقی سب ہماری</translation>
    </message>
    <message>
        <source>Play the rest for me</source>
        <translation>باقی میری جگہ کھیلیں</translation>
    </message>
    <message>
        <source>Call blind</source>
        <translation>اندھا رنگ</translation>
    </message>
    <message>
        <source>Call the rung</source>
        <translation>رنگ بولیں</translation>
    </message>
    <message>
        <source>Saras has no trumps. Nor has naras, where twos are high.</source>
        <translation>سَرَس اور نَرَس میں رنگ نہیں۔ نَرَس میں دُکّی بڑی ہے۔</translation>
    </message>
    <message>
        <source>These five are poor enough for a redeal.</source>
        <translation>یہ پانچ اتنے ہلکے ہیں کہ دوبارہ بٹوا لیں تو جائز ہے۔</translation>
    </message>
    <message>
        <source>A blind call leaves it to your seventh card.</source>
        <translation>اندھا رنگ بولیں تو فیصلہ آپ کا ساتواں پتّا کرے گا۔</translation>
    </message>
    <message>
        <source>Your longest suit is usually best.</source>
        <translation>سب سے لمبا سوٹ ہی اکثر بہتر رہتا ہے۔</translation>
    </message>
    <message>
        <source>The pile</source>
        <translation>ڈھیری</translation>
    </message>
    <message>
        <source>Click to peek</source>
        <translation>کلک کر کے دیکھیں</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>اسکور</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>باری</translation>
    </message>
    <message>
        <source>Trump</source>
        <translation>رنگ</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>ہم</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>وہ</translation>
    </message>
    <message>
        <source>Progress through the match</source>
        <translation>میچ کہاں تک پہنچا</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>لگاتار</translation>
    </message>
    <message>
        <source>The card table</source>
        <translation>تاش کی میز</translation>
    </message>
    <message>
        <source>Left and Right choose a card. F1 lists the keys.</source>
        <translation>Left اور Right سے پتّا چنیں۔ F1 سے سب شارٹ کٹ دیکھیں۔</translation>
    </message>
    <message>
        <source>Progress through the tutorial</source>
        <translation>سبق کہاں تک پہنچا</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>اب تک</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>چھوڑ کر آگے</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>ختم کریں</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>درست!</translation>
    </message>
    <message>
        <source>There is better</source>
        <translation>اس سے بہتر چال ہے</translation>
    </message>
    <message>
        <source>Now play it out to the last card.</source>
        <translation>اب اسے آخری پتّے تک کھیلیں۔</translation>
    </message>
    <message>
        <source>{instruction}.</source>
        <translation>{instruction}۔</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>آگے</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>آپ کی ٹیم</translation>
    </message>
    <message>
        <source>You and Partner are a team. Left and Right play against you.</source>
        <translation>آپ اور ساتھی ایک ٹیم ہیں۔ دائیں والے اور بائیں والے آپ کے خلاف ہیں۔</translation>
    </message>
    <message>
        <source>Everyone plays one card in turn, and the four cards make a trick. Right goes first, or “leads”.</source>
        <translation>سب باری باری ایک پتّا چلتے ہیں، اور چار پتّوں سے ایک سر بنتی ہے۔ &quot;پہلی چال&quot; دائیں والے کی ہے۔</translation>
    </message>
    <message>
        <source>Right led a diamond, so the highest diamond wins here. Click your ace to play it.</source>
        <translation>دائیں والے نے اینٹ چلی ہے، تو یہاں اینٹ کا سب سے بڑا پتّا جیتے گا۔ اپنے یکے پر کلک کر کے چلیں۔</translation>
    </message>
    <message>
        <source>That diamond is lower than the king. Play your ace to beat it.</source>
        <translation>اینٹ کا یہ پتّا بادشاہ سے چھوٹا ہے۔ اسے مارنے کے لیے یکہ چلیں۔</translation>
    </message>
    <message>
        <source>Your trick!</source>
        <translation>سر آپ کی!</translation>
    </message>
    <message>
        <source>The ace is highest. Then come king, queen, jack, and 10 down to 2.</source>
        <translation>یکہ سب سے بڑا ہے۔ پھر بادشاہ، بیگم، غلام، اور 10 سے 2 تک۔</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>جیتنے کے لیے</translation>
    </message>
    <message>
        <source>A deal has thirteen tricks. The team that takes seven wins it.</source>
        <translation>ایک بازی میں تیرہ سریں ہوتی ہیں۔ جو ٹیم سات بنا لے، بازی اس کی۔</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>پہلی چال</translation>
    </message>
    <message>
        <source>Whoever wins a trick leads the next, with any card. Try your 3 of clubs.</source>
        <translation>جو سر جیتے، اگلی سر کی پہلی چال اس کی، کسی بھی پتّے سے۔ چڑیا کا 3 چل کر دیکھیں۔</translation>
    </message>
    <message>
        <source>That is a fair lead too. This time play the 3 of clubs, and watch Partner.</source>
        <translation>یہ چال بھی ٹھیک ہے۔ مگر اس بار چڑیا کا 3 چلیں، اور ساتھی کو دیکھیں۔</translation>
    </message>
    <message>
        <source>Teamwork</source>
        <translation>مل کر کھیلنا</translation>
    </message>
    <message>
        <source>Partner’s ace wins. A team shares its tricks, so this is yours too.</source>
        <translation>ساتھی کا یکہ جیت گیا۔ ٹیم کی سریں سانجھی ہوتی ہیں، تو یہ آپ کی بھی ہوئی۔</translation>
    </message>
    <message>
        <source>Following suit</source>
        <translation>وہی سوٹ دینا</translation>
    </message>
    <message>
        <source>Partner led a heart, and you must play one if you can. None beats the ace, so give up your lowest.</source>
        <translation>ساتھی نے پان چلا ہے، آپ کے پاس ہو تو پان ہی دینا ہوگا۔ یکے سے بڑا کوئی نہیں، تو سب سے چھوٹا دے دیں۔</translation>
    </message>
    <message>
        <source>That follows suit, but the ace still wins. Keep your higher hearts: play the 4.</source>
        <translation>سوٹ تو ٹھیک ہے، مگر جیتے گا یکہ ہی۔ پان کے بڑے پتّے بچا لیں: 4 چلیں۔</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>بہت خوب</translation>
    </message>
    <message>
        <source>Left wins this one, but you have kept your king.</source>
        <translation>یہ سر بائیں والے کی ہوئی، مگر آپ کا بادشاہ بچ گیا۔</translation>
    </message>
    <message>
        <source>The rung</source>
        <translation>رنگ</translation>
    </message>
    <message>
        <source>One suit is the rung, or trump, and beats the other three. In this deal it is spades.</source>
        <translation>ایک سوٹ رنگ ہوتا ہے، جو باقی تینوں پر بھاری ہے۔ اس بازی میں رنگ حکم کا ہے۔</translation>
    </message>
    <message>
        <source>Trumping</source>
        <translation>کاٹنا</translation>
    </message>
    <message>
        <source>You have no clubs left, so you may play any card. Which one beats the king?</source>
        <translation>آپ کے پاس چڑیا نہیں رہی، تو کوئی بھی پتّا چل سکتا ہے۔ بادشاہ کو کون سا مارے گا؟</translation>
    </message>
    <message>
        <source>Only a club or a trump can win this trick. Play your trump, the 2 of spades.</source>
        <translation>یہ سر صرف چڑیا یا رنگ سے جیتی جا سکتی ہے۔ اپنا رنگ لگائیں، حکم کا 2۔</translation>
    </message>
    <message>
        <source>Trumped!</source>
        <translation>کاٹ لیا!</translation>
    </message>
    <message>
        <source>Your little 2 beats a king. Only a higher spade would have beaten it.</source>
        <translation>آپ کی ننھی سی دُکّی نے بادشاہ مار لیا۔ اسے صرف حکم کا بڑا پتّا مار سکتا تھا۔</translation>
    </message>
    <message>
        <source>That was Single Sar. In Double Sar, those four tricks would wait in a pile, still nobody’s.</source>
        <translation>یہ تھا سنگل سر۔ ڈبل سر میں یہ چاروں سریں ڈھیری میں پڑی رہتیں، ابھی کسی کی نہ ہوتیں۔</translation>
    </message>
    <message>
        <source>From the fifth trick on, the same player winning two in a row takes the pile.</source>
        <translation>پانچویں سر سے آگے، ایک ہی کھلاڑی لگاتار دو جیتے تو ڈھیری اس کی۔</translation>
    </message>
    <message>
        <source>Two in a row</source>
        <translation>لگاتار دو</translation>
    </message>
    <message>
        <source>You won the last trick, so win this one too. The ace of hearts has gone, so lead the next best heart.</source>
        <translation>پچھلی سر آپ نے جیتی، اب یہ بھی جیتیں۔ پان کا یکہ نکل چکا ہے، تو اس کے بعد والا سب سے بڑا پان چلیں۔</translation>
    </message>
    <message>
        <source>Someone holds a higher card of that suit. No heart beats your king, so lead it.</source>
        <translation>اس سوٹ کا بڑا پتّا کسی اور کے پاس ہے۔ پان میں آپ کے بادشاہ سے بڑا کوئی نہیں، وہی چلیں۔</translation>
    </message>
    <message>
        <source>All yours!</source>
        <translation>سب آپ کی!</translation>
    </message>
    <message>
        <source>You won two in a row, so your team takes all five tricks.</source>
        <translation>آپ نے لگاتار دو جیتیں، تو پانچوں سریں آپ کی ٹیم کی ہوئیں۔</translation>
    </message>
    <message>
        <source>Calling the rung</source>
        <translation>رنگ بولنا</translation>
    </message>
    <message>
        <source>The player after the dealer picks the rung from five cards. That is you: call the suit you hold most of.</source>
        <translation>ڈیلر کے بعد والے کھلاڑی کو پانچ پتّے دیکھ کر رنگ چننا ہوتا ہے۔ وہ آپ ہیں: جس سوٹ کے پتّے سب سے زیادہ ہوں، وہی بولیں۔</translation>
    </message>
    <message>
        <source>Three of your five cards are hearts. More trumps win more tricks, so call hearts.</source>
        <translation>آپ کے پانچ میں سے تین پتّے پان کے ہیں۔ جتنے زیادہ رنگ، اتنی زیادہ سریں، تو پان بولیں۔</translation>
    </message>
    <message>
        <source>This is Single Sar again. A team that wins the first seven tricks makes a court, the great prize.</source>
        <translation>اب پھر سنگل سر ہے۔ جو ٹیم پہلی سات سریں جیت لے وہ کوٹ کرتی ہے، اور یہی اصل جیت ہے۔</translation>
    </message>
    <message>
        <source>Go for it</source>
        <translation>ہو جائے پھر</translation>
    </message>
    <message>
        <source>What a hand! Aces, kings and the best trumps. Lead any card you like.</source>
        <translation>واہ، کیا پتّے ہیں! یکے، بادشاہ اور سب سے بڑے رنگ۔ جو دل چاہے چلیں۔</translation>
    </message>
    <message>
        <source>Six to go</source>
        <translation>چھ باقی</translation>
    </message>
    <message>
        <source>You won, so you lead again.</source>
        <translation>سر آپ نے جیتی، تو چال پھر آپ کی۔</translation>
    </message>
    <message>
        <source>Five to go</source>
        <translation>پانچ باقی</translation>
    </message>
    <message>
        <source>Play on. If you miss a card, Last trick shows it again.</source>
        <translation>کھیل جاری رکھیں۔ کوئی پتّا نظر سے رہ جائے تو &quot;پچھلی سر&quot; میں دیکھ لیں۔</translation>
    </message>
    <message>
        <source>Four to go</source>
        <translation>چار باقی</translation>
    </message>
    <message>
        <source>Play on. In a match, Hint suggests a card and Undo takes one back.</source>
        <translation>کھیل جاری رکھیں۔ میچ میں &quot;مشورہ&quot; پتّا بتاتا ہے، اور &quot;چال واپس&quot; سے پتّا لوٹ آتا ہے۔</translation>
    </message>
    <message>
        <source>Three to go</source>
        <translation>تین باقی</translation>
    </message>
    <message>
        <source>Play on. In Double Sar, a court takes all thirteen tricks.</source>
        <translation>کھیل جاری رکھیں۔ ڈبل سر میں کوٹ کے لیے پوری تیرہ سریں چاہییں۔</translation>
    </message>
    <message>
        <source>Two to go</source>
        <translation>دو باقی</translation>
    </message>
    <message>
        <source>They cannot stop you now.</source>
        <translation>اب وہ آپ کو نہیں روک سکتے۔</translation>
    </message>
    <message>
        <source>One to go</source>
        <translation>ایک باقی</translation>
    </message>
    <message>
        <source>Win this, and it is a court.</source>
        <translation>یہ جیت لیں تو کوٹ ہو گیا۔</translation>
    </message>
    <message>
        <source>You made a court!</source>
        <translation>آپ نے کوٹ کر دیا!</translation>
    </message>
    <message>
        <source>You are ready for a match.</source>
        <translation>اب آپ میچ کے لیے تیار ہیں۔</translation>
    </message>
    <message>
        <source>Yours is {game}, where a court is the first seven tricks, as here.</source>
        <translation>آپ کا کھیل {game} ہے، جس میں یہاں کی طرح پہلی سات سریں کوٹ ہیں۔</translation>
    </message>
    <message>
        <source>Yours is {game}, where a court takes all thirteen tricks.</source>
        <translation>آپ کا کھیل {game} ہے، جس میں کوٹ کے لیے پوری تیرہ سریں چاہییں۔</translation>
    </message>
    <message>
        <source>Yours is {game}, where the tens count, and a court takes all four.</source>
        <translation>آپ کا کھیل {game} ہے، جس میں دہلے گنے جاتے ہیں اور کوٹ کے لیے چاروں چاہییں۔</translation>
    </message>
    <message>
        <source>Court!</source>
        <translation>کوٹ!</translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>پہیلیاں حل کریں</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>کھیلنا سیکھیں</translation>
    </message>
    <message>
        <source>Your own mistakes: {count}</source>
        <translation>آپ کی اپنی غلطیاں: {count}</translation>
    </message>
    <message>
        <source>Your own worst mistakes come back here after three days, until you solve them.</source>
        <translation>آپ کی بڑی غلطیاں تین دن بعد یہاں لوٹتی ہیں، جب تک آپ انہیں حل نہ کر لیں۔</translation>
    </message>
    <message>
        <source>{count} of {puzzles} solved</source>
        <translation>{puzzles} میں سے {count} حل</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>سبق</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>پہیلیاں</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>دورہ</translation>
    </message>
    <message>
        <source>Today’s challenge</source>
        <translation>آج کا چیلنج</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>سیکھیں</translation>
    </message>
    <message>
        <source>About</source>
        <translation>تعارف</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>پہلی اسکرین</translation>
    </message>
    <message>
        <source>Start a new match</source>
        <translation>نیا میچ شروع کریں</translation>
    </message>
    <message>
        <source>The match in progress ends here, and is kept in the history as unfinished.</source>
        <translation>جاری میچ یہیں ختم ہو جائے گا، اور ہسٹری میں ادھورا لکھا جائے گا۔</translation>
    </message>
    <message>
        <source>Leave this match?</source>
        <translation>یہ میچ چھوڑ دیں؟</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>بیک اپ</translation>
    </message>
    <message>
        <source>Rules never change in the middle of a match. Keep them for the next match, or leave this one and start again now.</source>
        <translation>میچ کے بیچ میں اصول نہیں بدلتے۔ انہیں اگلے میچ کے لیے رکھ لیں، یا یہ میچ چھوڑ کر ابھی نیا شروع کریں۔</translation>
    </message>
    <message>
        <source>When should the new rules apply?</source>
        <translation>نئے اصول کب سے چلیں؟</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>ابھی نیا میچ</translation>
    </message>
    <message>
        <source>From the next match</source>
        <translation>اگلے میچ سے</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>یہاں سے آگے کھیلیں</translation>
    </message>
    <message>
        <source>Next stop: {city}</source>
        <translation>اگلا پڑاؤ: {city}</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>چیمپئن</translation>
    </message>
    <message>
        <source>&quot;{word}&quot; is not a suit; write S, H, D or C.</source>
        <translation>&quot;{word}&quot; کوئی سوٹ نہیں؛ S، H، D یا C لکھیں۔</translation>
    </message>
    <message>
        <source>&quot;{word}&quot; is not a card; write a rank and a suit, such as TH.</source>
        <translation>&quot;{word}&quot; کوئی پتّا نہیں؛ نمبر اور سوٹ لکھیں، جیسے TH۔</translation>
    </message>
    <message>
        <source>That code is from a newer version of Court Piece. Update to play it.</source>
        <translation>یہ کوڈ کورٹ پیس کے نئے ورژن کا ہے۔ کھیلنے کے لیے اپ ڈیٹ کر لیں۔</translation>
    </message>
    <message>
        <source>That is not a challenge code.</source>
        <translation>یہ چیلنج کا کوڈ نہیں ہے۔</translation>
    </message>
    <message>
        <source>That is too short: a code has 12 letters and digits or more.</source>
        <translation>یہ بہت چھوٹا ہے: کوڈ میں کم از کم 12 حروف اور ہندسے ہوتے ہیں۔</translation>
    </message>
    <message>
        <source>That code has a mistake in it. Check each letter and digit.</source>
        <translation>اس کوڈ میں غلطی ہے۔ ایک ایک حرف اور ہندسہ دیکھ لیں۔</translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>فائل پڑھی نہیں جا رہی: {cause}۔</translation>
    </message>
    <message>
        <source>It is larger than the limit of 16 MB.</source>
        <translation>یہ 16 MB کی حد سے بڑی ہے۔</translation>
    </message>
    <message>
        <source>It is not UTF-8 or UTF-16 text (byte {position}).</source>
        <translation>یہ UTF-8 یا UTF-16 متن نہیں ہے (بائٹ {position})۔</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>یہ خالی ہے۔</translation>
    </message>
    <message>
        <source>It is nested more than 32 levels deep.</source>
        <translation>اس میں ایک کے اندر ایک 32 سے زیادہ تہیں ہیں۔</translation>
    </message>
    <message>
        <source>It holds a number that is far too long.</source>
        <translation>اس میں ایک عدد حد سے زیادہ لمبا ہے۔</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>یہ JSON آبجیکٹ نہیں ہے۔</translation>
    </message>
    <message>
        <source>Its &quot;format&quot; is not &quot;{name}&quot;.</source>
        <translation>اس کا &quot;format&quot; وہ نہیں جو ہونا چاہیے: &quot;{name}&quot;۔</translation>
    </message>
    <message>
        <source>Its &quot;version&quot; must be a whole number, 1 or more.</source>
        <translation>اس کا &quot;version&quot; پورا عدد ہونا چاہیے، 1 یا زیادہ۔</translation>
    </message>
    <message>
        <source>It is version {version}, from a newer Court Piece; this one reads {newest}.</source>
        <translation>یہ نئے کورٹ پیس کا ورژن {version} ہے؛ یہ والا ورژن {newest} پڑھتا ہے۔</translation>
    </message>
    <message>
        <source>A field is wrong: {cause}.</source>
        <translation>ایک خانہ غلط ہے: {cause}۔</translation>
    </message>
    <message>
        <source>It is not valid JSON: there is a comma too many at line {line}.</source>
        <translation>یہ درست JSON نہیں: لائن {line} میں ایک کاما فالتو ہے۔</translation>
    </message>
    <message>
        <source>It is not valid JSON at line {line}, column {column} ({cause}).</source>
        <translation>لائن {line}، کالم {column} پر JSON درست نہیں ({cause})۔</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is given twice, with two values.</source>
        <translation>&quot;{key}&quot; دو بار لکھا ہے، دو الگ ویلیوز کے ساتھ۔</translation>
    </message>
    <message>
        <source>The rules name no preset; choose from {names}.</source>
        <translation>اصولوں میں کھیل کا نام نہیں؛ ان میں سے چنیں: {names}۔</translation>
    </message>
    <message>
        <source>&quot;{preset}&quot; is not a preset; choose from {names}.</source>
        <translation>&quot;{preset}&quot; نام کا کوئی کھیل نہیں؛ ان میں سے چنیں: {names}۔</translation>
    </message>
    <message>
        <source>The rule &quot;{key}&quot; is unknown.</source>
        <translation>&quot;{key}&quot; نام کا کوئی اصول نہیں۔</translation>
    </message>
    <message>
        <source>The rules {key} = {value} and {other} = {theirs} do not go together.</source>
        <translation>اصول {key} = {value} اور {other} = {theirs} ساتھ نہیں چل سکتے۔</translation>
    </message>
    <message>
        <source>The first court wins the match.</source>
        <translation>پہلا کوٹ میچ جتا دیتا ہے۔</translation>
    </message>
    <message>
        <source>The first point wins the match.</source>
        <translation>پہلا پوائنٹ میچ جتا دیتا ہے۔</translation>
    </message>
    <message>
        <source>The deal before it is unfinished.</source>
        <translation>اس سے پچھلی بازی ادھوری ہے۔</translation>
    </message>
    <message>
        <source>The match is already over.</source>
        <translation>میچ ختم ہو چکا ہے۔</translation>
    </message>
    <message>
        <source>The dealer is seat {dealer}, but it is seat {due}&apos;s turn to deal.</source>
        <translation>ڈیلر سیٹ {dealer} ہے، مگر بانٹنے کی باری سیٹ {due} کی ہے۔</translation>
    </message>
    <message>
        <source>The cards have not been dealt.</source>
        <translation>پتّے ابھی بٹے نہیں۔</translation>
    </message>
    <message>
        <source>The rule {key} cannot be {value}; choose from {choices}.</source>
        <translation>اصول {key} میں {value} نہیں چل سکتا؛ ان میں سے چنیں: {choices}۔</translation>
    </message>
    <message>
        <source>The rule {key} cannot be {value}; write true or false.</source>
        <translation>اصول {key} میں {value} نہیں چل سکتا؛ true یا false لکھیں۔</translation>
    </message>
    <message>
        <source>The rule {key} cannot be {value}; write a whole number from {low} to {high}.</source>
        <translation>اصول {key} میں {value} نہیں چل سکتا؛ {low} سے {high} تک کا پورا عدد لکھیں۔</translation>
    </message>
    <message>
        <source>The rule {key} cannot be {value}; write two whole numbers from 1 to {high}.</source>
        <translation>اصول {key} میں {value} نہیں چل سکتا؛ 1 سے {high} تک کے دو پورے عدد لکھیں۔</translation>
    </message>
    <message>
        <source>Pakistan and North India</source>
        <translation>پاکستان اور شمالی بھارت</translation>
    </message>
    <message>
        <source>India</source>
        <translation>بھارت</translation>
    </message>
    <message>
        <source>Iran</source>
        <translation>ایران</translation>
    </message>
    <message>
        <source>Suriname</source>
        <translation>سورینام</translation>
    </message>
    <message>
        <source>Single Sar</source>
        <translation>سنگل سر</translation>
    </message>
    <message>
        <source>The classic: first to seven tricks.</source>
        <translation>وہی پرانا کھیل: پہلے سات سریں بنائیں۔</translation>
    </message>
    <message>
        <source>Double Sar</source>
        <translation>ڈبل سر</translation>
    </message>
    <message>
        <source>Win two in a row to take the pile.</source>
        <translation>لگاتار دو جیتیں، ڈھیری اٹھائیں۔</translation>
    </message>
    <message>
        <source>Hidden Rung</source>
        <translation>بند رنگ</translation>
    </message>
    <message>
        <source>The rung lies face down until asked for.</source>
        <translation>جب تک کوئی نہ کھلوائے، رنگ بند رہتا ہے۔</translation>
    </message>
    <message>
        <source>Be-ranga</source>
        <translation>بے رنگا</translation>
    </message>
    <message>
        <source>No call: the first card off suit sets the rung.</source>
        <translation>رنگ کوئی نہیں بولتا: پہلی کاٹ سے بنتا ہے۔</translation>
    </message>
    <message>
        <source>Hokm</source>
        <translation>ایرانی حکم</translation>
    </message>
    <message>
        <source>The Persian game: hakem, kot and points.</source>
        <translation>ایران کا کھیل: حاکم، کوٹ اور پوائنٹ۔</translation>
    </message>
    <message>
        <source>Dehla Pakad</source>
        <translation>دہلا پکڑ</translation>
    </message>
    <message>
        <source>Catch the tens as they fall in the pile.</source>
        <translation>ڈھیری میں گرتے دہلے پکڑیں۔</translation>
    </message>
    <message>
        <source>Mendikot</source>
        <translation>مینڈی کوٹ</translation>
    </message>
    <message>
        <source>Win the tens, with the hukum face down.</source>
        <translation>دہلے جیتیں، رنگ الٹا رکھا ہے۔</translation>
    </message>
    <message>
        <source>Troefcall</source>
        <translation>ٹروف کال</translation>
    </message>
    <message>
        <source>Take the kap, or risk it for a baunie.</source>
        <translation>”کاپ“ پر رک جائیں، یا باؤنی کے لیے داؤ پر لگائیں۔</translation>
    </message>
    <message>
        <source>It holds more than the limit of 10,000 deals.</source>
        <translation>اس میں 10,000 کی حد سے زیادہ بازیاں ہیں۔</translation>
    </message>
    <message>
        <source>Deal {deal}: {cause}</source>
        <translation>بازی {deal}: {cause}</translation>
    </message>
    <message>
        <source>Deal {deal}, action {index} (&quot;{action}&quot;): {cause}</source>
        <translation>بازی {deal}، چال {index} (&quot;{action}&quot;): {cause}</translation>
    </message>
    <message>
        <source>Seat {seat} needs 13 cards, and has {count}.</source>
        <translation>سیٹ {seat} کو 13 پتّے چاہییں، مگر اس کے پاس {count} ہیں۔</translation>
    </message>
    <message>
        <source>{card} is dealt more than once.</source>
        <translation>یہ پتّا ایک سے زیادہ بار بٹا ہے: {card}۔</translation>
    </message>
    <message>
        <source>In a record hide names a card; blind and reveal do not.</source>
        <translation>ریکارڈ میں hide کے ساتھ پتّا لکھتے ہیں؛ blind اور reveal کے ساتھ نہیں۔</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not the address of a server.</source>
        <translation>&quot;{text}&quot; کسی سرور کا ایڈریس نہیں۔</translation>
    </message>
    <message>
        <source>A six-character code needs its server&apos;s address. Paste the link instead.</source>
        <translation>چھ حرفی کوڈ کے ساتھ سرور کا ایڈریس بھی چاہیے۔ اس کی جگہ لنک پیسٹ کر دیں۔</translation>
    </message>
    <message>
        <source>That code is mistyped. Check each character, or paste the link.</source>
        <translation>کوڈ غلط لکھا گیا ہے۔ ایک ایک حرف دیکھ لیں، یا لنک پیسٹ کر دیں۔</translation>
    </message>
    <message>
        <source>You are the host until {away} is back.</source>
        <translation>{away} کی واپسی تک میزبان آپ ہیں۔</translation>
    </message>
    <message>
        <source>You are the host.</source>
        <translation>میزبان آپ ہیں۔</translation>
    </message>
    <message>
        <source>{name} is the host until {away} is back.</source>
        <translation>{away} کی واپسی تک میزبانی {name} کے پاس ہے۔</translation>
    </message>
    <message>
        <source>{name} is the host.</source>
        <translation>میزبانی {name} کے پاس ہے۔</translation>
    </message>
    <message>
        <source>Bot playing</source>
        <translation>روبوٹ کھیل رہا ہے</translation>
    </message>
    <message>
        <source>One deal</source>
        <translation>ایک بازی</translation>
    </message>
    <message>
        <source>{count} deals</source>
        <translation>{count} بازیاں</translation>
    </message>
    <message>
        <source>First court wins</source>
        <translation>پہلے کوٹ پر جیت</translation>
    </message>
    <message>
        <source>First to {count} courts</source>
        <translation>{count} کوٹ پر جیت</translation>
    </message>
    <message>
        <source>First point wins</source>
        <translation>پہلے پوائنٹ پر جیت</translation>
    </message>
    <message>
        <source>First to {count} points</source>
        <translation>{count} پوائنٹ پر جیت</translation>
    </message>
    <message>
        <source>One minute</source>
        <translation>ایک منٹ</translation>
    </message>
    <message>
        <source>{count} minutes</source>
        <translation>{count} منٹ</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>السلام علیکم!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>قسمت ساتھ دے!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>واہ، کیا کھیلے!</translation>
    </message>
    <message>
        <source>Thanks for the game!</source>
        <translation>شکریہ، مزہ آ گیا!</translation>
    </message>
    <message>
        <source>Back in a moment.</source>
        <translation>بس ایک منٹ۔</translation>
    </message>
    <message>
        <source>No game has that code. Check it, or ask the host for a new one.</source>
        <translation>اس کوڈ کا کوئی کھیل نہیں۔ دوبارہ دیکھ لیں، یا میزبان سے نیا مانگ لیں۔</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried. Try again in a moment.</source>
        <translation>بہت سے غلط کوڈ آزمائے گئے۔ ذرا دیر میں پھر کوشش کریں۔</translation>
    </message>
    <message>
        <source>All four seats of that game are taken.</source>
        <translation>اس کھیل کی چاروں سیٹیں بھر چکی ہیں۔</translation>
    </message>
    <message>
        <source>The host has another version of Court Piece. Update both.</source>
        <translation>میزبان کے پاس کورٹ پیس کا دوسرا ورژن ہے۔ دونوں اپ ڈیٹ کر لیں۔</translation>
    </message>
    <message>
        <source>The server can take no more games for now.</source>
        <translation>سرور پر ابھی اور کھیل کی جگہ نہیں۔</translation>
    </message>
    <message>
        <source>Only the host can start a game here. Ask for a code.</source>
        <translation>یہاں صرف میزبان کو کھیل شروع کرنے کی اجازت ہے۔ کوڈ مانگ لیں۔</translation>
    </message>
    <message>
        <source>You no longer have a seat in that game.</source>
        <translation>اس کھیل میں اب آپ کی سیٹ نہیں رہی۔</translation>
    </message>
    <message>
        <source>Your seat is now open in another window or on another device.</source>
        <translation>آپ کی سیٹ اب کسی اور ونڈو یا ڈیوائس پر کھلی ہے۔</translation>
    </message>
    <message>
        <source>That game has been closed.</source>
        <translation>یہ کھیل بند ہو چکا ہے۔</translation>
    </message>
    <message>
        <source>The server could not understand a message.</source>
        <translation>سرور کو ایک پیغام سمجھ نہیں آیا۔</translation>
    </message>
    <message>
        <source>Too many messages were sent too quickly.</source>
        <translation>بہت سے پیغام بہت جلدی جلدی بھیجے گئے۔</translation>
    </message>
    <message>
        <source>The server lacks the key to that saved game. Your seat is kept.</source>
        <translation>سرور کے پاس اس محفوظ کھیل کی کلید نہیں ہے۔ آپ کی سیٹ برقرار ہے۔</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>یہ ابھی نہیں ہو سکتا۔</translation>
    </message>
    <message>
        <source>Game code</source>
        <translation>کھیل کا کوڈ</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>شامل ہوں</translation>
    </message>
    <message>
        <source>Or start your own</source>
        <translation>یا اپنا کھیل شروع کریں</translation>
    </message>
    <message>
        <source>Play against bots</source>
        <translation>روبوٹس سے کھیلیں</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>رابطہ ہو رہا ہے…</translation>
    </message>
    <message>
        <source>The connection was lost. Getting your seat back…</source>
        <translation>رابطہ ٹوٹ گیا۔ آپ کی سیٹ واپس لی جا رہی ہے…</translation>
    </message>
    <message>
        <source>The host cannot be reached. Check that the game is still open, and that you are on the right network.</source>
        <translation>میزبان سے رابطہ نہیں ہو رہا۔ دیکھ لیں کہ کھیل ابھی کھلا ہے اور آپ صحیح نیٹ ورک پر ہیں۔</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>لنک کاپی کریں</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>لنک کاپی ہو گیا۔</translation>
    </message>
    <message>
        <source>Partners sit opposite. Empty seats are played by bots.</source>
        <translation>ساتھی آمنے سامنے بیٹھتے ہیں۔ خالی سیٹوں پر روبوٹ کھیلتے ہیں۔</translation>
    </message>
    <message>
        <source>The other team</source>
        <translation>دوسری ٹیم</translation>
    </message>
    <message>
        <source>The bot&apos;s level</source>
        <translation>روبوٹ کا لیول</translation>
    </message>
    <message>
        <source>Remove {name}? A bot takes the seat.</source>
        <translation>{name} کو ہٹا دیں؟ سیٹ روبوٹ سنبھال لے گا۔</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>لمبائی</translation>
    </message>
    <message>
        <source>This phone runs the game. Close it for everybody?</source>
        <translation>کھیل اسی فون پر چل رہا ہے۔ سب کے لیے بند کر دیں؟</translation>
    </message>
    <message>
        <source>Loading the game</source>
        <translation>کھیل لوڈ ہو رہا ہے</translation>
    </message>
    <message>
        <source>The game is not fully downloaded yet. Connect to the internet, and try again.</source>
        <translation>کھیل ابھی پورا ڈاؤن لوڈ نہیں ہوا۔ انٹرنیٹ سے جڑ کر دوبارہ کوشش کریں۔</translation>
    </message>
    <message>
        <source>The game cannot start in this browser. Update it, or try another.</source>
        <translation>کھیل اس براؤزر میں نہیں چل سکتا۔ اسے اپ ڈیٹ کریں، یا کوئی اور آزمائیں۔</translation>
    </message>
    <message>
        <source>The game is now open in another tab. Everything is saved.</source>
        <translation>کھیل اب کسی اور ٹیب میں کھلا ہے۔ سب کچھ محفوظ ہے۔</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>یہاں کھیلیں</translation>
    </message>
    <message>
        <source>This browser lets the game save nothing. Leave private browsing, or save a backup before you close it.</source>
        <translation>یہ براؤزر کھیل کو کچھ بھی محفوظ نہیں کرنے دے رہا۔ پرائیویٹ براؤزنگ چھوڑ دیں، یا اسے بند کرنے سے پہلے بیک اپ محفوظ کر لیں۔</translation>
    </message>
    <message>
        <source>There is no room to save. Free some space, or save a backup before you close the game. Saving starts again by itself.</source>
        <translation>محفوظ کرنے کی جگہ نہیں بچی۔ کچھ جگہ خالی کریں، یا کھیل بند کرنے سے پہلے بیک اپ محفوظ کر لیں۔ جگہ ملتے ہی کھیل خود محفوظ ہونے لگے گا۔</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>اصول</translation>
    </message>
    <message>
        <source>The house rules</source>
        <translation>گھر کے اصول</translation>
    </message>
    <message>
        <source>Waiting for {name} to start</source>
        <translation>{name} کے شروع کرنے کا انتظار ہے</translation>
    </message>
    <message>
        <source>{name}: {greeting}</source>
        <translation>{name}: {greeting}</translation>
    </message>
    <message>
        <source>Tap to peek</source>
        <translation>چھو کر دیکھیں</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>آپ کے پتّے</translation>
    </message>
    <message>
        <source>Dealer: {name}</source>
        <translation>ڈیلر: {name}</translation>
    </message>
    <message>
        <source>Return to game {code}</source>
        <translation>کھیل {code} میں واپس</translation>
    </message>
    <message>
        <source>Usual length</source>
        <translation>عام لمبائی</translation>
    </message>
    <message>
        <source>Type a whole number from {low} to {high}.</source>
        <translation>{low} سے {high} تک کا پورا عدد لکھیں۔</translation>
    </message>
    <message>
        <source>That was not sent, because the connection is lost.</source>
        <translation>یہ بھیجا نہیں جا سکا، کیونکہ رابطہ ٹوٹ گیا ہے۔</translation>
    </message>
    <message>
        <source>Back to the standard game</source>
        <translation>عام اصولوں پر واپس</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>سب کے پتّے</translation>
    </message>
    <message>
        <source>You play from the next deal. If the match ends first, you play in the next one.</source>
        <translation>آپ اگلی بازی سے کھیلیں گے۔ اگر میچ پہلے ختم ہو گیا تو اگلے میچ میں کھیلیں گے۔</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>جواب دیں</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>اسکور</translation>
    </message>
    <message>
        <source>Leave for good? A bot takes your seat.</source>
        <translation>پکا چھوڑنا ہے؟ آپ کی سیٹ روبوٹ سنبھال لے گا۔</translation>
    </message>
    <message>
        <source>A bot plays for you in {seconds} s</source>
        <translation>{seconds} سیکنڈ میں آپ کی جگہ روبوٹ کھیلے گا</translation>
    </message>
    <message>
        <source>A bot plays for {name} in {seconds} s</source>
        <translation>{seconds} سیکنڈ میں {name} کی جگہ روبوٹ کھیلے گا</translation>
    </message>
    <message>
        <source>A bot is playing for you.</source>
        <translation>آپ کی جگہ روبوٹ کھیل رہا ہے۔</translation>
    </message>
    <message>
        <source>Dealing and the rung</source>
        <translation>بانٹ اور رنگ</translation>
    </message>
    <message>
        <source>Winning a deal</source>
        <translation>بازی کی جیت</translation>
    </message>
    <message>
        <source>Scoring the match</source>
        <translation>میچ کا حساب</translation>
    </message>
    <message>
        <source>Direction of play</source>
        <translation>کھیل کا رخ</translation>
    </message>
    <message>
        <source>Which neighbour plays after you.</source>
        <translation>آپ کے بعد کس طرف باری جاتی ہے۔</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>گھڑی کے الٹ</translation>
    </message>
    <message>
        <source>Play passes to the right.</source>
        <translation>باری دائیں طرف جاتی ہے۔</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>گھڑی کے رخ</translation>
    </message>
    <message>
        <source>Play passes to the left.</source>
        <translation>باری بائیں طرف جاتی ہے۔</translation>
    </message>
    <message>
        <source>Choosing the rung</source>
        <translation>رنگ چننا</translation>
    </message>
    <message>
        <source>How the trump suit is decided.</source>
        <translation>رنگ کیسے طے ہوتا ہے۔</translation>
    </message>
    <message>
        <source>Called aloud</source>
        <translation>بول کر</translation>
    </message>
    <message>
        <source>A hidden card</source>
        <translation>بند پتّے سے</translation>
    </message>
    <message>
        <source>First card off suit</source>
        <translation>پہلی کاٹ سے</translation>
    </message>
    <message>
        <source>Nobody calls. The first card that does not follow suit sets the rung.</source>
        <translation>رنگ کوئی نہیں بولتا۔ چلے ہوئے سوٹ سے ہٹ کر جو پہلا پتّا آئے، اسی سے رنگ بنتا ہے۔</translation>
    </message>
    <message>
        <source>Blind call</source>
        <translation>اندھا رنگ</translation>
    </message>
    <message>
        <source>The caller may leave the rung to their seventh card.</source>
        <translation>رنگ بولنے والا چاہے تو رنگ اپنے ساتویں پتّے پر چھوڑ دے۔</translation>
    </message>
    <message>
        <source>The caller may leave the rung to their seventh card, shown to all.</source>
        <translation>رنگ بولنے والا چاہے تو رنگ اپنے ساتویں پتّے پر چھوڑ دے، جو سب کو دکھایا جاتا ہے۔</translation>
    </message>
    <message>
        <source>A blind call needs a rung that is called aloud.</source>
        <translation>اندھا رنگ وہیں چلتا ہے جہاں رنگ بولا جاتا ہو۔</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>کبھی نہیں</translation>
    </message>
    <message>
        <source>Nothing above a ten</source>
        <translation>دہلے سے بڑا کچھ نہ ہو</translation>
    </message>
    <message>
        <source>A caller with nothing above a ten may ask for a redeal.</source>
        <translation>دہلے سے بڑا پتّا نہ ہو تو رنگ بولنے والے کو دوبارہ بٹوانے کی اجازت ہے۔</translation>
    </message>
    <message>
        <source>Nothing above a nine</source>
        <translation>نہلے سے بڑا کچھ نہ ہو</translation>
    </message>
    <message>
        <source>A caller with nothing above a nine may ask for a redeal.</source>
        <translation>نہلے سے بڑا پتّا نہ ہو تو رنگ بولنے والے کو دوبارہ بٹوانے کی اجازت ہے۔</translation>
    </message>
    <message>
        <source>No picture card</source>
        <translation>کوئی تصویر نہ ہو</translation>
    </message>
    <message>
        <source>A caller with no jack, queen or king may ask for a redeal.</source>
        <translation>غلام، بیگم یا بادشاہ نہ ہو تو رنگ بولنے والے کو دوبارہ بٹوانے کی اجازت ہے۔</translation>
    </message>
    <message>
        <source>No picture in thirteen</source>
        <translation>تیرہ میں کوئی تصویر نہیں</translation>
    </message>
    <message>
        <source>A caller with no jack, queen or king among all thirteen cards may ask for a redeal instead of leading.</source>
        <translation>تیرہ پتّوں میں غلام، بیگم یا بادشاہ نہ ہو تو رنگ بولنے والا پہلی چال کے بجائے دوبارہ بٹوا سکتا ہے۔</translation>
    </message>
    <message>
        <source>When nobody calls, nobody can ask for a redeal.</source>
        <translation>جب رنگ کوئی نہیں بولتا تو دوبارہ بانٹ بھی نہیں ہوتی۔</translation>
    </message>
    <message>
        <source>A redeal on thirteen cards needs a rung that is called aloud.</source>
        <translation>تیرہ پتّوں پر دوبارہ بٹوانا وہیں چلتا ہے جہاں رنگ بولا جاتا ہو۔</translation>
    </message>
    <message>
        <source>A caller who sees all thirteen cards has no redeal on five.</source>
        <translation>رنگ بولنے والا تیرہ پتّے دیکھ لے تو پانچ پر دوبارہ نہیں بٹوا سکتا۔</translation>
    </message>
    <message>
        <source>Redeals in a row</source>
        <translation>لگاتار دوبارہ بانٹ</translation>
    </message>
    <message>
        <source>After this many, the caller must play the cards.</source>
        <translation>اتنی بار کے بعد رنگ بولنے والے کو انہی پتّوں سے کھیلنا ہوگا۔</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>کوئی حد نہیں</translation>
    </message>
    <message>
        <source>Redeals in a row are limited to {redeal_limit}.</source>
        <translation>دوبارہ بانٹ لگاتار {redeal_limit} بار تک ہو سکتی ہے۔</translation>
    </message>
    <message>
        <source>Collecting tricks</source>
        <translation>سریں اٹھانا</translation>
    </message>
    <message>
        <source>Whether tricks are taken at once or pile up in the middle.</source>
        <translation>سریں ساتھ ساتھ اٹھیں، یا بیچ میں ڈھیری لگے۔</translation>
    </message>
    <message>
        <source>Each trick</source>
        <translation>ہر سر پر</translation>
    </message>
    <message>
        <source>Each trick goes to its winner&apos;s team.</source>
        <translation>ہر سر جیتنے والی ٹیم کو مل جاتی ہے۔</translation>
    </message>
    <message>
        <source>Tricks pile up until one player wins two in a row and picks them all up. The last trick takes what is left.</source>
        <translation>سروں کی ڈھیری لگتی رہتی ہے، جب تک ایک ہی کھلاڑی لگاتار دو جیت کر سب نہ اٹھا لے۔ جو بچے وہ آخری سر کے ساتھ جاتا ہے۔</translation>
    </message>
    <message>
        <source>First pick-up</source>
        <translation>پہلی ڈھیری</translation>
    </message>
    <message>
        <source>The earliest trick that can end in a pick-up.</source>
        <translation>ڈھیری جلد سے جلد کس سر پر اٹھ سکتی ہے۔</translation>
    </message>
    <message>
        <source>There is no pick-up before trick {first_pickup}.</source>
        <translation>سر نمبر {first_pickup} سے پہلے ڈھیری نہیں اٹھتی۔</translation>
    </message>
    <message>
        <source>Pick-up on the twelfth</source>
        <translation>بارہویں پر ڈھیری اٹھے</translation>
    </message>
    <message>
        <source>Turn this off to leave the pile for the last trick.</source>
        <translation>اسے بند کریں تو ڈھیری آخری سر کے لیے پڑی رہے گی۔</translation>
    </message>
    <message>
        <source>There is no pick-up on trick 12.</source>
        <translation>بارہویں سر پر ڈھیری نہیں اٹھتی۔</translation>
    </message>
    <message>
        <source>Two aces running</source>
        <translation>یکے پر یکہ</translation>
    </message>
    <message>
        <source>Some tables think two aces too easy a way to take the pile.</source>
        <translation>کچھ گھروں میں دو یکوں سے ڈھیری اٹھانا بہت آسان سمجھا جاتا ہے۔</translation>
    </message>
    <message>
        <source>Count as usual</source>
        <translation>عام پتّوں کی طرح</translation>
    </message>
    <message>
        <source>Do not pick up</source>
        <translation>ڈھیری نہیں اٹھتی</translation>
    </message>
    <message>
        <source>Two wins that are both made with aces do not pick up.</source>
        <translation>دونوں سریں یکوں سے جیتی ہوں تو ڈھیری نہیں اٹھتی۔</translation>
    </message>
    <message>
        <source>Second ace is low</source>
        <translation>دوسرا یکہ چھوٹا</translation>
    </message>
    <message>
        <source>An ace led straight after winning with an ace ranks below the two, except in the last trick.</source>
        <translation>یکے سے جیتتے ہی پھر یکہ چلیں تو وہ دُکّی سے بھی چھوٹا ہے، سوائے آخری سر کے۔</translation>
    </message>
    <message>
        <source>What a team must collect to win the deal.</source>
        <translation>بازی جیتنے کے لیے ٹیم کو کیا اٹھانا ہے۔</translation>
    </message>
    <message>
        <source>The caller sees</source>
        <translation>رنگ بولنے والا دیکھتا ہے</translation>
    </message>
    <message>
        <source>How many cards are dealt before the rung is chosen.</source>
        <translation>رنگ چننے سے پہلے کتنے پتّے بٹتے ہیں۔</translation>
    </message>
    <message>
        <source>Five cards</source>
        <translation>پانچ پتّے</translation>
    </message>
    <message>
        <source>All thirteen</source>
        <translation>پورے تیرہ</translation>
    </message>
    <message>
        <source>Saras and naras</source>
        <translation>سَرَس اور نَرَس</translation>
    </message>
    <message>
        <source>The caller may choose to play without trumps.</source>
        <translation>رنگ بولنے والا چاہے تو رنگ کے بغیر کھیل سکتا ہے۔</translation>
    </message>
    <message>
        <source>The caller may play without trumps: saras (aces high), naras (twos high, aces low) or tak-naras (aces high, then twos, down to kings).</source>
        <translation>رنگ بولنے والا رنگ کے بغیر بھی کھیل سکتا ہے: سَرَس (یکہ بڑا)، نَرَس (دُکّی بڑی، یکہ چھوٹا) یا تک نَرَس (یکہ، پھر دُکّی، اور بادشاہ سب سے چھوٹا)۔</translation>
    </message>
    <message>
        <source>Playing without trumps needs a rung that is called aloud.</source>
        <translation>رنگ کے بغیر کھیل وہیں چلتا ہے جہاں رنگ بولا جاتا ہو۔</translation>
    </message>
    <message>
        <source>Playing without trumps cannot go with a pile.</source>
        <translation>رنگ کے بغیر کھیل اور ڈھیری ساتھ نہیں چل سکتے۔</translation>
    </message>
    <message>
        <source>Revealing the rung</source>
        <translation>رنگ کھلوانا</translation>
    </message>
    <message>
        <source>Whether a player who cannot follow suit has a choice.</source>
        <translation>جس کے پاس سوٹ نہ ہو، اس کی مرضی چلتی ہے یا نہیں۔</translation>
    </message>
    <message>
        <source>If they ask</source>
        <translation>اگر وہ کہے</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>ہمیشہ</translation>
    </message>
    <message>
        <source>The first player who cannot follow suit must have it revealed.</source>
        <translation>سب سے پہلے جس کے پاس سوٹ نہ ہو، اسے وہ پتّا کھلوانا ہوگا۔</translation>
    </message>
    <message>
        <source>Duty to trump</source>
        <translation>رنگ چلنے کی پابندی</translation>
    </message>
    <message>
        <source>Whoever has the rung revealed need not play a trump.</source>
        <translation>جو رنگ کھلوائے، اس پر رنگ چلنا لازم نہیں۔</translation>
    </message>
    <message>
        <source>Two tens each</source>
        <translation>دو دو دہلے</translation>
    </message>
    <message>
        <source>Who wins when the tens are shared.</source>
        <translation>دہلے برابر ہوں تو کون جیتتا ہے۔</translation>
    </message>
    <message>
        <source>The caller&apos;s team</source>
        <translation>رنگ بولنے والے کی ٹیم</translation>
    </message>
    <message>
        <source>At two tens each, the caller&apos;s team wins.</source>
        <translation>دو دو دہلوں پر رنگ بولنے والے کی ٹیم جیتتی ہے۔</translation>
    </message>
    <message>
        <source>The team with seven tricks</source>
        <translation>سات سروں والی ٹیم</translation>
    </message>
    <message>
        <source>At two tens each, the team with seven tricks wins.</source>
        <translation>دو دو دہلوں پر سات سروں والی ٹیم جیتتی ہے۔</translation>
    </message>
    <message>
        <source>Points for a sweep</source>
        <translation>صفائے کے پوائنٹ</translation>
    </message>
    <message>
        <source>For going on from a court to take all thirteen tricks.</source>
        <translation>کوٹ کے بعد بھی کھیل کر تیرہ کی تیرہ سریں لینے پر۔</translation>
    </message>
    <message>
        <source>All thirteen tricks are a sweep, which scores {sweep_points}.</source>
        <translation>تیرہ کی تیرہ سریں صفایا کہلاتی ہیں، جس کے {sweep_points} پوائنٹ ہیں۔</translation>
    </message>
    <message>
        <source>Here all thirteen tricks are the court itself.</source>
        <translation>یہاں تیرہ سریں خود ہی کوٹ ہیں۔</translation>
    </message>
    <message>
        <source>After the first seven</source>
        <translation>پہلی سات کے بعد</translation>
    </message>
    <message>
        <source>Whether a team that has its court plays on for all thirteen.</source>
        <translation>کوٹ کر لینے والی ٹیم تیرہ سروں کے لیے کھیلتی رہتی ہے یا نہیں۔</translation>
    </message>
    <message>
        <source>Play goes on</source>
        <translation>کھیل جاری رہتا ہے</translation>
    </message>
    <message>
        <source>Stop or play on</source>
        <translation>رکیں یا کھیلتے رہیں</translation>
    </message>
    <message>
        <source>After the first seven tricks, the winner chooses to stop or to play on.</source>
        <translation>پہلی سات سروں کے بعد جیتنے والا چنتا ہے کہ رکے یا کھیلتا رہے۔</translation>
    </message>
    <message>
        <source>The choice to play on needs a court by the first seven tricks.</source>
        <translation>آگے کھیلنے کا اختیار وہیں ہے جہاں کوٹ پہلی سات سروں سے ہو۔</translation>
    </message>
    <message>
        <source>There is nothing to play on for until all thirteen tricks score.</source>
        <translation>جب تک تیرہ سروں کا کوئی انعام نہ ہو، آگے کھیلنے کا فائدہ نہیں۔</translation>
    </message>
    <message>
        <source>Playing on and failing</source>
        <translation>آگے کھیل کر ناکامی</translation>
    </message>
    <message>
        <source>What it costs to lose a trick after choosing to play on.</source>
        <translation>آگے کھیلنے کے بعد ایک سر ہارنے کی قیمت۔</translation>
    </message>
    <message>
        <source>Costs nothing</source>
        <translation>کچھ نہیں جاتا</translation>
    </message>
    <message>
        <source>Loses the deal</source>
        <translation>بازی جاتی ہے</translation>
    </message>
    <message>
        <source>A team that plays on and loses a trick loses the deal, and its court.</source>
        <translation>جو ٹیم آگے کھیل کر ایک سر ہار جائے، اس کی بازی بھی جاتی ہے اور کوٹ بھی۔</translation>
    </message>
    <message>
        <source>Only a team that chose to play on can be made to pay for it.</source>
        <translation>قیمت صرف وہی ٹیم دیتی ہے جس نے خود آگے کھیلنا چنا ہو۔</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>ہاں</translation>
    </message>
    <message>
        <source>No</source>
        <translation>نہیں</translation>
    </message>
    <message>
        <source>What do you need to win a deal?</source>
        <translation>بازی جیتنے کے لیے کیا چاہیے؟</translation>
    </message>
    <message>
        <source>Seven tricks</source>
        <translation>سات سریں</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>پکا نہیں معلوم</translation>
    </message>
    <message>
        <source>Do you pick up each trick at once?</source>
        <translation>کیا آپ ہر سر فوراً اٹھا لیتے ہیں؟</translation>
    </message>
    <message>
        <source>No, only after winning two in a row</source>
        <translation>نہیں، لگاتار دو جیتنے کے بعد ہی</translation>
    </message>
    <message>
        <source>How do you choose trumps?</source>
        <translation>آپ رنگ کیسے چنتے ہیں؟</translation>
    </message>
    <message>
        <source>One player names a suit</source>
        <translation>ایک کھلاڑی سوٹ بولتا ہے</translation>
    </message>
    <message>
        <source>One player lays a card face down</source>
        <translation>ایک کھلاڑی پتّا الٹا رکھتا ہے</translation>
    </message>
    <message>
        <source>The first card that does not follow suit</source>
        <translation>سوٹ سے ہٹ کر چلا گیا پہلا پتّا</translation>
    </message>
    <message>
        <source>What do you call winning the first seven tricks?</source>
        <translation>پہلی سات سریں جیتنے کو آپ کیا کہتے ہیں؟</translation>
    </message>
    <message>
        <source>A court</source>
        <translation>کوٹ</translation>
    </message>
    <message>
        <source>A kot, and we count points</source>
        <translation>کوٹ، اور ہم پوائنٹ گنتے ہیں</translation>
    </message>
    <message>
        <source>A kap</source>
        <translation>کاپ</translation>
    </message>
    <message>
        <source>When can the pile first be picked up?</source>
        <translation>ڈھیری پہلی بار کب اٹھ سکتی ہے؟</translation>
    </message>
    <message>
        <source>As soon as somebody wins two in a row</source>
        <translation>جیسے ہی کوئی لگاتار دو جیتے</translation>
    </message>
    <message>
        <source>At the third trick</source>
        <translation>تیسری سر پر</translation>
    </message>
    <message>
        <source>At the fifth trick</source>
        <translation>پانچویں سر پر</translation>
    </message>
    <message>
        <source>Do you start playing with only five cards each?</source>
        <translation>کیا آپ صرف پانچ پانچ پتّوں سے کھیل شروع کرتے ہیں؟</translation>
    </message>
    <message>
        <source>Must the first player who cannot follow suit have the card turned up?</source>
        <translation>سب سے پہلے جس کے پاس سوٹ نہ ہو، کیا اسے پتّا کھلوانا ہی پڑتا ہے؟</translation>
    </message>
    <message>
        <source>Only if they ask</source>
        <translation>صرف اگر وہ کہے</translation>
    </message>
    <message>
        <source>May the hakem call saras or naras, with no trumps?</source>
        <translation>کیا حاکم رنگ کے بغیر سَرَس یا نَرَس بول سکتا ہے؟</translation>
    </message>
    <message>
        <source>After a kot, may a team play on for a bam of all thirteen tricks?</source>
        <translation>کیا کوٹ کے بعد ٹیم تیرہ سروں کے بام کے لیے کھیلتی رہ سکتی ہے؟</translation>
    </message>
    <message>
        <source>Do two aces in a row pick up the pile?</source>
        <translation>کیا لگاتار دو یکوں سے ڈھیری اٹھتی ہے؟</translation>
    </message>
    <message>
        <source>No, and the second ace counts low</source>
        <translation>نہیں، اور دوسرا یکہ چھوٹا گنا جاتا ہے</translation>
    </message>
    <message>
        <source>Can the pile be picked up at the twelfth trick?</source>
        <translation>کیا بارہویں سر پر ڈھیری اٹھ سکتی ہے؟</translation>
    </message>
    <message>
        <source>No, it waits for the last trick</source>
        <translation>نہیں، وہ آخری سر تک رہتی ہے</translation>
    </message>
    <message>
        <source>What is a goon court worth, when the dealer’s team makes the court?</source>
        <translation>ڈیلر کی ٹیم کوٹ کرے، یعنی گون کوٹ، تو وہ کتنے کے برابر ہے؟</translation>
    </message>
    <message>
        <source>One, like any other</source>
        <translation>ایک، باقی سب کی طرح</translation>
    </message>
    <message>
        <source>Two courts</source>
        <translation>دو کوٹ</translation>
    </message>
    <message>
        <source>Three courts</source>
        <translation>تین کوٹ</translation>
    </message>
    <message>
        <source>May a caller with poor cards ask for a redeal?</source>
        <translation>کیا کمزور پتّوں پر رنگ بولنے والا دوبارہ بٹوا سکتا ہے؟</translation>
    </message>
    <message>
        <source>With nothing above a ten</source>
        <translation>جب دہلے سے بڑا کچھ نہ ہو</translation>
    </message>
    <message>
        <source>With nothing above a nine</source>
        <translation>جب نہلے سے بڑا کچھ نہ ہو</translation>
    </message>
    <message>
        <source>With no jack, queen or king</source>
        <translation>جب کوئی تصویر والا پتّا نہ ہو</translation>
    </message>
    <message>
        <source>Seven tricks win the deal.</source>
        <translation>جس کی سات سریں، اس کی بازی۔</translation>
    </message>
    <message>
        <source>The tens</source>
        <translation>دہلے</translation>
    </message>
    <message>
        <source>A court is</source>
        <translation>کوٹ کا مطلب</translation>
    </message>
    <message>
        <source>The first seven tricks</source>
        <translation>پہلی سات سریں</translation>
    </message>
    <message>
        <source>Winning the first seven tricks is a court.</source>
        <translation>پہلی سات سریں جیت لیں تو کوٹ ہے۔</translation>
    </message>
    <message>
        <source>All thirteen tricks</source>
        <translation>پوری تیرہ سریں</translation>
    </message>
    <message>
        <source>Collecting all thirteen tricks is a court.</source>
        <translation>پوری تیرہ سریں اٹھا لیں تو کوٹ ہے۔</translation>
    </message>
    <message>
        <source>All four tens</source>
        <translation>چاروں دہلے</translation>
    </message>
    <message>
        <source>Collecting all four tens is a court.</source>
        <translation>چاروں دہلے پکڑ لیں تو کوٹ ہے۔</translation>
    </message>
    <message>
        <source>A court by the first seven tricks cannot go with a pile.</source>
        <translation>پہلی سات سروں والا کوٹ ڈھیری کے ساتھ نہیں چلتا۔</translation>
    </message>
    <message>
        <source>Playing for the tens and a court by all four tens go together.</source>
        <translation>دہلوں کا کھیل اور چاروں دہلوں والا کوٹ ساتھ ساتھ چلتے ہیں۔</translation>
    </message>
    <message>
        <source>Play stops</source>
        <translation>بازی کب رکے</translation>
    </message>
    <message>
        <source>Whether the last tricks are played once they change nothing.</source>
        <translation>جب فرق نہ پڑتا ہو تو آخری سریں کھیلی جائیں یا نہیں۔</translation>
    </message>
    <message>
        <source>Once it is decided</source>
        <translation>فیصلہ ہوتے ہی</translation>
    </message>
    <message>
        <source>Play stops once the winner is known and no court is still at stake.</source>
        <translation>جیت طے ہو جائے اور کوٹ بھی داؤ پر نہ رہے تو بازی رک جاتی ہے۔</translation>
    </message>
    <message>
        <source>Only at a court</source>
        <translation>صرف کوٹ پر</translation>
    </message>
    <message>
        <source>All thirteen tricks are played, unless a court is made first.</source>
        <translation>پہلے کوٹ نہ ہو جائے تو پوری تیرہ سریں کھیلی جاتی ہیں۔</translation>
    </message>
    <message>
        <source>After all thirteen</source>
        <translation>پوری تیرہ کے بعد</translation>
    </message>
    <message>
        <source>All thirteen tricks are played.</source>
        <translation>پوری تیرہ سریں کھیلی جاتی ہیں۔</translation>
    </message>
    <message>
        <source>Failing to follow suit</source>
        <translation>سوٹ ہوتے ہوئے نہ دینا</translation>
    </message>
    <message>
        <source>At a real table you can revoke, and pay for it.</source>
        <translation>اصلی کھیل میں سوٹ کی چوری ہو سکتی ہے، اور اس کی سزا بھی ملتی ہے۔</translation>
    </message>
    <message>
        <source>Is not possible</source>
        <translation>ممکن ہی نہیں</translation>
    </message>
    <message>
        <source>Costs a court</source>
        <translation>سزا ایک کوٹ</translation>
    </message>
    <message>
        <source>Failing to follow suit when you can gives the other team a court, unless you correct it before the trick leaves the table.</source>
        <translation>چلا ہوا سوٹ ہوتے ہوئے نہ دیں تو دوسری ٹیم کو کوٹ مل جاتا ہے، سوائے اس کے کہ سر میز سے ہٹنے سے پہلے پتّا بدل لیں۔</translation>
    </message>
    <message>
        <source>Bavney</source>
        <translation>باونی</translation>
    </message>
    <message>
        <source>Courts for going on to win all thirteen. By tradition, 52.</source>
        <translation>آگے کھیل کر پوری تیرہ جیتنے پر کتنے کوٹ۔ رواج 52 کا ہے۔</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>بند</translation>
    </message>
    <message>
        <source>After a court, play goes on: all thirteen tricks are a bavney, worth {bavney_courts}.</source>
        <translation>کوٹ کے بعد کھیل جاری رہتا ہے: پوری تیرہ سریں باونی ہیں، جو {bavney_courts} گنی جاتی ہے۔</translation>
    </message>
    <message>
        <source>The first team with {match_target} courts wins the match.</source>
        <translation>پہلے {match_target} کوٹ کرنے والی ٹیم میچ جیتتی ہے۔</translation>
    </message>
    <message>
        <source>The first team with {match_target} points wins the match.</source>
        <translation>پہلے {match_target} پوائنٹ لینے والی ٹیم میچ جیتتی ہے۔</translation>
    </message>
    <message>
        <source>A bavney needs a court by the first seven tricks.</source>
        <translation>باونی کے لیے پہلی سات سروں والا کوٹ ضروری ہے۔</translation>
    </message>
    <message>
        <source>The caller names the rung after seeing {call_from} cards.</source>
        <translation>رنگ بولنے والا {call_from} پتّے دیکھ کر سوٹ چنتا ہے۔</translation>
    </message>
    <message>
        <source>The caller lays one of {call_from} cards face down. Its suit is the rung, but only once a player who cannot follow suit has it revealed.</source>
        <translation>رنگ بولنے والا {call_from} میں سے ایک پتّا الٹا رکھتا ہے۔ اس کا سوٹ رنگ ہے، مگر تبھی جب سوٹ نہ رکھنے والا کوئی کھلاڑی اسے کھلوائے۔</translation>
    </message>
    <message>
        <source>Off suit, from five cards</source>
        <translation>پانچ پتّوں سے، پہلی کاٹ</translation>
    </message>
    <message>
        <source>Play starts with five cards each. The first card off suit sets the rung, and the rest are dealt after that trick, or after the fifth.</source>
        <translation>کھیل پانچ پانچ پتّوں سے شروع ہوتا ہے۔ سوٹ سے ہٹا پہلا پتّا رنگ طے کرتا ہے، اور باقی پتّے اس سر کے بعد، یا پانچویں کے بعد بٹتے ہیں۔</translation>
    </message>
    <message>
        <source>A caller who sees all thirteen cards cannot call blind.</source>
        <translation>رنگ بولنے والا تیرہ پتّے دیکھ لے تو اندھا رنگ نہیں بول سکتا۔</translation>
    </message>
    <message>
        <source>When the caller may show poor cards and be dealt again.</source>
        <translation>رنگ بولنے والا کب کمزور پتّے دکھا کر دوبارہ بٹوا سکتا ہے۔</translation>
    </message>
    <message>
        <source>Three tens win the deal.</source>
        <translation>تین دہلے بازی جتاتے ہیں۔</translation>
    </message>
    <message>
        <source>The great win that every team hopes for.</source>
        <translation>وہ بڑی جیت جس کی ہر ٹیم کو آس ہوتی ہے۔</translation>
    </message>
    <message>
        <source>With cards still to be dealt, nobody could tell who failed to follow.</source>
        <translation>جب پتّے ابھی بٹنے باقی ہوں تو سوٹ کی چوری پکڑی نہیں جا سکتی۔</translation>
    </message>
    <message>
        <source>A forced reveal cannot go with a penalty for failing to follow suit.</source>
        <translation>لازمی کھلوانا اور سوٹ کی چوری کی سزا ساتھ نہیں چل سکتے۔</translation>
    </message>
    <message>
        <source>Points for a sweep cannot go with a penalty for failing to follow suit.</source>
        <translation>صفائے کے پوائنٹ اور سوٹ کی چوری کی سزا ساتھ نہیں چل سکتے۔</translation>
    </message>
    <message>
        <source>A bavney cannot go with a penalty for failing to follow suit.</source>
        <translation>باونی اور سوٹ کی چوری کی سزا ساتھ نہیں چل سکتیں۔</translation>
    </message>
    <message>
        <source>Court by streak</source>
        <translation>لگاتار جیت پر کوٹ</translation>
    </message>
    <message>
        <source>This many deals won in a row count as a court.</source>
        <translation>لگاتار اتنی بازیاں جیتنا ایک کوٹ گنا جاتا ہے۔</translation>
    </message>
    <message>
        <source>A winning streak of {streak_court} is a court too.</source>
        <translation>لگاتار {streak_court} بازیاں جیتنا بھی کوٹ ہے۔</translation>
    </message>
    <message>
        <source>Goon court</source>
        <translation>گون کوٹ</translation>
    </message>
    <message>
        <source>Courts scored when the dealer&apos;s team makes a court.</source>
        <translation>ڈیلر کی ٹیم کوٹ کرے تو کتنے کوٹ گنے جائیں۔</translation>
    </message>
    <message>
        <source>A court by the dealer&apos;s team is a goon court, worth {goon_courts}.</source>
        <translation>ڈیلر کی ٹیم کوٹ کرے تو وہ گون کوٹ ہے، یعنی {goon_courts} کوٹ۔</translation>
    </message>
    <message>
        <source>A court passes the deal</source>
        <translation>کوٹ پر ڈیلر بدلے</translation>
    </message>
    <message>
        <source>After a court against the dealer, their partner deals.</source>
        <translation>ڈیلر پر کوٹ ہو جائے تو اگلی بانٹ اس کے ساتھی کی۔</translation>
    </message>
    <message>
        <source>After a court for the caller&apos;s team, the dealer&apos;s partner deals.</source>
        <translation>رنگ بولنے والے کی ٹیم کوٹ کرے تو اگلی بانٹ ڈیلر کے ساتھی کی ہوتی ہے۔</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>اسکور پیڈ</translation>
    </message>
    <message>
        <source>Earlier evenings</source>
        <translation>پچھلی محفلیں</translation>
    </message>
    <message>
        <source>Play with real cards, and this pad keeps the score.</source>
        <translation>اصلی تاش سے کھیلیں، حساب یہ پیڈ رکھے گا۔</translation>
    </message>
    <message>
        <source>A change of rules scores the latest match again.</source>
        <translation>اصول بدلنے پر آخری میچ کا حساب دوبارہ ہوتا ہے۔</translation>
    </message>
    <message>
        <source>Partners sit opposite each other.</source>
        <translation>ساتھی آمنے سامنے بیٹھتے ہیں۔</translation>
    </message>
    <message>
        <source>Who is at the table?</source>
        <translation>میز پر کون کون ہے؟</translation>
    </message>
    <message>
        <source>Start scoring</source>
        <translation>حساب شروع کریں</translation>
    </message>
    <message>
        <source>The match is counted in</source>
        <translation>میچ میں کیا گنیں</translation>
    </message>
    <message>
        <source>After deals or minutes, more courts win, and then more deals.</source>
        <translation>بازیاں یا منٹ پورے ہوں تو پہلے کوٹ دیکھے جاتے ہیں، پھر جیتی ہوئی بازیاں۔</translation>
    </message>
    <message>
        <source>The match ends after deal {match_target}. Courts decide it, then deals.</source>
        <translation>میچ بازی نمبر {match_target} کے بعد ختم ہوتا ہے۔ فیصلہ کوٹ پر، پھر بازیوں پر۔</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>منٹ</translation>
    </message>
    <message>
        <source>The match ends after minute {match_target}. Courts decide it, then deals.</source>
        <translation>میچ {match_target} منٹ بعد ختم ہوتا ہے۔ فیصلہ کوٹ پر، پھر بازیوں پر۔</translation>
    </message>
    <message>
        <source>How many courts, points, deals or minutes.</source>
        <translation>کتنے کوٹ، پوائنٹ، بازیاں یا منٹ۔</translation>
    </message>
    <message>
        <source>Points for a deal</source>
        <translation>بازی کے پوائنٹ</translation>
    </message>
    <message>
        <source>For the caller&apos;s team, and for the dealer&apos;s.</source>
        <translation>رنگ بولنے والے کی ٹیم کے لیے، اور ڈیلر کی ٹیم کے لیے۔</translation>
    </message>
    <message>
        <source>A deal scores {win_points[0]} for the caller&apos;s team and {win_points[1]} for the dealer&apos;s.</source>
        <translation>بازی جیتنے پر رنگ بولنے والے کی ٹیم کو {win_points[0]} اور ڈیلر کی ٹیم کو {win_points[1]} پوائنٹ۔</translation>
    </message>
    <message>
        <source>Points for a court</source>
        <translation>کوٹ کے پوائنٹ</translation>
    </message>
    <message>
        <source>A court scores {court_points[0]} for the caller&apos;s team and {court_points[1]} for the dealer&apos;s.</source>
        <translation>کوٹ کرنے پر رنگ بولنے والے کی ٹیم کو {court_points[0]} اور ڈیلر کی ٹیم کو {court_points[1]} پوائنٹ۔</translation>
    </message>
    <message>
        <source>No rules were found. Copy the whole line that starts with &quot;{opening}&quot;.</source>
        <translation>کوئی اصول نہیں ملے۔ &quot;{opening}&quot; سے شروع ہونے والی پوری لائن کاپی کریں۔</translation>
    </message>
    <message>
        <source>The line is cut short. Copy it up to its full stop.</source>
        <translation>لائن ادھوری ہے۔ اسے آخری نقطے تک کاپی کریں۔</translation>
    </message>
    <message>
        <source>The deal is already over.</source>
        <translation>بازی ختم ہو چکی ہے۔</translation>
    </message>
    <message>
        <source>It is another player&apos;s turn.</source>
        <translation>ابھی کسی اور کی باری ہے۔</translation>
    </message>
    <message>
        <source>The rung must be chosen first.</source>
        <translation>پہلے رنگ چننا ہوگا۔</translation>
    </message>
    <message>
        <source>That card is not in the player&apos;s hand.</source>
        <translation>یہ پتّا کھلاڑی کے ہاتھ میں نہیں۔</translation>
    </message>
    <message>
        <source>The player can follow suit, and must.</source>
        <translation>کھلاڑی کے پاس چلا ہوا سوٹ ہے، تو وہی دینا ہوگا۔</translation>
    </message>
    <message>
        <source>A player who cannot follow suit must have the rung revealed first.</source>
        <translation>جس کے پاس سوٹ نہ ہو، اسے پہلے رنگ کھلوانا ہوگا۔</translation>
    </message>
    <message>
        <source>The player must first choose to stop or to play on.</source>
        <translation>پہلے یہ چننا ہوگا کہ رکنا ہے یا کھیلتے رہنا ہے۔</translation>
    </message>
    <message>
        <source>Whoever has the rung revealed must play a trump if they hold one.</source>
        <translation>جو رنگ کھلوائے، اس کے پاس رنگ ہو تو وہی چلنا ہوگا۔</translation>
    </message>
    <message>
        <source>The rules allow no redeal here.</source>
        <translation>اصولوں میں یہاں دوبارہ بانٹ کی اجازت نہیں۔</translation>
    </message>
    <message>
        <source>That deal is no longer on the pad.</source>
        <translation>وہ بازی اب اسکور پیڈ پر نہیں ہے۔</translation>
    </message>
    <message>
        <source>The rules do not allow that at this point.</source>
        <translation>اصولوں میں ابھی اس کی اجازت نہیں۔</translation>
    </message>
    <message>
        <source>You hold more {suit} than {rival}, and length counts most in trumps.</source>
        <translation>آپ کے پاس {rival} سے زیادہ {suit} کے پتّے ہیں، اور رنگ میں تعداد سب سے اہم ہے۔</translation>
    </message>
    <message>
        <source>Your {suit} are stronger than your {rival}, so they make the better rung.</source>
        <translation>آپ کے {suit} کے پتّے {rival} سے بڑے ہیں، اس لیے یہی بہتر رنگ ہے۔</translation>
    </message>
    <message>
        <source>Your high {rival} can win without being trumps, so {suit} make the better rung.</source>
        <translation>آپ کے {rival} کے بڑے پتّے رنگ بنے بغیر بھی جیت سکتے ہیں، اس لیے {suit} بہتر رنگ ہے۔</translation>
    </message>
    <message>
        <source>These five are too low to win much, and a fresh five will probably be higher.</source>
        <translation>یہ پانچ پتّے بہت چھوٹے ہیں، اور نئے پانچ غالباً بڑے ہوں گے۔</translation>
    </message>
    <message>
        <source>With {count} {suit} you start better than with cards you have not seen.</source>
        <translation>{suit} کے {count} پتّوں سے آغاز، اَن دیکھے پتّوں سے بہتر ہے۔</translation>
    </message>
    <message>
        <source>A fresh hand wins the deal {chance} of the time, and this one {instead}.</source>
        <translation>نئے پتّوں سے بازی جیتنے کا امکان {chance} ہے، اور ان سے {instead}۔</translation>
    </message>
    <message>
        <source>Even without a picture, this hand wins the deal {chance} of the time, and a fresh one {instead}.</source>
        <translation>تصویر کے بغیر بھی ان پتّوں سے بازی جیتنے کا امکان {chance} ہے، اور نئے پتّوں سے {instead}۔</translation>
    </message>
    <message>
        <source>In this order your cards rank high, and nobody can trump them. It wins the deal {chance} of the time, against {instead}.</source>
        <translation>اس ترتیب میں آپ کے پتّے بڑے ہیں، اور انہیں کوئی کاٹ نہیں سکتا۔ بازی جیتنے کا امکان {chance} ہے، ورنہ {instead}۔</translation>
    </message>
    <message>
        <source>With {suit} as trumps you win the deal {chance} of the time, and without trumps {instead}.</source>
        <translation>{suit} رنگ ہو تو بازی جیتنے کا امکان {chance} ہے، اور رنگ کے بغیر {instead}۔</translation>
    </message>
    <message>
        <source>No suit here is long or strong, so the seventh card’s is a better bet.</source>
        <translation>یہاں کوئی سوٹ لمبا یا مضبوط نہیں، اس لیے ساتویں پتّے کا سوٹ بہتر داؤ ہے۔</translation>
    </message>
    <message>
        <source>The hidden card is out of play for a while, so keep the {other} in hand.</source>
        <translation>بند پتّا کچھ دیر کھیل سے باہر رہتا ہے، اس لیے {other} ہاتھ میں رکھیں۔</translation>
    </message>
    <message>
        <source>Face down, this high trump cannot be forced out before trumps count.</source>
        <translation>بند رہے تو رنگ کا یہ بڑا پتّا، رنگ کھلنے سے پہلے نکلوایا نہیں جا سکتا۔</translation>
    </message>
    <message>
        <source>This makes {suit} the rung, and you hold more of them than of {rival}.</source>
        <translation>اس سے رنگ {suit} کا بنتا ہے، اور اس کے پتّے آپ کے پاس {rival} سے زیادہ ہیں۔</translation>
    </message>
    <message>
        <source>Only a trump can win this trick for you. Asking wins it {chance} of the time, and discarding {instead}.</source>
        <translation>یہ سر آپ صرف رنگ سے جیت سکتے ہیں۔ کھلوانے پر امکان {chance} ہے، اور پتّا پھینکنے پر {instead}۔</translation>
    </message>
    <message>
        <source>Nobody can pick up until the rung is shown. Show it now, and the pile is your team’s {chance} of the time, against {instead} if you wait.</source>
        <translation>رنگ کھلنے تک کوئی نہیں اٹھا سکتا۔ ابھی کھولیں تو ڈھیری ملنے کا امکان {chance} ہے، رکیں تو {instead}۔</translation>
    </message>
    <message>
        <source>Show the rung and lead it, before the opponents can trump your winners.</source>
        <translation>رنگ کھولیں اور وہی چلیں، اس سے پہلے کہ مخالف آپ کے بڑے پتّے کاٹیں۔</translation>
    </message>
    <message>
        <source>Leave the rung hidden. The pile is then your team’s {chance} of the time, against {instead} if it is shown now.</source>
        <translation>رنگ بند رہنے دیں۔ یوں ڈھیری ملنے کا امکان {chance} ہے، اور ابھی کھولنے پر {instead}۔</translation>
    </message>
    <message>
        <source>Having the rung shown would cost you a trump on a trick that is not worth it.</source>
        <translation>رنگ کھلوانے سے آپ کا رنگ کا پتّا ایسی سر پر جائے گا جو اس لائق نہیں۔</translation>
    </message>
    <message>
        <source>This is sure to win twice running and take {count} tricks. The {other} is not.</source>
        <translation>اس سے لگاتار دوسری جیت اور {count} سریں پکی ہیں۔ دوسرے پتّے ({other}) سے نہیں۔</translation>
    </message>
    <message>
        <source>This picks up {count} tricks {chance} of the time, and the {other} only {instead}.</source>
        <translation>اس سے {count} سریں اٹھانے کا امکان {chance} ہے، اور دوسرے پتّے ({other}) سے صرف {instead}۔</translation>
    </message>
    <message>
        <source>{name} is about to pick up {count} tricks. This stops it {chance} of the time, and the {other} {instead}.</source>
        <translation>{count} سریں {name} کو ملنے والی ہیں۔ اس سے روکنے کا امکان {chance} ہے، اور دوسرے پتّے ({other}) سے {instead}۔</translation>
    </message>
    <message>
        <source>Partner is picking up {count} tricks, and the {other} would spoil it.</source>
        <translation>{count} سریں ساتھی کو مل رہی ہیں، اور دوسرا پتّا ({other}) یہ بگاڑ دے گا۔</translation>
    </message>
    <message>
        <source>Win this trick, and one more takes the pile. It is then your team’s {chance} of the time, against {instead} after the {other}.</source>
        <translation>یہ سر جیتیں، پھر ایک اور سے ڈھیری آپ کی۔ اس کا امکان {chance} ہے، اور دوسرے پتّے ({other}) سے {instead}۔</translation>
    </message>
    <message>
        <source>After the {other}, an opponent is likelier to win this trick, and then needs only one more for the pile.</source>
        <translation>دوسرے پتّے ({other}) پر یہ سر مخالف کو ملنے کا امکان زیادہ ہے، پھر اسے ڈھیری کے لیے ایک ہی اور چاہیے۔</translation>
    </message>
    <message>
        <source>After this the pile is your team’s {chance} of the time, and after the {other} {instead}.</source>
        <translation>اس سے ڈھیری ملنے کا امکان {chance} ہے، اور دوسرے پتّے ({other}) سے {instead}۔</translation>
    </message>
    <message>
        <source>There is no pick-up before trick {count}, so keep the {other} until it can help to take the pile.</source>
        <translation>سر نمبر {count} سے پہلے ڈھیری نہیں اٹھتی، اس لیے {other} تب تک بچا کر رکھیں۔</translation>
    </message>
    <message>
        <source>There is no pick-up until the rung is known, so keep the {other} for then.</source>
        <translation>رنگ معلوم ہونے تک ڈھیری نہیں اٹھتی، اس لیے {other} تب کے لیے رکھیں۔</translation>
    </message>
    <message>
        <source>Hold the {other} back: it picks up more later than it can now.</source>
        <translation>{other} روک کر رکھیں: اس سے اب کے مقابلے میں بعد میں زیادہ سریں اٹھیں گی۔</translation>
    </message>
    <message>
        <source>The {other} would pick up only {count} tricks now. Kept back, it can help to take a larger pile.</source>
        <translation>دوسرے پتّے ({other}) سے ابھی صرف {count} سریں اٹھیں گی۔ اسے روک لیں تو بڑی ڈھیری اٹھ سکتی ہے۔</translation>
    </message>
    <message>
        <source>Keep the {other} for the last trick, which takes whatever is in the pile.</source>
        <translation>{other} آخری سر کے لیے رکھیں، جس سے ساری ڈھیری ملتی ہے۔</translation>
    </message>
    <message>
        <source>Partner trumps this {chance} of the time, and the {other} {instead}.</source>
        <translation>ساتھی کے اسے کاٹنے کا امکان {chance} ہے، اور دوسرے پتّے ({other}) کو {instead}۔</translation>
    </message>
    <message>
        <source>Leading this, and not the {other}, lets partner trump more often later.</source>
        <translation>دوسرے پتّے ({other}) کی جگہ یہ چلیں تو ساتھی کو بعد میں کاٹنے کے زیادہ موقعے ملیں گے۔</translation>
    </message>
    <message>
        <source>The {other} would be trumped {instead} of the time, most likely by {name}.</source>
        <translation>دوسرے پتّے ({other}) کے کٹنے کا امکان {instead} ہے، غالباً {name} کے ہاتھوں۔</translation>
    </message>
    <message>
        <source>Leading the {other} would let the opponents win more tricks by trumping.</source>
        <translation>{other} چلنے سے مخالف کاٹ کر زیادہ سریں جیتیں گے۔</translation>
    </message>
    <message>
        <source>{name} will probably spend a trump on this, and have one fewer for later.</source>
        <translation>اس پر غالباً {name} کا رنگ کا ایک پتّا لگے گا، اور بعد کے لیے ایک کم رہے گا۔</translation>
    </message>
    <message>
        <source>This draws trumps, so the opponents trump less often than if you lead the {other}.</source>
        <translation>اس سے رنگ نکلتا ہے، اور مخالف کم کاٹ سکیں گے۔ {other} چلیں تو وہ زیادہ کاٹیں گے۔</translation>
    </message>
    <message>
        <source>Leading the {other} would draw trumps that your team needs for trumping.</source>
        <translation>{other} چلنے سے رنگ کے وہ پتّے نکل جائیں گے جو آپ کی ٹیم کو کاٹنے کے لیے چاہییں۔</translation>
    </message>
    <message>
        <source>This is your last card in {suit}, so you can trump that suit next time.</source>
        <translation>یہ آپ کا {suit} کا آخری پتّا ہے، اس لیے اگلی بار آپ یہ سوٹ کاٹ سکیں گے۔</translation>
    </message>
    <message>
        <source>Partner led {suit} first, so lead them back.</source>
        <translation>ساتھی کی پہلی چال {suit} کی تھی، اس لیے وہی سوٹ واپس چلیں۔</translation>
    </message>
    <message>
        <source>Partner called and led trumps, so lead them back to draw the rest.</source>
        <translation>ساتھی نے رنگ بولا اور وہی چلا، اس لیے باقی نکالنے کو رنگ واپس چلیں۔</translation>
    </message>
    <message>
        <source>Partner’s high discard asked for {suit}.</source>
        <translation>ساتھی نے بڑا پتّا پھینک کر {suit} کی چال مانگی تھی۔</translation>
    </message>
    <message>
        <source>Partner wins this trick {chance} of the time, against {instead} after the {other}.</source>
        <translation>یہ سر ساتھی کو ملنے کا امکان {chance} ہے، اور دوسرے پتّے ({other}) سے {instead}۔</translation>
    </message>
    <message>
        <source>Take this winner while it lasts: it wins {chance} of the time now, and {instead} if the {other} goes first.</source>
        <translation>یہ بڑا پتّا وقت پر چلیں: اب جیت کا امکان {chance} ہے، اور پہلے {other} چلیں تو {instead}۔</translation>
    </message>
    <message>
        <source>This draws out higher cards and sets up your {card}. The {other} does less for it.</source>
        <translation>اس سے بڑے پتّے نکلیں گے اور آپ کا پتّا ({card}) بن جائے گا۔ دوسرے پتّے ({other}) سے اتنا نہیں ہوتا۔</translation>
    </message>
    <message>
        <source>Let others lead {suit}: your {card} wins less often if you lead the {other}.</source>
        <translation>{suit} کی چال دوسروں کو چلنے دیں: {other} چلیں تو آپ کا پتّا ({card}) کم جیتے گا۔</translation>
    </message>
    <message>
        <source>Neither beats the {card}, so keep the {other}, which is worth more.</source>
        <translation>دونوں میں سے کوئی اس پتّے ({card}) کو نہیں ہراتا، اس لیے بہتر پتّا بچا رکھیں: {other}۔</translation>
    </message>
    <message>
        <source>You play last and this is enough to win, so keep the {other}.</source>
        <translation>آپ کی باری آخری ہے اور جیتنے کو یہی کافی ہے، اس لیے {other} رکھیں۔</translation>
    </message>
    <message>
        <source>Partner is winning the trick so far, so spend nothing on it.</source>
        <translation>اب تک سر ساتھی کی ہے، اس لیے اس پر کچھ خرچ نہ کریں۔</translation>
    </message>
    <message>
        <source>With this your team wins the trick {chance} of the time, and with the {other} {instead}.</source>
        <translation>اس سے سر جیتنے کا امکان {chance} ہے، اور دوسرے پتّے ({other}) سے {instead}۔</translation>
    </message>
    <message>
        <source>This wins the trick, and with it the lead. The {other} does not.</source>
        <translation>اس سے سر بھی ملتی ہے اور اگلی چال بھی۔ دوسرے پتّے ({other}) سے نہیں۔</translation>
    </message>
    <message>
        <source>Your ten wins this trick by itself, and may not get such a chance again.</source>
        <translation>آپ کا دہلا یہ سر خود جیت رہا ہے، اور شاید ایسا موقع پھر نہ ملے۔</translation>
    </message>
    <message>
        <source>Trump it. Your team then wins the trick {chance} of the time, and only {instead} if you throw the {other}.</source>
        <translation>کاٹیں۔ یوں سر جیتنے کا امکان {chance} ہے، اور {other} پھینکیں تو صرف {instead}۔</translation>
    </message>
    <message>
        <source>The {other} is too easily beaten. It wins the trick for your team {instead} of the time, and this {chance}.</source>
        <translation>دوسرا پتّا ({other}) آسانی سے مار کھا جاتا ہے۔ اُس سے سر کا امکان {instead} ہے، اور اِس سے {chance}۔</translation>
    </message>
    <message>
        <source>Partner’s card is not safe. Playing over it wins the trick {chance} of the time, against {instead}.</source>
        <translation>ساتھی کا پتّا محفوظ نہیں۔ اس سے بڑا چلیں تو سر کا امکان {chance} ہے، ورنہ {instead}۔</translation>
    </message>
    <message>
        <source>Let this one go. Kept back, the {other} wins a later trick {chance} of the time.</source>
        <translation>یہ سر جانے دیں۔ {other} بچا کر رکھیں تو اس سے بعد میں جیتنے کا امکان {chance} ہے۔</translation>
    </message>
    <message>
        <source>This is usually enough to win the trick, and leaves you the {other} to win another.</source>
        <translation>سر جیتنے کو عموماً یہی کافی ہے، اور دوسرے پتّے ({other}) سے ایک اور سر بن سکتی ہے۔</translation>
    </message>
    <message>
        <source>Try the lower card first. Kept back, the {other} still wins a later trick {chance} of the time.</source>
        <translation>پہلے چھوٹا پتّا آزمائیں۔ {other} بچا کر رکھیں تو بھی اس سے بعد میں جیتنے کا امکان {chance} ہے۔</translation>
    </message>
    <message>
        <source>This trick is not worth a trump. Keep the {other} for when more is at stake.</source>
        <translation>یہ سر رنگ خرچ کرنے کے لائق نہیں۔ {other} کسی بڑے موقع کے لیے رکھیں۔</translation>
    </message>
    <message>
        <source>There is no ten in this trick yet, so keep the {other} to catch a ten.</source>
        <translation>اس سر میں ابھی کوئی دہلا نہیں، اس لیے {other} دہلا پکڑنے کے لیے رکھیں۔</translation>
    </message>
    <message>
        <source>Partner has yet to play, and wins this trick {chance} of the time. Keep the {other}.</source>
        <translation>ساتھی کی باری باقی ہے، اور یہ سر اسے ملنے کا امکان {chance} ہے۔ {other} رکھیں۔</translation>
    </message>
    <message>
        <source>Get this high card out of the way, so that partner can keep winning in {suit}.</source>
        <translation>یہ بڑا پتّا راستے سے ہٹا دیں، تاکہ {suit} میں ساتھی کی جیت جاری رہے۔</translation>
    </message>
    <message>
        <source>Keep the {other}: it wins a trick {chance} of the time later, and {instead} now.</source>
        <translation>{other} رکھیں: اس سے بعد میں سر جیتنے کا امکان {chance} ہے، اور اب {instead}۔</translation>
    </message>
    <message>
        <source>Throwing {suit} leaves you able to trump them sooner.</source>
        <translation>{suit} کا پتّا پھینکنے سے آپ یہ سوٹ جلدی کاٹ سکیں گے۔</translation>
    </message>
    <message>
        <source>Keep the {other} as a guard, or your {card} may fall under a higher card.</source>
        <translation>{other} حفاظت کے لیے رکھیں، ورنہ آپ کا پتّا ({card}) کسی بڑے کے نیچے گر سکتا ہے۔</translation>
    </message>
    <message>
        <source>Keep your {suit}: they go on to win more tricks than this card would.</source>
        <translation>{suit} کے پتّے رکھیں: وہ آگے چل کر اس پتّے سے زیادہ سریں جیتیں گے۔</translation>
    </message>
    <message>
        <source>This high discard costs little, and asks partner to lead {suit}.</source>
        <translation>یہ بڑا پتّا پھینکنے میں نقصان کم ہے، اور یہ ساتھی سے {suit} کی چال مانگتا ہے۔</translation>
    </message>
    <message>
        <source>Partner is likely to win this trick, so it is a good home for your ten.</source>
        <translation>یہ سر غالباً ساتھی کی ہے، اس لیے آپ کے دہلے کے لیے اچھی جگہ ہے۔</translation>
    </message>
    <message>
        <source>Played now, the {other} would too often go to the opponents.</source>
        <translation>ابھی {other} چلیں تو زیادہ خطرہ ہے کہ اسے مخالف لے جائیں۔</translation>
    </message>
    <message>
        <source>There is a ten in this trick. With this your team wins it {chance} of the time, and with the {other} {instead}.</source>
        <translation>اس سر میں دہلا ہے۔ اس سے جیتنے کا امکان {chance} ہے، اور دوسرے پتّے ({other}) سے {instead}۔</translation>
    </message>
    <message>
        <source>This trick can win you the deal. It does so {chance} of the time with this card, and {instead} with the {other}.</source>
        <translation>یہ سر آپ کو بازی جتا سکتی ہے۔ اس پتّے سے اس کا امکان {chance} ہے، اور دوسرے پتّے ({other}) سے {instead}۔</translation>
    </message>
    <message>
        <source>The opponents can win the deal with this trick. This stops them {chance} of the time, and the {other} {instead}.</source>
        <translation>مخالف اس سر سے بازی جیت سکتے ہیں۔ اس پتّے سے انہیں روکنے کا امکان {chance} ہے، اور دوسرے پتّے ({other}) سے {instead}۔</translation>
    </message>
    <message>
        <source>It leaves your team more chances to trump than the {other} does.</source>
        <translation>اس سے آپ کی ٹیم کو دوسرے پتّے ({other}) کی نسبت کاٹنے کے زیادہ موقعے ملتے ہیں۔</translation>
    </message>
    <message>
        <source>It leaves the opponents fewer chances to trump than the {other} does.</source>
        <translation>اس سے مخالفوں کو دوسرے پتّے ({other}) کی نسبت کاٹنے کے کم موقعے ملتے ہیں۔</translation>
    </message>
    <message>
        <source>Your team then wins more tricks in {suit} than it does after the {other}.</source>
        <translation>پھر آپ کی ٹیم {suit} میں دوسرے پتّے ({other}) کی نسبت زیادہ سریں جیتتی ہے۔</translation>
    </message>
    <message>
        <source>Your {card} then wins a trick {chance} of the time, and after the {other} only {instead}.</source>
        <translation>پھر آپ کے پتّے ({card}) کے سر جیتنے کا امکان {chance} ہے، اور دوسرے پتّے ({other}) کے بعد صرف {instead}۔</translation>
    </message>
    <message>
        <source>The last trick takes whatever is in the pile. This leaves your team the cards to win it {chance} of the time, and the {other} {instead}.</source>
        <translation>آخری سر ساری ڈھیری لے جاتی ہے۔ اس پتّے کے بعد وہ آپ کی ٹیم کو ملنے کا امکان {chance} ہے، اور دوسرے پتّے ({other}) کے بعد {instead}۔</translation>
    </message>
    <message>
        <source>There is no other choice.</source>
        <translation>اور کوئی چارہ نہیں۔</translation>
    </message>
    <message>
        <source>All the cards that you can play do just the same.</source>
        <translation>جو پتّے آپ چل سکتے ہیں، سب برابر ہیں۔</translation>
    </message>
    <message>
        <source>The best choices are level here, and this is the natural one.</source>
        <translation>یہاں بہترین چالیں برابر ہیں، اور یہ سیدھی چال ہے۔</translation>
    </message>
    <message>
        <source>This makes the court {chance} of the time, against {instead}.</source>
        <translation>اس سے کوٹ کرنے کا امکان {chance} ہے، ورنہ {instead}۔</translation>
    </message>
    <message>
        <source>This saves the court {chance} of the time, against {instead}.</source>
        <translation>اس سے کوٹ بچانے کا امکان {chance} ہے، ورنہ {instead}۔</translation>
    </message>
    <message>
        <source>At this score, all thirteen tricks bring the match no nearer.</source>
        <translation>اس اسکور پر تیرہ سریں میچ کو ذرا بھی قریب نہیں لاتیں۔</translation>
    </message>
    <message>
        <source>The court is yours whatever happens, so it costs nothing to try.</source>
        <translation>کوٹ ہر حال میں آپ کا ہے، اس لیے کوشش میں کچھ نہیں جاتا۔</translation>
    </message>
    <message>
        <source>Your team wins every trick {chance} of the time. At this score, {instead} is enough.</source>
        <translation>آپ کی ٹیم کے ہر سر جیتنے کا امکان {chance} ہے۔ اس اسکور پر {instead} کافی ہے۔</translation>
    </message>
    <message>
        <source>Your team wins every trick {chance} of the time. At this score, it would take {instead}.</source>
        <translation>آپ کی ٹیم کے ہر سر جیتنے کا امکان {chance} ہے۔ اس اسکور پر {instead} چاہیے۔</translation>
    </message>
    <message>
        <source>A revoke always comes to light, and costs the deal and a court.</source>
        <translation>سوٹ ہوتے ہوئے نہ چلنا ہمیشہ پکڑا جاتا ہے، اور اس کی سزا بازی اور کوٹ ہے۔</translation>
    </message>
    <message>
        <source>This did best over the ways that the unseen cards may lie.</source>
        <translation>اَن دیکھے پتّے جیسے بھی بٹے ہوں، اوسطاً یہی چال بہترین رہی۔</translation>
    </message>
    <message>
        <source>There is little between this and the {other}, so play the natural card.</source>
        <translation>اس میں اور دوسرے پتّے ({other}) میں خاص فرق نہیں، اس لیے سیدھی چال چلیں۔</translation>
    </message>
    <message>
        <source>At this score, go for the court.</source>
        <translation>اس اسکور پر کوٹ کی کوشش کریں۔</translation>
    </message>
    <message>
        <source>At this score, saving the court comes first.</source>
        <translation>اس اسکور پر کوٹ بچانا سب سے اہم ہے۔</translation>
    </message>
    <message>
        <source>An ace led now would be low, so keep it a trick.</source>
        <translation>ابھی یکہ چلا تو چھوٹا گنا جائے گا، اسے ایک سر روک لیں۔</translation>
    </message>
    <message>
        <source>best</source>
        <translation>بہترین</translation>
    </message>
    <message>
        <source>as good</source>
        <translation>اتنی ہی اچھی</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>کمزور</translation>
    </message>
    <message>
        <source>a mistake</source>
        <translation>غلطی</translation>
    </message>
    <message>
        <source>Overall, this wins the deal {chance} of the time, against {instead}.</source>
        <translation>اس سے آپ کی ٹیم کے بازی جیتنے کا امکان {chance} ہے، ورنہ {instead}۔</translation>
    </message>
    <message>
        <source>Overall, this wins all thirteen {chance} of the time, against {instead}.</source>
        <translation>اس سے آپ کی ٹیم کے تیرہ کی تیرہ سریں جیتنے کا امکان {chance} ہے، ورنہ {instead}۔</translation>
    </message>
    <message>
        <source>That keeps the opponents from all thirteen {chance} of the time, against {instead}.</source>
        <translation>اس سے مخالفوں کو ساری سریں جیتنے سے روکنے کا امکان {chance} ہے، ورنہ {instead}۔</translation>
    </message>
    <message>
        <source>It is better than the {other}.</source>
        <translation>یہ دوسرے پتّے ({other}) سے بہتر ہے۔</translation>
    </message>
    <message>
        <source>Play the {card}</source>
        <translation>{card} چلیں</translation>
    </message>
    <message>
        <source>Call {suit}</source>
        <translation>{suit} بولیں</translation>
    </message>
    <message>
        <source>Hide the {card}</source>
        <translation>{card} چھپائیں</translation>
    </message>
    <message>
        <source>Take a redeal</source>
        <translation>دوبارہ بٹوائیں</translation>
    </message>
    <message>
        <source>You shuffle</source>
        <translation>آپ نے پتّے پھینٹے</translation>
    </message>
    <message>
        <source>{name} shuffles</source>
        <translation>{name} نے پتّے پھینٹے</translation>
    </message>
    <message>
        <source>You cut</source>
        <translation>آپ نے گڈی کاٹی</translation>
    </message>
    <message>
        <source>{name} cuts</source>
        <translation>{name} نے گڈی کاٹی</translation>
    </message>
    <message>
        <source>You deal</source>
        <translation>آپ کی بانٹ</translation>
    </message>
    <message>
        <source>{name} deals</source>
        <translation>{name} کی بانٹ</translation>
    </message>
    <message>
        <source>You call {suit}</source>
        <translation>آپ نے رنگ بولا: {suit}</translation>
    </message>
    <message>
        <source>{name} calls {suit}</source>
        <translation>{name} نے رنگ بولا: {suit}</translation>
    </message>
    <message>
        <source>The first ace makes the caller</source>
        <translation>جسے پہلا یکہ ملے، وہی رنگ بولنے والا</translation>
    </message>
    <message>
        <source>You have the first ace, and are the caller</source>
        <translation>پہلا یکہ آپ کا، رنگ بولنے والے آپ ہیں</translation>
    </message>
    <message>
        <source>{name} has the first ace, and is the caller</source>
        <translation>پہلا یکہ {name} کا، وہی رنگ بولنے والے</translation>
    </message>
    <message>
        <source>You play on for all thirteen</source>
        <translation>آپ نے تیرہ سروں کے لیے کھیل جاری رکھا</translation>
    </message>
    <message>
        <source>{name} plays on for all thirteen</source>
        <translation>{name} نے تیرہ سروں کے لیے کھیل جاری رکھا</translation>
    </message>
    <message>
        <source>You stop and take the court</source>
        <translation>آپ نے رک کر کوٹ لے لیا</translation>
    </message>
    <message>
        <source>{name} stops and takes the court</source>
        <translation>{name} نے رک کر کوٹ لے لیا</translation>
    </message>
    <message>
        <source>You lay the rung face down</source>
        <translation>آپ نے رنگ بند رکھ دیا</translation>
    </message>
    <message>
        <source>{name} lays the rung face down</source>
        <translation>{name} نے رنگ بند رکھ دیا</translation>
    </message>
    <message>
        <source>You call blind, and your seventh card makes it {suit}</source>
        <translation>آپ نے اندھا رنگ بولا، ساتویں پتّے سے بنا: {suit}</translation>
    </message>
    <message>
        <source>{name} calls blind, and the seventh card makes it {suit}</source>
        <translation>{name} نے اندھا رنگ بولا، ساتویں پتّے سے بنا: {suit}</translation>
    </message>
    <message>
        <source>You have the rung revealed: it is {suit}!</source>
        <translation>آپ نے رنگ کھلوایا: {suit} ہے!</translation>
    </message>
    <message>
        <source>{name} has the rung revealed: it is {suit}!</source>
        <translation>{name} نے رنگ کھلوایا: {suit} ہے!</translation>
    </message>
    <message>
        <source>You show your five cards and take a redeal</source>
        <translation>آپ نے پانچوں پتّے دکھا کر دوبارہ بٹوائے</translation>
    </message>
    <message>
        <source>{name} shows five poor cards and takes a redeal</source>
        <translation>{name} نے پانچ ہلکے پتّے دکھا کر دوبارہ بٹوائے</translation>
    </message>
    <message>
        <source>You show a hand with no picture and take a redeal</source>
        <translation>آپ نے بغیر تصویر کے پتّے دکھا کر دوبارہ بٹوائے</translation>
    </message>
    <message>
        <source>{name} shows a hand with no picture and takes a redeal</source>
        <translation>{name} نے بغیر تصویر کے پتّے دکھا کر دوبارہ بٹوائے</translation>
    </message>
    <message>
        <source>A second ace running is low: it ranks below the two</source>
        <translation>یکے پر یکہ چھوٹا ہوتا ہے: دُکّی سے بھی چھوٹا</translation>
    </message>
    <message>
        <source>Your {card} sets the rung!</source>
        <translation>آپ کے پتّے سے رنگ بن گیا: {card}!</translation>
    </message>
    <message>
        <source>{name} sets the rung with the {card}!</source>
        <translation>{name} کے پتّے سے رنگ بن گیا: {card}!</translation>
    </message>
    <message>
        <source>You win the trick</source>
        <translation>سر آپ کی ہوئی</translation>
    </message>
    <message>
        <source>{name} wins the trick</source>
        <translation>سر {name} کی ہوئی</translation>
    </message>
    <message>
        <source>You pick up {count} tricks</source>
        <translation>آپ نے {count} سریں اٹھائیں</translation>
    </message>
    <message>
        <source>{name} picks up {count} tricks</source>
        <translation>{name} نے {count} سریں اٹھائیں</translation>
    </message>
    <message>
        <source>No pick-up before trick {number}</source>
        <translation>سر نمبر {number} سے پہلے ڈھیری نہیں اٹھتی</translation>
    </message>
    <message>
        <source>No pick-up on the twelfth trick</source>
        <translation>بارہویں سر پر ڈھیری نہیں اٹھتی</translation>
    </message>
    <message>
        <source>No pick-up with two aces</source>
        <translation>دو یکوں سے ڈھیری نہیں اٹھتی</translation>
    </message>
    <message>
        <source>No pick-up until both wins come after the rung is known</source>
        <translation>ڈھیری تب اٹھے گی جب دونوں سریں رنگ کھلنے کے بعد جیتی ہوں</translation>
    </message>
    <message>
        <source>You held {suit} in trick {number}, and did not follow suit.</source>
        <translation>سر نمبر {number} میں آپ کے پاس {suit} کا پتّا تھا، مگر دیا نہیں۔</translation>
    </message>
    <message>
        <source>{name} held {suit} in trick {number}, and did not follow suit.</source>
        <translation>سر نمبر {number} میں {name} کے پاس {suit} کا پتّا تھا، مگر دیا نہیں۔</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>دائیں والے</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>ساتھی</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>بائیں والے</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>رک جائیں</translation>
    </message>
    <message>
        <source>Saras</source>
        <translation>سَرَس</translation>
    </message>
    <message>
        <source>No trumps: aces are high</source>
        <translation>رنگ نہیں: یکہ سب سے بڑا</translation>
    </message>
    <message>
        <source>Naras</source>
        <translation>نَرَس</translation>
    </message>
    <message>
        <source>No trumps: twos are high, aces low</source>
        <translation>رنگ نہیں: دُکّی بڑی، یکہ چھوٹا</translation>
    </message>
    <message>
        <source>Tak-naras</source>
        <translation>تک نَرَس</translation>
    </message>
    <message>
        <source>No trumps: ace, then 2, 3, down to king</source>
        <translation>رنگ نہیں: یکہ، پھر 2، 3، بادشاہ تک</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>حکم</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>حکم</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>پان</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>پان</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>اینٹ</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>اینٹ</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>چڑیا</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>چڑیا</translation>
    </message>
    <message>
        <source>ace of {suit}</source>
        <translation>{suit} کا یکہ</translation>
    </message>
    <message>
        <source>king of {suit}</source>
        <translation>{suit} کا بادشاہ</translation>
    </message>
    <message>
        <source>queen of {suit}</source>
        <translation>{suit} کی بیگم</translation>
    </message>
    <message>
        <source>jack of {suit}</source>
        <translation>{suit} کا غلام</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>اناڑی</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>شوقیہ</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>ماہر</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit} کا {rank}</translation>
    </message>
    <message>
        <source>{level} bot</source>
        <translation>{level} روبوٹ</translation>
    </message>
    <message>
        <source>{ours} – {theirs}</source>
        <translation>{ours} – {theirs}</translation>
    </message>
    <message>
        <source>Bavney!</source>
        <translation>باونی!</translation>
    </message>
    <message>
        <source>Their bavney</source>
        <translation>ان کی باونی</translation>
    </message>
    <message>
        <source>Sweep!</source>
        <translation>صفایا!</translation>
    </message>
    <message>
        <source>Their sweep</source>
        <translation>ان کا صفایا</translation>
    </message>
    <message>
        <source>Goon court!</source>
        <translation>گون کوٹ!</translation>
    </message>
    <message>
        <source>Their goon court</source>
        <translation>ان کا گون کوٹ</translation>
    </message>
    <message>
        <source>We win all thirteen</source>
        <translation>ساری سریں ہماری</translation>
    </message>
    <message>
        <source>We make a court</source>
        <translation>کوٹ ہمارا ہوا</translation>
    </message>
    <message>
        <source>We win the deal</source>
        <translation>بازی ہماری ہوئی</translation>
    </message>
    <message>
        <source>They win the deal</source>
        <translation>بازی ان کی ہوئی</translation>
    </message>
    <message>
        <source>They make a court</source>
        <translation>کوٹ ان کا ہوا</translation>
    </message>
    <message>
        <source>They win all thirteen</source>
        <translation>ساری سریں ان کی</translation>
    </message>
    <message>
        <source>The pile in the middle goes to nobody.</source>
        <translation>بیچ کی ڈھیری کسی کی نہیں۔</translation>
    </message>
    <message>
        <source>A streak of {count} is a court.</source>
        <translation>لگاتار {count} بازیاں جیتنا کوٹ ہے۔</translation>
    </message>
    <message>
        <source>A bavney counts {count}.</source>
        <translation>باونی {count} گنی جاتی ہے۔</translation>
    </message>
    <message>
        <source>A court for the dealer&apos;s team counts {count}.</source>
        <translation>ڈیلر کی ٹیم کا کوٹ {count} کے برابر ہے۔</translation>
    </message>
    <message>
        <source>That is 1 point.</source>
        <translation>یہ ہوا 1 پوائنٹ۔</translation>
    </message>
    <message>
        <source>That is {count} points.</source>
        <translation>یہ ہوئے {count} پوائنٹ۔</translation>
    </message>
    <message>
        <source>You deal next.</source>
        <translation>اگلی بانٹ آپ کی۔</translation>
    </message>
    <message>
        <source>{name} deals next.</source>
        <translation>اگلی بانٹ {name} کی۔</translation>
    </message>
    <message>
        <source>The match is drawn</source>
        <translation>میچ برابر رہا</translation>
    </message>
    <message>
        <source>We win the match!</source>
        <translation>ہم میچ جیت گئے!</translation>
    </message>
    <message>
        <source>They win the match</source>
        <translation>وہ میچ جیت گئے</translation>
    </message>
    <message>
        <source>Points decide it, {most} to {least}.</source>
        <translation>فیصلہ پوائنٹس پر ہوا، {least} کے مقابلے میں {most}۔</translation>
    </message>
    <message>
        <source>Courts decide it, {most} to {least}.</source>
        <translation>فیصلہ کوٹ پر ہوا، {least} کے مقابلے میں {most}۔</translation>
    </message>
    <message>
        <source>With courts level, deals decide it, {most} to {least}.</source>
        <translation>کوٹ برابر رہے تو فیصلہ بازیوں پر ہوا، {least} کے مقابلے میں {most}۔</translation>
    </message>
    <message>
        <source>Our bavney</source>
        <translation>ہماری باونی</translation>
    </message>
    <message>
        <source>Our sweep</source>
        <translation>ہمارا صفایا</translation>
    </message>
    <message>
        <source>Our court, by revoke</source>
        <translation>ہمارا کوٹ، سوٹ کی چوری پر</translation>
    </message>
    <message>
        <source>Their court, by revoke</source>
        <translation>ان کا کوٹ، سوٹ کی چوری پر</translation>
    </message>
    <message>
        <source>Our court, by streak</source>
        <translation>ہمارا کوٹ، لگاتار جیت پر</translation>
    </message>
    <message>
        <source>Their court, by streak</source>
        <translation>ان کا کوٹ، لگاتار جیت پر</translation>
    </message>
    <message>
        <source>Our goon court</source>
        <translation>ہمارا گون کوٹ</translation>
    </message>
    <message>
        <source>We won</source>
        <translation>ہم جیتے</translation>
    </message>
    <message>
        <source>They won</source>
        <translation>وہ جیتے</translation>
    </message>
    <message>
        <source>They conceded.</source>
        <translation>انہوں نے ہار مان لی۔</translation>
    </message>
    <message>
        <source>We conceded.</source>
        <translation>ہم نے ہار مان لی۔</translation>
    </message>
    <message>
        <source>We won the first seven tricks.</source>
        <translation>پہلی سات سریں ہم نے جیتیں۔</translation>
    </message>
    <message>
        <source>They won the first seven tricks.</source>
        <translation>پہلی سات سریں انہوں نے جیتیں۔</translation>
    </message>
    <message>
        <source>We took all thirteen tricks.</source>
        <translation>پوری تیرہ سریں ہم نے اٹھائیں۔</translation>
    </message>
    <message>
        <source>They took all thirteen tricks.</source>
        <translation>پوری تیرہ سریں انہوں نے اٹھائیں۔</translation>
    </message>
    <message>
        <source>We caught all four tens.</source>
        <translation>چاروں دہلے ہم نے پکڑے۔</translation>
    </message>
    <message>
        <source>They caught all four tens.</source>
        <translation>چاروں دہلے انہوں نے پکڑے۔</translation>
    </message>
    <message>
        <source>They played on, and we took a trick.</source>
        <translation>انہوں نے کھیل جاری رکھا، اور ایک سر ہم نے لے لی۔</translation>
    </message>
    <message>
        <source>We played on, and they took a trick.</source>
        <translation>ہم نے کھیل جاری رکھا، اور ایک سر انہوں نے لے لی۔</translation>
    </message>
    <message>
        <source>We took {we} tricks to their {they}.</source>
        <translation>ہم نے {we} سریں بنائیں، انہوں نے {they}۔</translation>
    </message>
    <message>
        <source>They took {they} tricks to our {we}.</source>
        <translation>انہوں نے {they} سریں بنائیں، ہم نے {we}۔</translation>
    </message>
    <message>
        <source>Two tens are enough for the team with seven tricks.</source>
        <translation>سات سروں والی ٹیم کے لیے دو دہلے کافی ہیں۔</translation>
    </message>
    <message>
        <source>Two tens are enough for the caller&apos;s team.</source>
        <translation>رنگ بولنے والے کی ٹیم کے لیے دو دہلے کافی ہیں۔</translation>
    </message>
    <message>
        <source>We caught {we} tens to their {they}.</source>
        <translation>ہم نے {we} دہلے پکڑے، انہوں نے {they}۔</translation>
    </message>
    <message>
        <source>They caught {they} tens to our {we}.</source>
        <translation>انہوں نے {they} دہلے پکڑے، ہم نے {we}۔</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>سر نمبر {number}</translation>
    </message>
    <message>
        <source>On what you knew, nothing was clearly better.</source>
        <translation>جتنا آپ کو معلوم تھا، اس میں کوئی چال صاف طور پر بہتر نہ تھی۔</translation>
    </message>
    <message>
        <source>You sit where {name} sat, and see no more.</source>
        <translation>آپ {name} کی جگہ پر ہیں، اور آپ کو بھی بس اتنا ہی نظر آ رہا ہے۔</translation>
    </message>
    <message>
        <source>The analysis was stopped.</source>
        <translation>جائزہ روک دیا گیا۔</translation>
    </message>
    <message>
        <source>Better: {instruction}.</source>
        <translation>بہتر چال: {instruction}۔</translation>
    </message>
    <message>
        <source>No choice cost you much.</source>
        <translation>کوئی چال زیادہ مہنگی نہیں پڑی۔</translation>
    </message>
    <message>
        <source>Accuracy {share}.</source>
        <translation>درستی {share}۔</translation>
    </message>
    <message>
        <source>By the old measure it was {share}.</source>
        <translation>پرانے پیمانے سے یہ {share} تھی۔</translation>
    </message>
    <message>
        <source>A little better: {instruction}.</source>
        <translation>ذرا بہتر چال: {instruction}۔</translation>
    </message>
    <message>
        <source>{ending} ({taken}).</source>
        <translation>{ending} ({taken})۔</translation>
    </message>
    <message>
        <source>No one trick turned it.</source>
        <translation>بازی کسی ایک سر سے نہیں پلٹی۔</translation>
    </message>
    <message>
        <source>It turned at trick {number}, when we picked up {count} tricks.</source>
        <translation>بازی سر نمبر {number} پر پلٹی، جب ہم نے {count} سریں اٹھائیں۔</translation>
    </message>
    <message>
        <source>It turned at trick {number}, when they picked up {count} tricks.</source>
        <translation>بازی سر نمبر {number} پر پلٹی، جب انہوں نے {count} سریں اٹھائیں۔</translation>
    </message>
    <message>
        <source>It turned at trick {number}, which we trumped with the {card}.</source>
        <translation>بازی سر نمبر {number} پر پلٹی، جو ہم نے کاٹی ({card})۔</translation>
    </message>
    <message>
        <source>It turned at trick {number}, which they trumped with the {card}.</source>
        <translation>بازی سر نمبر {number} پر پلٹی، جو انہوں نے کاٹی ({card})۔</translation>
    </message>
    <message>
        <source>It turned at trick {number}, which we won with the {card}.</source>
        <translation>بازی سر نمبر {number} پر پلٹی، جو ہم نے جیتی ({card})۔</translation>
    </message>
    <message>
        <source>It turned at trick {number}, which they won with the {card}.</source>
        <translation>بازی سر نمبر {number} پر پلٹی، جو انہوں نے جیتی ({card})۔</translation>
    </message>
    <message>
        <source>Your costliest choice was the call.</source>
        <translation>آپ کی سب سے مہنگی چال شروع کی بولی تھی۔</translation>
    </message>
    <message>
        <source>Your costliest choice came at trick {number}.</source>
        <translation>آپ کی سب سے مہنگی چال سر نمبر {number} پر تھی۔</translation>
    </message>
    <message>
        <source>You play the {thing}.</source>
        <translation>آپ کی چال: {thing}۔</translation>
    </message>
    <message>
        <source>{name} plays the {thing}.</source>
        <translation>{name} کی چال: {thing}۔</translation>
    </message>
    <message>
        <source>You hide the {thing}.</source>
        <translation>آپ نے پتّا چھپایا: {thing}۔</translation>
    </message>
    <message>
        <source>{name} hides the {thing}.</source>
        <translation>{name} نے پتّا چھپایا: {thing}۔</translation>
    </message>
    <message>
        <source>You call {thing}.</source>
        <translation>آپ کی بولی: {thing}۔</translation>
    </message>
    <message>
        <source>{name} calls {thing}.</source>
        <translation>{name} کی بولی: {thing}۔</translation>
    </message>
    <message>
        <source>You stop.</source>
        <translation>آپ نے کھیل روک دیا۔</translation>
    </message>
    <message>
        <source>{name} stops.</source>
        <translation>{name} نے کھیل روک دیا۔</translation>
    </message>
    <message>
        <source>You play on.</source>
        <translation>آپ نے کھیل جاری رکھا۔</translation>
    </message>
    <message>
        <source>{name} plays on.</source>
        <translation>{name} نے کھیل جاری رکھا۔</translation>
    </message>
    <message>
        <source>You have the rung revealed.</source>
        <translation>آپ نے رنگ کھلوایا۔</translation>
    </message>
    <message>
        <source>{name} has the rung revealed.</source>
        <translation>{name} نے رنگ کھلوایا۔</translation>
    </message>
    <message>
        <source>You call blind.</source>
        <translation>آپ نے اندھا رنگ بولا۔</translation>
    </message>
    <message>
        <source>{name} calls blind.</source>
        <translation>{name} نے اندھا رنگ بولا۔</translation>
    </message>
    <message>
        <source>You take a redeal.</source>
        <translation>آپ نے پتّے دوبارہ بٹوائے۔</translation>
    </message>
    <message>
        <source>{name} takes a redeal.</source>
        <translation>{name} نے پتّے دوبارہ بٹوائے۔</translation>
    </message>
    <message>
        <source>You did not follow suit. Left to stand, it costs a court.</source>
        <translation>آپ نے چلا ہوا سوٹ نہیں دیا۔ پتّا نہ بدلا تو کوٹ ہو جائے گا۔</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>ذرا ٹھہریں…</translation>
    </message>
    <message>
        <source>Playing out the deal</source>
        <translation>باقی بازی کھیلی جا رہی ہے</translation>
    </message>
    <message>
        <source>{name} is deciding whether to play on</source>
        <translation>{name} کو فیصلہ کرنا ہے: رکنا یا کھیلنا</translation>
    </message>
    <message>
        <source>{name} is choosing the rung</source>
        <translation>{name} کی باری ہے رنگ چننے کی</translation>
    </message>
    <message>
        <source>{name} to play</source>
        <translation>{name} کی باری</translation>
    </message>
    <message>
        <source>Choose a card to lay face down: its suit is the rung</source>
        <translation>الٹا رکھنے کو ایک پتّا چنیں: اسی کا سوٹ رنگ ہوگا</translation>
    </message>
    <message>
        <source>The last trick: turn up your rung</source>
        <translation>آخری سر ہے: اپنا رنگ کھولیں</translation>
    </message>
    <message>
        <source>You have no {suit}, so the rung must be revealed</source>
        <translation>آپ کے پاس {suit} نہیں، اس لیے رنگ کھلوانا ہوگا</translation>
    </message>
    <message>
        <source>No picture card: lead, or take a redeal</source>
        <translation>کوئی تصویر نہیں: چال چلیں، یا دوبارہ بٹوائیں</translation>
    </message>
    <message>
        <source>You asked for the rung, so you must play {suit}</source>
        <translation>رنگ آپ نے کھلوایا ہے، اب {suit} کا پتّا چلنا ہوگا</translation>
    </message>
    <message>
        <source>You hold no trump, so play any card</source>
        <translation>آپ کے پاس رنگ نہیں، کوئی بھی پتّا چلیں</translation>
    </message>
    <message>
        <source>Your lead</source>
        <translation>پہلی چال آپ کی</translation>
    </message>
    <message>
        <source>Your turn: follow {suit}</source>
        <translation>آپ کی باری: {suit} کا پتّا دیں</translation>
    </message>
    <message>
        <source>No {suit}: discard, or reveal and trump</source>
        <translation>{suit} نہیں: کچھ پھینکیں، یا رنگ کھلوا کر کاٹیں</translation>
    </message>
    <message>
        <source>You have no {suit}: the suit you play becomes the rung</source>
        <translation>آپ کے پاس {suit} نہیں: جو سوٹ چلیں وہی رنگ ہوگا</translation>
    </message>
    <message>
        <source>You have no {suit}: play any card</source>
        <translation>آپ کے پاس {suit} نہیں: کوئی بھی پتّا چلیں</translation>
    </message>
    <message>
        <source>You still hold {suit}, so you must follow suit</source>
        <translation>آپ کے پاس ابھی {suit} کا پتّا ہے، وہی دینا ہوگا</translation>
    </message>
    <message>
        <source>No rung yet</source>
        <translation>ابھی رنگ نہیں بنا</translation>
    </message>
    <message>
        <source>The first card off suit sets it</source>
        <translation>پہلی کاٹ سے بنے گا</translation>
    </message>
    <message>
        <source>You laid it face down</source>
        <translation>آپ نے بند رکھا ہے</translation>
    </message>
    <message>
        <source>{name} laid it face down</source>
        <translation>{name} نے بند رکھا ہے</translation>
    </message>
    <message>
        <source>Hidden rung</source>
        <translation>بند رنگ</translation>
    </message>
    <message>
        <source>You are the caller</source>
        <translation>رنگ بولنے والے: آپ</translation>
    </message>
    <message>
        <source>{name} is the caller</source>
        <translation>رنگ بولنے والے: {name}</translation>
    </message>
    <message>
        <source>Rung, set by you</source>
        <translation>رنگ، آپ نے بنایا</translation>
    </message>
    <message>
        <source>Rung, set by {name}</source>
        <translation>رنگ، {name} نے بنایا</translation>
    </message>
    <message>
        <source>Rung, hidden by you</source>
        <translation>رنگ، آپ نے چھپایا</translation>
    </message>
    <message>
        <source>Rung, hidden by {name}</source>
        <translation>رنگ، {name} نے چھپایا</translation>
    </message>
    <message>
        <source>Rung, called blind by you</source>
        <translation>اندھا رنگ، آپ نے بولا</translation>
    </message>
    <message>
        <source>Rung, called blind by {name}</source>
        <translation>اندھا رنگ، {name} نے بولا</translation>
    </message>
    <message>
        <source>Rung, called by you</source>
        <translation>رنگ، آپ نے بولا</translation>
    </message>
    <message>
        <source>Rung, called by {name}</source>
        <translation>رنگ، {name} نے بولا</translation>
    </message>
    <message>
        <source>The last trick takes it</source>
        <translation>جس کی آخری سر، اس کی ڈھیری</translation>
    </message>
    <message>
        <source>Win two in a row to take it, but not with two aces</source>
        <translation>لگاتار دو جیتیں اور اٹھا لیں، مگر دو یکوں سے نہیں</translation>
    </message>
    <message>
        <source>Win two in a row to take it</source>
        <translation>لگاتار دو جیتیں اور اٹھا لیں</translation>
    </message>
    <message>
        <source>You take it by winning this trick, but not with an ace</source>
        <translation>یہ سر جیتی تو ڈھیری آپ کی، مگر یکے سے نہیں</translation>
    </message>
    <message>
        <source>{name} takes it by winning this trick, but not with an ace</source>
        <translation>یہ سر جیتی تو ڈھیری {name} کی، مگر یکے سے نہیں</translation>
    </message>
    <message>
        <source>You take it by winning this trick</source>
        <translation>یہ سر جیتی تو ڈھیری آپ کی</translation>
    </message>
    <message>
        <source>{name} takes it by winning this trick</source>
        <translation>یہ سر جیتی تو ڈھیری {name} کی</translation>
    </message>
    <message>
        <source>The {card} made the rung.</source>
        <translation>رنگ اس پتّے سے بنا: {card}۔</translation>
    </message>
    <message>
        <source>A second ace running is low.</source>
        <translation>یکے پر یکہ چھوٹا ہوتا ہے۔</translation>
    </message>
    <message>
        <source>Trick {number} was a second win. {rule}.</source>
        <translation>سر نمبر {number} لگاتار دوسری جیت تھی۔ {rule}۔</translation>
    </message>
    <message>
        <source>{game} · {progress}</source>
        <translation>{game} · {progress}</translation>
    </message>
    <message>
        <source>Points {0} – {1}</source>
        <translation>پوائنٹ {0} – {1}</translation>
    </message>
    <message>
        <source>Deals {0} – {1}, courts {2} – {3}</source>
        <translation>بازیاں {0} – {1}، کوٹ {2} – {3}</translation>
    </message>
    <message>
        <source>first court wins</source>
        <translation>پہلے کوٹ پر جیت</translation>
    </message>
    <message>
        <source>first to {target} courts</source>
        <translation>{target} کوٹ پر جیت</translation>
    </message>
    <message>
        <source>first point wins</source>
        <translation>پہلے پوائنٹ پر جیت</translation>
    </message>
    <message>
        <source>first to {target} points</source>
        <translation>{target} پوائنٹ پر جیت</translation>
    </message>
    <message>
        <source>deal {number} of {target}</source>
        <translation>{target} میں سے بازی {number}</translation>
    </message>
    <message>
        <source>deciding deal</source>
        <translation>فیصلے کی بازی</translation>
    </message>
    <message>
        <source>{number} min left</source>
        <translation>{number} منٹ باقی</translation>
    </message>
    <message>
        <source>time is up</source>
        <translation>وقت ختم</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>جھلک</translation>
    </message>
    <message>
        <source>Text is this size</source>
        <translation>لکھائی اتنی بڑی ہوگی</translation>
    </message>
    <message>
        <source>Table and cards</source>
        <translation>میز اور پتّے</translation>
    </message>
    <message>
        <source>Emerald</source>
        <translation>زمردی</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>نیلا</translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation>عنابی</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>میز</translation>
    </message>
    <message>
        <source>The prizes: a cup, this table for any match, and the card back {back}.</source>
        <translation>انعام: ایک کپ، ہر میچ کے لیے یہ میز، اور پتّوں کی پشت ”{back}“۔</translation>
    </message>
    <message>
        <source>The prizes: a cup, this table for any match, and a stronger partner, {partner}.</source>
        <translation>انعام: ایک کپ، ہر میچ کے لیے یہ میز، اور ایک زیادہ مضبوط ساتھی، {partner}۔</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>قالین</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>کاشی کاری</translation>
    </message>
    <message>
        <source>Phulkari</source>
        <translation>پھلکاری</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>فیروزی</translation>
    </message>
    <message>
        <source>Truck art</source>
        <translation>ٹرک آرٹ</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>موتیا</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>تانبا</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>آدھی رات</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>پتّوں کی پشت</translation>
    </message>
    <message>
        <source>More can be won on the tour.</source>
        <translation>مزید دورے میں جیتے جا سکتے ہیں۔</translation>
    </message>
    <message>
        <source>F11 switches it too.</source>
        <translation>F11 سے بھی بدل جاتی ہے۔</translation>
    </message>
    <message>
        <source>Easier on the eyes</source>
        <translation>آنکھوں کی آسانی</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>چار رنگی تاش</translation>
    </message>
    <message>
        <source>Diamonds are blue and clubs are green.</source>
        <translation>اینٹ نیلی اور چڑیا ہری۔</translation>
    </message>
    <message>
        <source>Large-index deck</source>
        <translation>بڑے نمبروں والی تاش</translation>
    </message>
    <message>
        <source>Ranks and suits that can be read across a room.</source>
        <translation>نمبر اور سوٹ جو کمرے کے دوسرے کونے سے بھی پڑھے جائیں۔</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>عام</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>بڑا</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>اور بڑا</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>لکھائی کا سائز</translation>
    </message>
    <message>
        <source>Baize, block print, brocade, or a place that you won on the tour.</source>
        <translation>بانات، ٹھپے کی چھپائی، کمخواب، یا کوئی جگہ جو آپ نے دورے میں جیتی ہو۔</translation>
    </message>
    <message>
        <source>The window grows to fit it.</source>
        <translation>ونڈو بھی ساتھ بڑی ہو جاتی ہے۔</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>کم حرکت</translation>
    </message>
    <message>
        <source>Nothing flies, flips or fades. Each trick still waits to be read.</source>
        <translation>کچھ اڑتا، پلٹتا یا دھندلاتا نہیں۔ ہر سر پھر بھی دیکھنے کے لیے ٹھہرتی ہے۔</translation>
    </message>
    <message>
        <source>Concede this deal</source>
        <translation>ہار مان لیں</translation>
    </message>
    <message>
        <source>They win the deal. No court can be made in it any more.</source>
        <translation>بازی ان کی ہو گی۔ اس میں اب کوٹ نہیں ہو سکتا۔</translation>
    </message>
    <message>
        <source>They could still make a bavney, so they get one with the deal.</source>
        <translation>وہ اب بھی باونی کر سکتے تھے، اس لیے بازی کے ساتھ باونی بھی ان کی ہو گی۔</translation>
    </message>
    <message>
        <source>They could still make a sweep, so they get one with the deal.</source>
        <translation>وہ اب بھی صفایا کر سکتے تھے، اس لیے بازی کے ساتھ صفایا بھی ان کے نام۔</translation>
    </message>
    <message>
        <source>They could still make a court, so they get one with the deal.</source>
        <translation>وہ اب بھی کوٹ کر سکتے تھے، اس لیے بازی کے ساتھ کوٹ بھی ان کا ہو گا۔</translation>
    </message>
    <message>
        <source>Concede this deal?</source>
        <translation>اس بازی میں ہار مان لیں؟</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>ہار مانیں</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>کھیلتے رہیں</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>آواز کھلی ہے</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>آواز بند ہے</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>تفصیل</translation>
    </message>
    <message>
        <source>You play the {card}</source>
        <translation>آپ کی چال: {card}</translation>
    </message>
    <message>
        <source>{name} plays the {card}</source>
        <translation>{name} کی چال: {card}</translation>
    </message>
    <message>
        <source>Shown to all: {cards}</source>
        <translation>سب کو دکھایا گیا: {cards}</translation>
    </message>
    <message>
        <source>The play is taken back</source>
        <translation>چال واپس ہو گئی</translation>
    </message>
    <message>
        <source>{card}, cannot be played</source>
        <translation>{card}، یہ پتّا نہیں چل سکتا</translation>
    </message>
    <message>
        <source>Card {number} of {count}</source>
        <translation>{count} میں سے پتّا {number}</translation>
    </message>
    <message>
        <source>You hold no cards</source>
        <translation>آپ کے پاس کوئی پتّا نہیں</translation>
    </message>
    <message>
        <source>You hold: {cards}</source>
        <translation>آپ کے پاس: {cards}</translation>
    </message>
    <message>
        <source>Your hidden card is the {card}</source>
        <translation>آپ کا بند پتّا: {card}</translation>
    </message>
    <message>
        <source>{name}: {card}</source>
        <translation>{name}: {card}</translation>
    </message>
    <message>
        <source>No card has been led</source>
        <translation>ابھی کوئی پتّا نہیں چلا</translation>
    </message>
    <message>
        <source>Tricks in the pile: {count}</source>
        <translation>ڈھیری میں سریں: {count}</translation>
    </message>
    <message>
        <source>Tricks: we have {0}, they have {1}</source>
        <translation>سریں: ہماری {0}، ان کی {1}</translation>
    </message>
    <message>
        <source>Tens: we have {0}, they have {1}</source>
        <translation>دہلے: ہمارے {0}، ان کے {1}</translation>
    </message>
    <message>
        <source>Deals: we have {0}, they have {1}</source>
        <translation>بازیاں: ہماری {0}، ان کی {1}</translation>
    </message>
    <message>
        <source>Streak: we have {0}, they have {1}</source>
        <translation>لگاتار جیت: ہماری {0}، ان کی {1}</translation>
    </message>
    <message>
        <source>Courts: we have {0}, they have {1}</source>
        <translation>کوٹ: ہمارے {0}، ان کے {1}</translation>
    </message>
    <message>
        <source>Points: we have {0}, they have {1}</source>
        <translation>پوائنٹ: ہمارے {0}، ان کے {1}</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>واپس لیں</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>دوبارہ کریں</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>کاٹیں</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>کاپی کریں</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>پیسٹ کریں</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>سب چنیں</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>سب چنیں</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>بڑھائیں</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>گھٹائیں</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>فولڈر:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>فائل کا نام:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>فائل کی قسم:</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>کمپیوٹر</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>نام</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>سائز</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>قسم</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>تبدیلی کی تاریخ</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>آگے</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>اوپر والا فولڈر</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>نیا فولڈر بنائیں</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>فہرست</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>تفصیل</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>چھپی ہوئی فائلیں دکھائیں</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>نام بدلیں</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>مٹائیں</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>نیا فولڈر</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>کھولیں</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>محفوظ کریں</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>ہاں</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>نہیں</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 پہلے سے موجود ہے۔
کیا اسے بدل دیا جائے؟</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
فائل نہیں ملی۔
دیکھ لیں کہ نام درست ہے۔</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>بدلا ہوا</translation>
    </message>
    <message>
        <source>This differs from the standard game.</source>
        <translation>یہ عام کھیل سے مختلف ہے۔</translation>
    </message>
    <message>
        <source>Lead back my suit</source>
        <translation>میرا سوٹ واپس چلے</translation>
    </message>
    <message>
        <source>Partner returns the suit you led first, and trumps if you called and led them.</source>
        <translation>ساتھی آپ کا پہلا چلا ہوا سوٹ واپس چلتا ہے، اور رنگ بھی، اگر آپ نے بول کر چلا ہو۔</translation>
    </message>
    <message>
        <source>Lead back the suit that partner led first. If partner called and then led trumps, lead trumps back.</source>
        <translation>جو سوٹ ساتھی نے پہلے چلا، وہی واپس چلیں۔ ساتھی نے رنگ بول کر رنگ ہی چلا ہو تو رنگ واپس چلیں۔</translation>
    </message>
    <message>
        <source>Give me a ruff</source>
        <translation>مجھے کاٹنے کا موقع دے</translation>
    </message>
    <message>
        <source>Partner leads a suit that you can trump, and not one that an opponent can.</source>
        <translation>ساتھی وہ سوٹ چلتا ہے جسے آپ کاٹ سکیں، وہ نہیں جسے مخالف کاٹ سکے۔</translation>
    </message>
    <message>
        <source>Lead a suit that partner has run out of, so that partner can trump it. Avoid one that an opponent has run out of.</source>
        <translation>وہ سوٹ چلیں جو ساتھی کے پاس ختم ہو چکا، تاکہ وہ کاٹ سکے۔ جو مخالف کے پاس ختم ہو، اس سے بچیں۔</translation>
    </message>
    <message>
        <source>Mind the pick-up</source>
        <translation>ڈھیری کا خیال رکھے</translation>
    </message>
    <message>
        <source>Partner leaves your pick-up alone, and takes a large pile when that is sure.</source>
        <translation>ساتھی آپ کو ڈھیری اٹھانے دیتا ہے، اور بڑی ڈھیری پکی ہو تو خود اٹھا لیتا ہے۔</translation>
    </message>
    <message>
        <source>When partner is about to pick up, do not overtake. When you are sure of a pile of five or more, take it.</source>
        <translation>ساتھی ڈھیری اٹھانے والا ہو تو اس پر بڑا نہ لگائیں۔ پانچ یا زیادہ سروں کی ڈھیری پکی ہو تو اٹھا لیں۔</translation>
    </message>
    <message>
        <source>Signal with discards</source>
        <translation>پھینکے ہوئے پتّے سے اشارہ</translation>
    </message>
    <message>
        <source>A needlessly high discard asks for that suit. Partner gives and reads this signal.</source>
        <translation>بلا ضرورت بڑا پتّا پھینکنا اس سوٹ کی فرمائش ہے۔ ساتھی یہ اشارہ دیتا بھی ہے اور سمجھتا بھی۔</translation>
    </message>
    <message>
        <source>To ask for a suit whose top card you hold, discard a needlessly high card of it: the seven, eight, nine or ten. The opponents see the signal too.</source>
        <translation>جس سوٹ کا سب سے بڑا پتّا آپ کے پاس ہو، اسے منگوانے کے لیے اس کا بلا ضرورت بڑا پتّا پھینکیں: ستّا، اٹھّا، نہلا یا دہلا۔ یہ اشارہ مخالف بھی دیکھتے ہیں۔</translation>
    </message>
    <message>
        <source>The play so far</source>
        <translation>اب تک کا کھیل</translation>
    </message>
    <message>
        <source>A dot marks the lead, and gold the winner.</source>
        <translation>نقطہ پہلی چال دکھاتا ہے، اور سنہرا پتّا جیتنے والا ہے۔</translation>
    </message>
    <message>
        <source>No card has been played yet.</source>
        <translation>ابھی کوئی پتّا نہیں چلا گیا۔</translation>
    </message>
    <message>
        <source>The rung became known.</source>
        <translation>رنگ معلوم ہو گیا۔</translation>
    </message>
    <message>
        <source>Picked up: {count}.</source>
        <translation>اٹھائی گئیں: {count}۔</translation>
    </message>
    <message>
        <source>Random cards</source>
        <translation>کوئی بھی پتّا</translation>
    </message>
    <message>
        <source>Now you try. What is best here?</source>
        <translation>اب آپ آزمائیں۔ یہاں بہترین چال کیا ہے؟</translation>
    </message>
    <message>
        <source>An easy puzzle</source>
        <translation>آسان پہیلی</translation>
    </message>
    <message>
        <source>A fair puzzle</source>
        <translation>درمیانی پہیلی</translation>
    </message>
    <message>
        <source>A hard puzzle</source>
        <translation>مشکل پہیلی</translation>
    </message>
    <message>
        <source>One choice is clearly best. Which?</source>
        <translation>ایک چال صاف طور پر بہترین ہے۔ کون سی؟</translation>
    </message>
    <message>
        <source>You were here before, and there was a better choice. Which?</source>
        <translation>آپ یہاں پہلے آ چکے ہیں، اور ایک بہتر چال موجود تھی۔ کون سی؟</translation>
    </message>
    <message>
        <source>From your own game</source>
        <translation>آپ کے اپنے کھیل سے</translation>
    </message>
    <message>
        <source>{instruction}: {chance}.</source>
        <translation>{instruction}: {chance}۔</translation>
    </message>
    <message>
        <source>Winning the trick</source>
        <translation>سر جیتنا</translation>
    </message>
    <message>
        <source>Play just high enough to win. If you cannot win, or partner is winning, play low.</source>
        <translation>بس اتنا بڑا چلیں کہ جیت جائیں۔ جیت نہ سکیں، یا سر ساتھی کی ہو، تو چھوٹا چلیں۔</translation>
    </message>
    <message>
        <source>Playing too high or too low for the trick</source>
        <translation>سر کے لیے بہت بڑا یا بہت چھوٹا پتّا چلنا</translation>
    </message>
    <message>
        <source>Leading a singleton</source>
        <translation>اکیلا پتّا چلنا</translation>
    </message>
    <message>
        <source>A singleton is your only card of a suit. Lead it while you hold trumps, and you can trump the next round.</source>
        <translation>کسی سوٹ کا آپ کے پاس ایک ہی پتّا ہو اور رنگ بھی ہو، تو وہ پتّا چلیں۔ اگلی بار آپ کاٹ سکیں گے۔</translation>
    </message>
    <message>
        <source>Missing the lead of a singleton</source>
        <translation>اکیلا پتّا نہ چلنا</translation>
    </message>
    <message>
        <source>Returning partner’s suit</source>
        <translation>ساتھی کا سوٹ واپس چلنا</translation>
    </message>
    <message>
        <source>Partner led that suit for a reason: winners, or a wish to trump it. Lead it back when you get in.</source>
        <translation>ساتھی نے وہ سوٹ کسی وجہ سے چلا: بڑے پتّے، یا کاٹنے کی خواہش۔ چال ملے تو وہی واپس چلیں۔</translation>
    </message>
    <message>
        <source>Not leading the suit that partner wants</source>
        <translation>ساتھی کی پسند کا سوٹ نہ چلنا</translation>
    </message>
    <message>
        <source>Drawing trumps</source>
        <translation>رنگ نکالنا</translation>
    </message>
    <message>
        <source>With strong trumps, lead them, so that your winners are not trumped. With weak ones, keep them for trumping.</source>
        <translation>رنگ مضبوط ہو تو وہی چلیں، تاکہ آپ کے بڑے پتّے نہ کٹیں۔ کمزور ہو تو کاٹنے کے لیے رکھیں۔</translation>
    </message>
    <message>
        <source>Leading trumps at the wrong time</source>
        <translation>غلط وقت پر رنگ چلنا</translation>
    </message>
    <message>
        <source>Who can trump?</source>
        <translation>کون کاٹ سکتا ہے؟</translation>
    </message>
    <message>
        <source>Remember who has run out of which suit. Lead what partner can trump, and not what an opponent can.</source>
        <translation>یاد رکھیں کس کا کون سا سوٹ ختم ہے۔ وہ چلیں جو ساتھی کاٹ سکے، وہ نہیں جو مخالف کاٹ سکے۔</translation>
    </message>
    <message>
        <source>Overlooking who can trump</source>
        <translation>یہ بھولنا کہ کون کاٹ سکتا ہے</translation>
    </message>
    <message>
        <source>Making your winners</source>
        <translation>بڑے پتّے بنانا</translation>
    </message>
    <message>
        <source>Take a top card before it can be trumped. A card that is nearly top wins once the higher ones have gone.</source>
        <translation>سب سے بڑا پتّا کٹنے سے پہلے چل لیں۔ اس سے ذرا چھوٹا پتّا تب جیتتا ہے جب بڑے نکل جائیں۔</translation>
    </message>
    <message>
        <source>Letting winners go to waste</source>
        <translation>بڑے پتّے ضائع کرنا</translation>
    </message>
    <message>
        <source>The pick-up</source>
        <translation>ڈھیری اٹھانا</translation>
    </message>
    <message>
        <source>Two wins running take the pile. So watch who won the last trick: help partner to win again, and stop an opponent.</source>
        <translation>لگاتار دو جیت سے ڈھیری ملتی ہے۔ دیکھیں پچھلی سر کس کی تھی: ساتھی کو پھر جتائیں، مخالف کو روکیں۔</translation>
    </message>
    <message>
        <source>Missing a pick-up, or allowing one</source>
        <translation>ڈھیری چھوڑ دینا، یا اٹھانے دینا</translation>
    </message>
    <message>
        <source>Holding a winner</source>
        <translation>بڑا پتّا روکنا</translation>
    </message>
    <message>
        <source>With a pile, one win alone takes nothing. Keep a winner until it makes a pair, or for the last trick.</source>
        <translation>ڈھیری والے کھیل میں اکیلی جیت سے کچھ نہیں ملتا۔ بڑا پتّا لگاتار دو جیت یا آخری سر کے لیے رکھیں۔</translation>
    </message>
    <message>
        <source>Spending winners before they can take the pile</source>
        <translation>ڈھیری اٹھ سکنے سے پہلے بڑے پتّے خرچ کرنا</translation>
    </message>
    <message>
        <source>Ducking</source>
        <translation>سر جانے دینا</translation>
    </message>
    <message>
        <source>You need not win every trick that you can. Let a cheap one go, and your high card may win a better one.</source>
        <translation>ہر سر جیتنا ضروری نہیں۔ سستی سر جانے دیں، آپ کا بڑا پتّا شاید بہتر سر جیتے۔</translation>
    </message>
    <message>
        <source>Taking tricks that are better left</source>
        <translation>وہ سریں لینا جنہیں چھوڑنا بہتر تھا</translation>
    </message>
    <message>
        <source>Unblocking</source>
        <translation>راستہ کھولنا</translation>
    </message>
    <message>
        <source>Your high card can stand in the way of partner’s long suit. Play it early, so that partner stays on lead.</source>
        <translation>آپ کا بڑا پتّا ساتھی کے لمبے سوٹ کا راستہ روک سکتا ہے۔ اسے جلدی چل دیں، تاکہ چال ساتھی کے پاس رہے۔</translation>
    </message>
    <message>
        <source>Blocking partner’s suit</source>
        <translation>ساتھی کے سوٹ کا راستہ روکنا</translation>
    </message>
    <message>
        <source>What to discard</source>
        <translation>کیا پھینکیں</translation>
    </message>
    <message>
        <source>Throw from a short, weak suit that you could then trump. Keep long suits, and the small cards that guard a king.</source>
        <translation>چھوٹے، کمزور سوٹ سے پھینکیں جسے پھر کاٹ سکیں۔ لمبے سوٹ اور بادشاہ کے محافظ پتّے رکھیں۔</translation>
    </message>
    <message>
        <source>Discarding from the wrong suit</source>
        <translation>غلط سوٹ سے پھینکنا</translation>
    </message>
    <message>
        <source>So play your tens to tricks that your team will take, and fight for any trick or pile that holds one.</source>
        <translation>اس لیے اپنے دہلے ان سروں میں ڈالیں جو آپ کی ٹیم لے گی، اور دہلے والی ہر سر یا ڈھیری کے لیے لڑیں۔</translation>
    </message>
    <message>
        <source>Giving tens away</source>
        <translation>دہلے گنوانا</translation>
    </message>
    <message>
        <source>Calling and redeals</source>
        <translation>رنگ بولنا اور دوبارہ بانٹ</translation>
    </message>
    <message>
        <source>Make your longest suit the rung, and between equals the higher. If five low cards allow a redeal, take it unless a suit is long.</source>
        <translation>سب سے لمبے سوٹ کو رنگ بنائیں، برابر ہوں تو بڑے کو۔ پانچ چھوٹے پتّوں پر دوبارہ بانٹ ملے تو لے لیں، بشرطیکہ کوئی سوٹ لمبا نہ ہو۔</translation>
    </message>
    <message>
        <source>Choosing the wrong rung</source>
        <translation>غلط رنگ چننا</translation>
    </message>
    <message>
        <source>So have the rung shown when your team is ready to take the pile, and leave it hidden when it is not.</source>
        <translation>اس لیے رنگ تب کھلوائیں جب آپ کی ٹیم ڈھیری اٹھانے کو تیار ہو، ورنہ بند رہنے دیں۔</translation>
    </message>
    <message>
        <source>Mistiming the hidden rung</source>
        <translation>بند رنگ غلط وقت پر کھلوانا</translation>
    </message>
    <message>
        <source>Playing for the court</source>
        <translation>کوٹ کے لیے کھیلنا</translation>
    </message>
    <message>
        <source>Courts decide a match before deals do. Look at the score: it may pay to risk the deal for a court, or to give it up to save one.</source>
        <translation>میچ کا فیصلہ بازیوں سے پہلے کوٹ کرتے ہیں۔ اسکور دیکھیں: کوٹ کرنے یا بچانے کے لیے بازی داؤ پر لگانا ٹھیک ہو سکتا ہے۔</translation>
    </message>
    <message>
        <source>Ignoring the court</source>
        <translation>کوٹ کو نظرانداز کرنا</translation>
    </message>
    <message>
        <source>In Hidden Rung the caller lays one card face down. Its suit is the rung, and nobody else knows it.</source>
        <translation>بند رنگ میں رنگ بولنے والا ایک پتّا الٹا رکھتا ہے۔ اسی کا سوٹ رنگ ہے، اور کسی اور کو معلوم نہیں۔</translation>
    </message>
    <message>
        <source>Until it is shown, nothing is trumped and nobody picks up, so the pile grows.</source>
        <translation>اس کے کھلنے تک نہ کچھ کٹتا ہے نہ کوئی اٹھاتا ہے، اس لیے ڈھیری بڑھتی جاتی ہے۔</translation>
    </message>
    <message>
        <source>A player who cannot follow suit may have it shown, and must then trump if they can. The caller may also show it on lead.</source>
        <translation>جس کے پاس چلا گیا سوٹ نہ ہو وہ اسے کھلوا سکتا ہے، پھر رنگ ہو تو کاٹنا لازم ہے۔ رنگ بولنے والا اپنی چال پر بھی کھول سکتا ہے۔</translation>
    </message>
    <message>
        <source>In Dehla Pakad tricks count for nothing. Only the four tens in them do.</source>
        <translation>دہلا پکڑ میں سروں کی کوئی گنتی نہیں۔ صرف ان میں آئے چار دہلے گنے جاتے ہیں۔</translation>
    </message>
    <message>
        <source>The caller’s team needs two tens to win the deal, and the other team three. All four are a court.</source>
        <translation>رنگ بولنے والی ٹیم کو جیتنے کے لیے دو دہلے چاہییں، اور دوسری کو تین۔ چاروں ہوں تو کوٹ ہے۔</translation>
    </message>
    <message>
        <source>New among your honours: {titles}</source>
        <translation>نئے اعزاز: {titles}</translation>
    </message>
    <message>
        <source>Your best play: the {card}, at trick {trick} of deal {deal}.</source>
        <translation>آپ کی بہترین چال: {card}، بازی {deal} کی سر {trick} میں۔</translation>
    </message>
    <message>
        <source>Your rating is still provisional.</source>
        <translation>آپ کی ریٹنگ ابھی عارضی ہے۔</translation>
    </message>
    <message>
        <source>Your rating is {rating}, give or take {margin}.</source>
        <translation>آپ کی ریٹنگ {rating} ہے، {margin} کم یا زیادہ۔</translation>
    </message>
    <message>
        <source>Your rating goes from {before} to {after}.</source>
        <translation>آپ کی ریٹنگ {before} سے {after} ہو گئی۔</translation>
    </message>
    <message>
        <source>Next, try opponents of level {level}.</source>
        <translation>اب {level} درجے کے مخالف آزمائیں۔</translation>
    </message>
    <message>
        <source>Next, try today’s challenge against Master.</source>
        <translation>اب استاد کے مقابلے میں آج کا چیلنج آزمائیں۔</translation>
    </message>
    <message>
        <source>Next, try the lesson “{lesson}”.</source>
        <translation>اب سبق ”{lesson}“ دیکھیں۔</translation>
    </message>
    <message>
        <source>Next, take your revenge.</source>
        <translation>اب بدلہ لیں۔</translation>
    </message>
    <message>
        <source>Honours</source>
        <translation>اعزازات</translation>
    </message>
    <message>
        <source>Earned: {count} of {all}. Any deal against bots counts, if it had no undo or hint.</source>
        <translation>{all} میں سے {count} حاصل۔ روبوٹس کے خلاف ہر وہ بازی گنی جاتی ہے جس میں واپسی یا مشورہ نہ ہو۔</translation>
    </message>
    <message>
        <source>The first team to {points} points wins the round, with no undo or hints.</source>
        <translation>جو ٹیم پہلے {points} پوائنٹ بنا لے وہ مقابلہ جیتتی ہے، واپسی اور مشورے کے بغیر۔</translation>
    </message>
    <message>
        <source>A round is five deals, with no undo or hints. Courts decide it, then deals.</source>
        <translation>ایک مقابلہ پانچ بازیوں کا ہے، واپسی اور مشورے کے بغیر۔ فیصلہ کوٹ پر، پھر بازیوں پر۔</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>نقشے پر واپس</translation>
    </message>
    <message>
        <source>They will be here whenever you want another try.</source>
        <translation>جب دوبارہ آزمانا چاہیں، وہ یہیں ملیں گے۔</translation>
    </message>
    <message>
        <source>The next stop is {city}.</source>
        <translation>اگلا پڑاؤ {city} ہے۔</translation>
    </message>
    <message>
        <source>You are the national champions!</source>
        <translation>آپ قومی چیمپئن ہیں!</translation>
    </message>
    <message>
        <source>{city} · {venue}</source>
        <translation>{city} · {venue}</translation>
    </message>
    <message>
        <source>You have won this cup.</source>
        <translation>یہ کپ آپ جیت چکے ہیں۔</translation>
    </message>
    <message>
        <source>Continue this round</source>
        <translation>یہ مقابلہ جاری رکھیں</translation>
    </message>
    <message>
        <source>Play this round</source>
        <translation>یہ مقابلہ کھیلیں</translation>
    </message>
    <message>
        <source>Win the stop before it first</source>
        <translation>پہلے پچھلا پڑاؤ جیتیں</translation>
    </message>
    <message>
        <source>Tehran</source>
        <translation>تہران</translation>
    </message>
    <message>
        <source>The street corner</source>
        <translation>گلی کا نکڑ</translation>
    </message>
    <message>
        <source>Isfahan</source>
        <translation>اصفہان</translation>
    </message>
    <message>
        <source>The tea house</source>
        <translation>چائے خانہ</translation>
    </message>
    <message>
        <source>Shiraz</source>
        <translation>شیراز</translation>
    </message>
    <message>
        <source>The orange garden</source>
        <translation>نارنگیوں کا باغ</translation>
    </message>
    <message>
        <source>Karachi</source>
        <translation>کراچی</translation>
    </message>
    <message>
        <source>The harbour club</source>
        <translation>بندرگاہ کا کلب</translation>
    </message>
    <message>
        <source>Mumbai</source>
        <translation>ممبئی</translation>
    </message>
    <message>
        <source>The railway cup</source>
        <translation>ریلوے کپ</translation>
    </message>
    <message>
        <source>Delhi</source>
        <translation>دہلی</translation>
    </message>
    <message>
        <source>The rooftop league</source>
        <translation>چھتوں کی لیگ</translation>
    </message>
    <message>
        <source>Peshawar</source>
        <translation>پشاور</translation>
    </message>
    <message>
        <source>The storytellers’ bazaar</source>
        <translation>قصہ خوانی بازار</translation>
    </message>
    <message>
        <source>Lahore</source>
        <translation>لاہور</translation>
    </message>
    <message>
        <source>The national final</source>
        <translation>قومی فائنل</translation>
    </message>
    <message>
        <source>Go for the court!</source>
        <translation>اب کوٹ کریں!</translation>
    </message>
    <message>
        <source>Save the court!</source>
        <translation>کوٹ بچائیں!</translation>
    </message>
    <message>
        <source>There will be no bavney</source>
        <translation>باونی نہیں ہو گی</translation>
    </message>
    <message>
        <source>There will be no sweep</source>
        <translation>اب صفایا ممکن نہیں</translation>
    </message>
    <message>
        <source>They save the court</source>
        <translation>انہوں نے کوٹ بچا لیا</translation>
    </message>
    <message>
        <source>We save the court!</source>
        <translation>ہم نے کوٹ بچا لیا!</translation>
    </message>
    <message>
        <source>We need {count} more for a bavney</source>
        <translation>ہمیں باونی کے لیے {count} اور درکار</translation>
    </message>
    <message>
        <source>They need {count} more for a bavney</source>
        <translation>انہیں باونی کے لیے {count} اور درکار</translation>
    </message>
    <message>
        <source>We need {count} more for a sweep</source>
        <translation>ہمیں صفائے کے لیے {count} اور درکار</translation>
    </message>
    <message>
        <source>They need {count} more for a sweep</source>
        <translation>انہیں صفائے کے لیے {count} اور درکار</translation>
    </message>
    <message>
        <source>We need {count} more for a court</source>
        <translation>ہمیں کوٹ کے لیے {count} اور درکار</translation>
    </message>
    <message>
        <source>They need {count} more for a court</source>
        <translation>انہیں کوٹ کے لیے {count} اور درکار</translation>
    </message>
    <message>
        <source>Was that your ace?</source>
        <translation>وہ آپ کا یکہ تھا؟</translation>
    </message>
    <message>
        <source>A court for a court!</source>
        <translation>کوٹ کے بدلے کوٹ!</translation>
    </message>
    <message>
        <source>A new face! Sit down. We bots never bite.</source>
        <translation>نیا مہمان! بیٹھیے، ہم روبوٹ صرف پتّے کاٹتے ہیں۔</translation>
    </message>
    <message>
        <source>Welcome. Whoever loses makes the tea.</source>
        <translation>جی آیاں نوں۔ جو ہارے، چائے اسی کے ذمے۔</translation>
    </message>
    <message>
        <source>They tell me you can play. They tell me many things.</source>
        <translation>تعریفیں تو بڑی سنی ہیں، آج دیکھ بھی لیتے ہیں۔</translation>
    </message>
    <message>
        <source>I was freshly wound this morning, just for you.</source>
        <translation>آج خاص آپ کے لیے چابی بھروائی ہے۔</translation>
    </message>
    <message>
        <source>You lead me {most} to {least}. I have been practising.</source>
        <translation>آپ کی {most} جیتیں، میری {least}۔ آج ادھار چکانے کا دن ہے۔</translation>
    </message>
    <message>
        <source>{most} to {least} for you. Not that I am counting.</source>
        <translation>آپ {most}، میں {least}۔ خیر، گنتی میں کیا رکھا ہے۔</translation>
    </message>
    <message>
        <source>I lead you {most} to {least}. Come for another lesson?</source>
        <translation>میری {most} جیتیں، آپ کی {least}۔ ایک سبق اور ہو جائے؟</translation>
    </message>
    <message>
        <source>{most} to {least} for me. I do admire your courage.</source>
        <translation>میں {most}، آپ {least}۔ آپ کے حوصلے کو سلام۔</translation>
    </message>
    <message>
        <source>We meet again, all square.</source>
        <translation>پھر ملاقات، حساب برابر۔</translation>
    </message>
    <message>
        <source>{most} each. Today we settle it.</source>
        <translation>دونوں {most} پر۔ آج دودھ کا دودھ، پانی کا پانی۔</translation>
    </message>
    <message>
        <source>I have not forgotten our last match.</source>
        <translation>پچھلی ہار ابھی تک پرزوں میں چبھ رہی ہے۔</translation>
    </message>
    <message>
        <source>Last time I let you win. It is called hospitality.</source>
        <translation>پچھلی بار جتوا دیا تھا، مہمان نوازی بھی کوئی چیز ہے۔</translation>
    </message>
    <message>
        <source>Back so soon? Last time was such fun.</source>
        <translation>پھر آ گئے؟ پچھلی بار کا مزہ اب تک یاد ہے۔</translation>
    </message>
    <message>
        <source>I kept your chair warm, and the last score sheet too.</source>
        <translation>آپ کی کرسی سنبھال رکھی ہے، اور پچھلی پرچی بھی۔</translation>
    </message>
    <message>
        <source>You have a long memory. I thought only bots did.</source>
        <translation>آپ نے تو پچھلی ہار دل پر ہی لے لی تھی!</translation>
    </message>
    <message>
        <source>A lovely match. Do come and lose again.</source>
        <translation>مزہ آ گیا۔ اب چائے آپ کی طرف سے۔</translation>
    </message>
    <message>
        <source>No hard feelings? I have none. I am a bot.</source>
        <translation>دل چھوٹا نہ کریں۔ مجھے دیکھیں، میرا تو ہے ہی نہیں۔</translation>
    </message>
    <message>
        <source>I shall be telling this one all week.</source>
        <translation>یہ قصہ اب پورا محلہ سنے گا۔</translation>
    </message>
    <message>
        <source>The match is yours. I blame the chair.</source>
        <translation>میچ آپ کا۔ یہ کرسی ہی منحوس ہے۔</translation>
    </message>
    <message>
        <source>Well won. You cannot leave without a rematch.</source>
        <translation>مان گئے استاد۔ مگر ایسے نہیں جانے دیں گے، ایک اور!</translation>
    </message>
    <message>
        <source>I shall have my springs looked at.</source>
        <translation>لگتا ہے اب مستری کو پرزے دکھانے پڑیں گے۔</translation>
    </message>
    <message>
        <source>We all saw that card, you know.</source>
        <translation>وہ پتّا آستین میں تھا کیا؟</translation>
    </message>
    <message>
        <source>Following suit is an old custom here.</source>
        <translation>ہمارے ہاں سوٹ پر سوٹ دینے کا رواج ہے۔</translation>
    </message>
    <message>
        <source>Giving up? I had such cards left!</source>
        <translation>ابھی سے ہتھیار ڈال دیے؟ کھیل تو اب جما تھا!</translation>
    </message>
    <message>
        <source>A wise retreat.</source>
        <translation>جان بچی سو لاکھوں پائے۔</translation>
    </message>
    <message>
        <source>Here is your court back. It did not fit.</source>
        <translation>لیجیے اپنا کوٹ واپس، ہمیں پورا نہیں آیا۔</translation>
    </message>
    <message>
        <source>On your side’s own call! Shall I frame it?</source>
        <translation>رنگ بھی آپ کا، کوٹ بھی آپ پر۔ واہ!</translation>
    </message>
    <message>
        <source>A court, and we were only the dealers.</source>
        <translation>ہم تو بس بانٹنے بیٹھے تھے، کوٹ مفت میں ہو گیا۔</translation>
    </message>
    <message>
        <source>A court! Somebody hand round the sweets.</source>
        <translation>کوٹ! کوئی مٹھائی منگواؤ!</translation>
    </message>
    <message>
        <source>Were you playing too? I hardly noticed.</source>
        <translation>سردی آ رہی ہے، یہ کوٹ پہنے رکھیے۔</translation>
    </message>
    <message>
        <source>Write that one down in large letters.</source>
        <translation>یہ ذرا موٹے قلم سے لکھیے گا۔</translation>
    </message>
    <message>
        <source>We shall tell nobody. Only the whole street.</source>
        <translation>فکر نہ کریں، بات گلی سے باہر نہیں جائے گی۔</translation>
    </message>
    <message>
        <source>Who shuffled these? I want a word.</source>
        <translation>یہ پتّے پھینٹے کس نے تھے؟ ذرا سامنے آئے۔</translation>
    </message>
    <message>
        <source>Let us agree that this never happened.</source>
        <translation>یہ بات اسی میز پر رہنی چاہیے۔</translation>
    </message>
    <message>
        <source>With those cards, a toaster would have made a court.</source>
        <translation>ایسے پتّے ہوں تو استری بھی کوٹ کر دے۔</translation>
    </message>
    <message>
        <source>Not so loud. The neighbours will hear.</source>
        <translation>آہستہ! محلے میں ہماری بھی کوئی عزت ہے۔</translation>
    </message>
    <message>
        <source>{count} tricks in one go. Thank you for stacking them.</source>
        <translation>اکٹھی {count} سریں! جوڑ کر رکھنے کا شکریہ۔</translation>
    </message>
    <message>
        <source>I shall need a cart for those {count} tricks.</source>
        <translation>یہ {count} سریں لے جانے کو ریڑھی منگوانی پڑے گی۔</translation>
    </message>
    <message>
        <source>You built that pile so nicely, too.</source>
        <translation>محنت کرے مرغی، انڈے کھائے فقیر۔</translation>
    </message>
    <message>
        <source>{count} tricks! I had plans for that pile.</source>
        <translation>پوری {count} سریں! اس ڈھیری پر تو میری نظر تھی۔</translation>
    </message>
    <message>
        <source>You might have left us a little of the pile.</source>
        <translation>ڈھیری میں سے کچھ غریبوں کے لیے بھی چھوڑ دیتے۔</translation>
    </message>
    <message>
        <source>I looked away, and the pile was gone.</source>
        <translation>نظر ہٹی، ڈھیری گئی۔</translation>
    </message>
    <message>
        <source>A handsome ace, that. Such a short life.</source>
        <translation>بڑا سوہنا یکہ تھا۔ عمر ہی تھوڑی لکھوا کر لایا تھا۔</translation>
    </message>
    <message>
        <source>Bring more aces. We have more trumps.</source>
        <translation>یکے اور لائیے، ہماری قینچی تیز ہے۔</translation>
    </message>
    <message>
        <source>My ace! I had been polishing it all deal.</source>
        <translation>ہائے میرا یکہ! بڑے نازوں سے پالا تھا۔</translation>
    </message>
    <message>
        <source>Trumping an ace! Is there no respect for elders?</source>
        <translation>یکہ کاٹ دیا! بزرگوں کا کوئی لحاظ ہی نہیں رہا۔</translation>
    </message>
    <message>
        <source>That is {count} in a row. Shall we play with our eyes shut?</source>
        <translation>لگاتار {count}! کہیں تو آنکھیں بند کر کے کھیلیں؟</translation>
    </message>
    <message>
        <source>{count} running. I could get used to this.</source>
        <translation>{count} ہو گئیں۔ کوئی ہماری نظر اتار دے۔</translation>
    </message>
    <message>
        <source>By one trick! I was never worried.</source>
        <translation>بس ایک سر سے! مگر جیت تو جیت ہے۔</translation>
    </message>
    <message>
        <source>So near. Shall I fetch you some water?</source>
        <translation>ٹوٹی کہاں کمند، دو چار ہاتھ جب کہ لبِ بام رہ گیا۔</translation>
    </message>
    <message>
        <source>One trick! Count them again.</source>
        <translation>صرف ایک سر؟ دوبارہ گنو!</translation>
    </message>
    <message>
        <source>You got through by a whisker.</source>
        <translation>بال بال بچت ہوئی ہے آپ کی۔</translation>
    </message>
    <message>
        <source>Do call {suit} again. They suit us.</source>
        <translation>اگلی بار بھی {suit} ہی بولیے گا، ہمیں راس ہے۔</translation>
    </message>
    <message>
        <source>Thank you for {suit}. How did you know?</source>
        <translation>{suit} بولنے کا شکریہ۔ ہمارے دل کی بات کہہ دی۔</translation>
    </message>
    <message>
        <source>Next time, look at your cards before you call.</source>
        <translation>رنگ پتّے دیکھ کر بولا تھا یا طوطے سے فال نکلوائی تھی؟</translation>
    </message>
    <message>
        <source>Your deal again. You do it so well.</source>
        <translation>چلیے، پھر پیسیے۔ ہاتھ تو اب رواں ہو گیا ہوگا۔</translation>
    </message>
    <message>
        <source>Keep shuffling. It is good for the wrists.</source>
        <translation>پھینٹتے رہیے، کلائیوں کی ورزش ہے۔</translation>
    </message>
    <message>
        <source>Have you thought of dealing for a living?</source>
        <translation>بانٹنے کی پکی نوکری مبارک ہو۔</translation>
    </message>
    <message>
        <source>Must I deal again? My joints need oil.</source>
        <translation>پھر میں ہی پیسوں؟ کوئی جوڑوں میں تیل تو ڈال دے۔</translation>
    </message>
    <message>
        <source>I came to play, and all I do is deal.</source>
        <translation>آئے تھے کھیلنے، لگ گئے بانٹنے۔</translation>
    </message>
    <message>
        <source>Too easy. Are you warmed up yet?</source>
        <translation>یہ تو حلوہ تھا۔ اصل کھیل کب شروع ہوگا؟</translation>
    </message>
    <message>
        <source>Some hold cards, and some play them.</source>
        <translation>پتّے سب کو ملتے ہیں، کھیلنا کسی کسی کو آتا ہے۔</translation>
    </message>
    <message>
        <source>Go on, blame the cards.</source>
        <translation>اب کہیے کہ پتّے ہی خراب تھے۔</translation>
    </message>
    <message>
        <source>Put that one on our account.</source>
        <translation>یہ بھی ہمارے کھاتے میں لکھ لیں۔</translation>
    </message>
    <message>
        <source>Your tea has gone cold, and so has your luck.</source>
        <translation>آپ کی چائے بھی ٹھنڈی ہو گئی اور قسمت بھی۔</translation>
    </message>
    <message>
        <source>Like clockwork. Well, we are clockwork.</source>
        <translation>گھڑی کی طرح کھیلے۔ آخر پرزے بھی وہی ہیں۔</translation>
    </message>
    <message>
        <source>Enjoy it. The night is young.</source>
        <translation>خوش ہو لیں، رات ابھی باقی ہے۔</translation>
    </message>
    <message>
        <source>Luck. Beautiful luck, but luck.</source>
        <translation>تکا تھا۔ خوب لگا، مگر تھا تکا۔</translation>
    </message>
    <message>
        <source>We were only studying your style.</source>
        <translation>ہم تو ابھی آپ کا انداز دیکھ رہے تھے۔</translation>
    </message>
    <message>
        <source>Did somebody forget to wind my partner?</source>
        <translation>میرے ساتھی میں چابی بھرنا کون بھول گیا؟</translation>
    </message>
    <message>
        <source>One deal does not make a champion.</source>
        <translation>ایک بازی سے کوئی رستمِ زماں نہیں بن جاتا۔</translation>
    </message>
    <message>
        <source>Nicely played. It hurts me to say so.</source>
        <translation>اچھا کھیل تھا۔ یہ کہتے ہوئے پیچ ڈھیلے ہو رہے ہیں۔</translation>
    </message>
    <message>
        <source>You lead, I follow, and we both blame the cards.</source>
        <translation>جیتے تو ہمارا کمال، ہارے تو پتّوں کا قصور۔</translation>
    </message>
    <message>
        <source>Let them talk, partner. We shall play.</source>
        <translation>انہیں بولنے دیں، جو گرجتے ہیں وہ برستے نہیں۔</translation>
    </message>
    <message>
        <source>No winking, partner. I have no eyelids.</source>
        <translation>اشارے نہیں چلیں گے، میری پلکیں ہی نہیں ہیں۔</translation>
    </message>
    <message>
        <source>Oiled, wound and on your side.</source>
        <translation>تیل پورا، چابی پوری۔ چلیں، شروع کریں!</translation>
    </message>
    <message>
        <source>What a pair we make!</source>
        <translation>کیا جوڑی ہے ہماری! نظر نہ لگے۔</translation>
    </message>
    <message>
        <source>The match is ours. You may have my share of the sweets.</source>
        <translation>میچ اپنا! میرے حصے کی جلیبی بھی آپ کی۔</translation>
    </message>
    <message>
        <source>Same seats next time, partner.</source>
        <translation>اگلی بار بھی جوڑی یہی رہے گی، پکی بات۔</translation>
    </message>
    <message>
        <source>I would still pick you, partner.</source>
        <translation>ہار جیت چلتی رہتی ہے، ساتھی نہیں بدلے جاتے۔</translation>
    </message>
    <message>
        <source>One more match. I know their tricks now.</source>
        <translation>گرتے ہیں شہسوار ہی میدانِ جنگ میں۔ ایک اور؟</translation>
    </message>
    <message>
        <source>Let them have their day.</source>
        <translation>آج ان کا دن سہی، کل ہمارا ہوگا۔</translation>
    </message>
    <message>
        <source>A court, partner! Look at their faces.</source>
        <translation>کوٹ! ذرا ان کی شکلیں تو دیکھیں۔</translation>
    </message>
    <message>
        <source>If I had a drum, I would beat it.</source>
        <translation>بلے بلے! ڈھول والے کو بلاؤ!</translation>
    </message>
    <message>
        <source>That one goes in the family history.</source>
        <translation>یہ قصہ تو پوتے پوتیاں بھی سنیں گے۔</translation>
    </message>
    <message>
        <source>Every spring in me is singing.</source>
        <translation>میرا تو ایک ایک پرزہ بھنگڑا ڈال رہا ہے۔</translation>
    </message>
    <message>
        <source>Chin up. We shall return it with interest.</source>
        <translation>حوصلہ رکھیں، یہ ادھار ہے، واپس کریں گے۔</translation>
    </message>
    <message>
        <source>Say nothing, partner. Just look dignified.</source>
        <translation>کچھ نہ کہیں، بس سینہ تان کر بیٹھے رہیں۔</translation>
    </message>
    <message>
        <source>That one dented my paint.</source>
        <translation>اس چوٹ سے تو میرا روغن اتر گیا۔</translation>
    </message>
    <message>
        <source>We lost, but it was no court. Breathe.</source>
        <translation>بازی گئی، مگر کوٹ سے بچ گئے۔ عزت رہ گئی۔</translation>
    </message>
    <message>
        <source>Just the one, and it saved our honour.</source>
        <translation>ڈوبتے کو تنکے کا سہارا۔</translation>
    </message>
    <message>
        <source>That ace you trumped was mine, you know.</source>
        <translation>وہ یکہ جو آپ نے کاٹا، میرا تھا۔ ہمیں تو اپنوں نے لوٹا!</translation>
    </message>
    <message>
        <source>My own partner, trumping my own ace!</source>
        <translation>گھر کو آگ لگ گئی گھر کے چراغ سے۔ میرا یکہ!</translation>
    </message>
    <message>
        <source>{count} tricks in one swoop! Well timed.</source>
        <translation>ایک ہاتھ میں {count} سریں! کیا موقع چنا۔</translation>
    </message>
    <message>
        <source>The way you lifted that pile!</source>
        <translation>واہ، کیا ڈھیری اٹھائی! دل خوش کر دیا۔</translation>
    </message>
    <message>
        <source>You waited, and the pile came to you.</source>
        <translation>صبر کا پھل میٹھا، اور ڈھیری اس سے بھی میٹھی۔</translation>
    </message>
    <message>
        <source>That was close. My spring nearly snapped.</source>
        <translation>اف! میری تو کمانی ٹوٹنے والی تھی۔</translation>
    </message>
    <message>
        <source>Seven is all we needed. More would be showing off.</source>
        <translation>سات ہی تو چاہیے تھیں۔ زیادہ لیتے تو شوخی ہوتی۔</translation>
    </message>
    <message>
        <source>One trick short. I shall lie awake over it.</source>
        <translation>بس ایک سر کی کسر رہ گئی۔ آج نیند نہیں آئے گی۔</translation>
    </message>
    <message>
        <source>We gave them a fright, at least.</source>
        <translation>چلو، پسینے تو چھڑا دیے ان کے۔</translation>
    </message>
    <message>
        <source>Calling {suit} was just right, partner.</source>
        <translation>{suit} بول کر آپ نے میلہ لوٹ لیا۔</translation>
    </message>
    <message>
        <source>You chose {suit}, and the rest was easy.</source>
        <translation>{suit} کا رنگ خوب جما۔</translation>
    </message>
    <message>
        <source>You may call for me any day.</source>
        <translation>رنگ بولنا تو کوئی آپ سے سیکھے۔</translation>
    </message>
    <message>
        <source>I called {suit}. It looked so promising.</source>
        <translation>{suit} میں نے بولا تھا۔ اس وقت تو بڑا بھلا لگ رہا تھا۔</translation>
    </message>
    <message>
        <source>My call, my fault. Put it on my bill.</source>
        <translation>رنگ میرا، قصور میرا۔ معافی کی درخواست ہے۔</translation>
    </message>
    <message>
        <source>That is the way, partner!</source>
        <translation>شاباش! یہ ہوئی نا بات۔</translation>
    </message>
    <message>
        <source>They have gone very quiet over there.</source>
        <translation>ادھر تو سانپ سونگھ گیا ہے۔</translation>
    </message>
    <message>
        <source>One more like that, please.</source>
        <translation>ایسی ایک اور ہو جائے!</translation>
    </message>
    <message>
        <source>I shall take a little of the credit.</source>
        <translation>تھوڑی سی داد مجھے بھی ملنی چاہیے۔</translation>
    </message>
    <message>
        <source>Do not change seats. Do not even sneeze.</source>
        <translation>اب جگہ سے ہلیے گا مت، قسمت مہربان ہے۔</translation>
    </message>
    <message>
        <source>Two heads, and only one of them tin.</source>
        <translation>ایک اور ایک گیارہ، چاہے ایک ٹین کا ہو۔</translation>
    </message>
    <message>
        <source>Never mind. Fresh cards, fresh luck.</source>
        <translation>کوئی بات نہیں۔ نئے پتّے، نئی قسمت۔</translation>
    </message>
    <message>
        <source>Let them laugh. It makes them careless.</source>
        <translation>ہنسنے دیں، غرور کا سر نیچا ہوتا ہے۔</translation>
    </message>
    <message>
        <source>We were being polite. That stops now.</source>
        <translation>بہت ہو گئی مروت۔ اب کھیلتے ہیں۔</translation>
    </message>
    <message>
        <source>Have a sip of tea. I shall have some oil.</source>
        <translation>آپ چائے کا گھونٹ بھریں، میں تیل کا۔</translation>
    </message>
    <message>
        <source>I have already forgotten that deal.</source>
        <translation>مٹی پاؤ، اگلی دیکھو۔</translation>
    </message>
    <message>
        <source>The pack owes us one.</source>
        <translation>اب تاش پر ہمارا ادھار ہے۔</translation>
    </message>
    <message>
        <source>Thank you! My dials are blushing.</source>
        <translation>شکریہ! میری تو سوئیاں شرما گئیں۔</translation>
    </message>
    <message>
        <source>You noticed!</source>
        <translation>قدر جوہری ہی جانتا ہے!</translation>
    </message>
    <message>
        <source>I learnt it from you.</source>
        <translation>سب آپ کی صحبت کا اثر ہے۔</translation>
    </message>
    <message>
        <source>Say it louder, so that they can hear.</source>
        <translation>ذرا اونچا کہیں، وہ بھی سن لیں۔</translation>
    </message>
    <message>
        <source>You are kind, but I do not deserve it.</source>
        <translation>آپ کی محبت ہے، ورنہ سچ کچھ اور ہے۔</translation>
    </message>
    <message>
        <source>I wish I could accept that.</source>
        <translation>کاش یہ داد میری بنتی۔</translation>
    </message>
    <message>
        <source>Hear me out first.</source>
        <translation>پہلے میری بھی تو سن لیں۔</translation>
    </message>
    <message>
        <source>It is easy now, with all the cards face up.</source>
        <translation>کھلے پتّوں پر تو سب استاد ہوتے ہیں۔</translation>
    </message>
    <message>
        <source>Scold away, but I would play it again.</source>
        <translation>ڈانٹ سر آنکھوں پر، مگر چال وہی ٹھیک تھی۔</translation>
    </message>
    <message>
        <source>Gently! I rattle.</source>
        <translation>آرام سے! پرزے کھڑکنے لگتے ہیں۔</translation>
    </message>
    <message>
        <source>I was hoping you had not seen that.</source>
        <translation>مجھے لگا تھا آپ کی نظر نہیں پڑی۔</translation>
    </message>
    <message>
        <source>Guilty, partner.</source>
        <translation>غلطی ہو گئی، کان پکڑ لیے۔</translation>
    </message>
    <message>
        <source>Even a bot has its off days.</source>
        <translation>غلطی تو مشین سے بھی ہو جاتی ہے۔</translation>
    </message>
    <message>
        <source>Revenge at last!</source>
        <translation>آخر بدلہ لے لیا!</translation>
    </message>
    <message>
        <source>That was for last time.</source>
        <translation>سو سنار کی، ایک لوہار کی۔</translation>
    </message>
    <message>
        <source>So you have your revenge.</source>
        <translation>تو آپ نے بدلہ لے لیا۔</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>الّو</translation>
    </message>
    <message>
        <source>Forgets every card at once.</source>
        <translation>ہر پتّا فوراً بھول جاتا ہے۔</translation>
    </message>
    <message>
        <source>Oh! Was that ours?</source>
        <translation>ارے! وہ ہماری تھی؟</translation>
    </message>
    <message>
        <source>I knew that. I think.</source>
        <translation>مجھے پتا تھا۔ شاید۔</translation>
    </message>
    <message>
        <source>I had forgotten what was gone. I always do.</source>
        <translation>کون سے پتّے نکل چکے، مجھے یاد ہی کب رہتا ہے۔</translation>
    </message>
    <message>
        <source>Parrot</source>
        <translation>مٹھو</translation>
    </message>
    <message>
        <source>Repeats its partner’s suit.</source>
        <translation>ساتھی کا سوٹ دہراتا ہے۔</translation>
    </message>
    <message>
        <source>Ours! Ours!</source>
        <translation>ہماری! ہماری!</translation>
    </message>
    <message>
        <source>Oh dear! Oh dear!</source>
        <translation>ہائے! ہائے!</translation>
    </message>
    <message>
        <source>You led that suit, and I repeat whatever you do.</source>
        <translation>آپ نے وہ سوٹ چلا تھا، اور دہرانا میری عادت ہے۔</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>خرگوش</translation>
    </message>
    <message>
        <source>Cannot wait to play a winner.</source>
        <translation>بڑا پتّا چلنے کو بے تاب رہتا ہے۔</translation>
    </message>
    <message>
        <source>Too quick for you!</source>
        <translation>پکڑ کے دکھاؤ!</translation>
    </message>
    <message>
        <source>I only blinked!</source>
        <translation>بس آنکھ لگی تھی!</translation>
    </message>
    <message>
        <source>It was a winner, and I cannot bear to wait.</source>
        <translation>بڑا پتّا ہاتھ میں ہو تو مجھ سے صبر نہیں ہوتا۔</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>اونٹ</translation>
    </message>
    <message>
        <source>Hoards its trumps.</source>
        <translation>رنگ کے پتّے جمع رکھتا ہے۔</translation>
    </message>
    <message>
        <source>One more for the hump.</source>
        <translation>کوہان میں ایک اور۔</translation>
    </message>
    <message>
        <source>A long, dry road.</source>
        <translation>لمبا، سوکھا سفر۔</translation>
    </message>
    <message>
        <source>I hate to part with a trump.</source>
        <translation>رنگ خرچ کرتے میری جان جاتی ہے۔</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>بلی</translation>
    </message>
    <message>
        <source>Trumps whenever it can.</source>
        <translation>موقع ملتے ہی کاٹتی ہے۔</translation>
    </message>
    <message>
        <source>Purr.</source>
        <translation>میاؤں۔</translation>
    </message>
    <message>
        <source>I never wanted it.</source>
        <translation>مجھے چاہیے ہی نہیں تھی۔</translation>
    </message>
    <message>
        <source>When I can trump, my paw moves by itself.</source>
        <translation>کاٹنے کا موقع ہو تو پنجہ خود چل پڑتا ہے۔</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>بندر</translation>
    </message>
    <message>
        <source>Leads its short suits.</source>
        <translation>اپنے چھوٹے سوٹ چلتا ہے۔</translation>
    </message>
    <message>
        <source>Snatched it!</source>
        <translation>جھپٹ لی!</translation>
    </message>
    <message>
        <source>My gears are rattling.</source>
        <translation>میرے پرزے ہل گئے۔</translation>
    </message>
    <message>
        <source>A short suit makes my fingers itch.</source>
        <translation>چھوٹا سوٹ دیکھ کر ہاتھ میں کھجلی ہوتی ہے۔</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>مور</translation>
    </message>
    <message>
        <source>Shows off its high cards.</source>
        <translation>بڑے پتّوں کی نمائش کرتا ہے۔</translation>
    </message>
    <message>
        <source>Do admire it.</source>
        <translation>ذرا داد تو دیں۔</translation>
    </message>
    <message>
        <source>My feathers!</source>
        <translation>میرے پَر!</translation>
    </message>
    <message>
        <source>Such a fine card had to be seen.</source>
        <translation>اتنا حسین پتّا دکھائے بغیر رہا نہ گیا۔</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>ہاتھی</translation>
    </message>
    <message>
        <source>Never forgets its partner’s suit.</source>
        <translation>ساتھی کا سوٹ کبھی نہیں بھولتا۔</translation>
    </message>
    <message>
        <source>I shall remember this.</source>
        <translation>یہ مجھے یاد رہے گا۔</translation>
    </message>
    <message>
        <source>A heavy blow.</source>
        <translation>بھاری چوٹ ہے۔</translation>
    </message>
    <message>
        <source>You led that suit once, and I never forget.</source>
        <translation>آپ نے ایک بار وہ سوٹ چلا تھا، اور ہاتھی بھولتا نہیں۔</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>لومڑی</translation>
    </message>
    <message>
        <source>Lies low when it plays second.</source>
        <translation>دوسری باری پر دبک کر چھوٹا چلتی ہے۔</translation>
    </message>
    <message>
        <source>All as planned.</source>
        <translation>سب منصوبے کے مطابق۔</translation>
    </message>
    <message>
        <source>Sour grapes anyway.</source>
        <translation>انگور کھٹے ہیں۔</translation>
    </message>
    <message>
        <source>I like to lie low when I play second.</source>
        <translation>دوسری باری پر دبک کر بیٹھنا میری عادت ہے۔</translation>
    </message>
    <message>
        <source>Falcon</source>
        <translation>باز</translation>
    </message>
    <message>
        <source>Gambles on courts.</source>
        <translation>کوٹ پر داؤ لگاتا ہے۔</translation>
    </message>
    <message>
        <source>From a great height!</source>
        <translation>بلندی سے جھپٹا!</translation>
    </message>
    <message>
        <source>Clipped!</source>
        <translation>پَر کٹ گئے!</translation>
    </message>
    <message>
        <source>I had my eye on a court.</source>
        <translation>میری نظر کوٹ پر تھی۔</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>شیر</translation>
    </message>
    <message>
        <source>Likes to lead trumps.</source>
        <translation>رنگ چلنا پسند کرتا ہے۔</translation>
    </message>
    <message>
        <source>The lion’s share.</source>
        <translation>شیر کا حصہ۔</translation>
    </message>
    <message>
        <source>You have woken me.</source>
        <translation>آپ نے مجھے جگا دیا۔</translation>
    </message>
    <message>
        <source>A lion leads trumps.</source>
        <translation>شیر رنگ ہی چلتا ہے۔</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>کچھوے میاں</translation>
    </message>
    <message>
        <source>Will not risk a court against it.</source>
        <translation>کوٹ کھانے کا خطرہ نہیں لیتا۔</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>آہستہ مگر پکا۔</translation>
    </message>
    <message>
        <source>Back into my shell.</source>
        <translation>واپس خول میں۔</translation>
    </message>
    <message>
        <source>I was afraid of a court against us.</source>
        <translation>مجھے کوٹ ہو جانے کا ڈر تھا۔</translation>
    </message>
    <message>
        <source>First court</source>
        <translation>پہلا کوٹ</translation>
    </message>
    <message>
        <source>Make a court.</source>
        <translation>ایک کوٹ کریں۔</translation>
    </message>
    <message>
        <source>Make a court as the dealer’s team.</source>
        <translation>بانٹنے والی ٹیم میں ہو کر کوٹ کریں۔</translation>
    </message>
    <message>
        <source>Go on from a court to all thirteen tricks.</source>
        <translation>کوٹ سے آگے بڑھ کر پوری تیرہ سریں لیں۔</translation>
    </message>
    <message>
        <source>Catch every ten, in a game for the tens.</source>
        <translation>دہلوں کے کھیل میں چاروں دہلے پکڑیں۔</translation>
    </message>
    <message>
        <source>By a whisker</source>
        <translation>بال بال</translation>
    </message>
    <message>
        <source>Save a court at the last possible trick.</source>
        <translation>آخری ممکن سر پر کوٹ بچائیں۔</translation>
    </message>
    <message>
        <source>An armful</source>
        <translation>جھولی بھر</translation>
    </message>
    <message>
        <source>Pick up ten tricks or more at once.</source>
        <translation>ایک ساتھ دس یا زیادہ سریں اٹھائیں۔</translation>
    </message>
    <message>
        <source>The whole heap</source>
        <translation>پوری ڈھیری</translation>
    </message>
    <message>
        <source>Pick up all thirteen tricks at once.</source>
        <translation>ایک ساتھ پوری تیرہ سریں اٹھائیں۔</translation>
    </message>
    <message>
        <source>Small change</source>
        <translation>ریزگاری</translation>
    </message>
    <message>
        <source>Pick up five tricks with two cards below the eight.</source>
        <translation>اٹھّے سے چھوٹے دو پتّوں سے پانچ سریں اٹھائیں۔</translation>
    </message>
    <message>
        <source>Giant killer</source>
        <translation>دیو کا شکاری</translation>
    </message>
    <message>
        <source>Trump an opponent’s ace with the two.</source>
        <translation>مخالف کا یکہ دُکّی سے کاٹیں۔</translation>
    </message>
    <message>
        <source>On a run</source>
        <translation>جیت پر جیت</translation>
    </message>
    <message>
        <source>Win six tricks in a row yourself.</source>
        <translation>خود لگاتار چھ سریں جیتیں۔</translation>
    </message>
    <message>
        <source>The last word</source>
        <translation>آخری بات</translation>
    </message>
    <message>
        <source>Decide the deal by winning its last trick.</source>
        <translation>آخری سر جیت کر بازی کا فیصلہ کریں۔</translation>
    </message>
    <message>
        <source>Never say die</source>
        <translation>ہمت نہ ہارو</translation>
    </message>
    <message>
        <source>Win a deal from five tricks behind.</source>
        <translation>پانچ سریں پیچھے رہ کر بازی جیتیں۔</translation>
    </message>
    <message>
        <source>Bare hands</source>
        <translation>خالی ہاتھ</translation>
    </message>
    <message>
        <source>Win a deal without being dealt a trump.</source>
        <translation>رنگ کا ایک بھی پتّا ملے بغیر بازی جیتیں۔</translation>
    </message>
    <message>
        <source>Who needs aces?</source>
        <translation>یکے کس کو چاہییں؟</translation>
    </message>
    <message>
        <source>Win a deal in which the others have every ace.</source>
        <translation>وہ بازی جیتیں جس میں سارے یکے مخالفوں کے پاس ہوں۔</translation>
    </message>
    <message>
        <source>Eyes shut</source>
        <translation>آنکھیں بند</translation>
    </message>
    <message>
        <source>Call blind, and win the deal.</source>
        <translation>بن دیکھے رنگ بولیں، اور بازی جیتیں۔</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>لگاتار پانچ</translation>
    </message>
    <message>
        <source>Win five deals running in one match.</source>
        <translation>ایک میچ میں لگاتار پانچ بازیاں جیتیں۔</translation>
    </message>
    <message>
        <source>Twice crowned</source>
        <translation>دوہرا تاج</translation>
    </message>
    <message>
        <source>Make two courts in one match.</source>
        <translation>ایک میچ میں دو کوٹ کریں۔</translation>
    </message>
    <message>
        <source>Clean sheet</source>
        <translation>بے داغ</translation>
    </message>
    <message>
        <source>Win every deal in a match of five or more.</source>
        <translation>پانچ یا زیادہ بازیوں کے میچ میں ہر بازی جیتیں۔</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>شاندار واپسی</translation>
    </message>
    <message>
        <source>Win a match from three deals behind.</source>
        <translation>تین بازیاں پیچھے رہ کر میچ جیتیں۔</translation>
    </message>
    <message>
        <source>Master of masters</source>
        <translation>استادوں کا استاد</translation>
    </message>
    <message>
        <source>Beat two Master bots over five deals or more.</source>
        <translation>پانچ یا زیادہ بازیوں میں دو استاد روبوٹس کو ہرائیں۔</translation>
    </message>
    <message>
        <source>Show the rung to everybody? It cannot be hidden again.</source>
        <translation>رنگ سب کو دکھا دیں؟ پھر یہ بند نہیں ہو سکے گا۔</translation>
    </message>
    <message>
        <source>A game between cities goes through a free public service that a third party runs, or through one that the host has chosen.

It can see your internet address and when messages pass. It cannot see cards or names, which are sealed from one player’s device to the host’s.

Nobody promises that it works: it may be down, or blocked where you are.</source>
        <translation>شہروں کے درمیان کھیل کسی تیسرے فریق کی مفت عوامی سروس سے گزرتا ہے، یا اس سروس سے جو میزبان نے چنی ہو۔

وہ آپ کا انٹرنیٹ ایڈریس اور پیغاموں کا وقت دیکھ سکتی ہے۔ وہ پتّے یا نام نہیں دیکھ سکتی، جو کھلاڑی کے آلے سے میزبان کے آلے تک سربمہر رہتے ہیں۔

اس کے چلنے کی کوئی ضمانت نہیں: وہ بند ہو سکتی ہے، یا آپ کے ہاں اس پر پابندی ہو سکتی ہے۔</translation>
    </message>
    <message>
        <source>Before you play from anywhere</source>
        <translation>کہیں سے بھی کھیلنے سے پہلے</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>آگے بڑھیں</translation>
    </message>
    <message>
        <source>The relay settings have changed this game’s invitation. Send the new one to any friend who cannot get in. Their seat is kept.</source>
        <translation>ریلے سروس کی سیٹنگز سے اس کھیل کا دعوت نامہ بدل گیا ہے۔ جو دوست شامل نہ ہو سکے اسے نیا دعوت نامہ بھیجیں۔ اس کی جگہ محفوظ ہے۔</translation>
    </message>
    <message>
        <source>A new invitation</source>
        <translation>نیا دعوت نامہ</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>دعوت نامہ کاپی کریں</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>یوزر نیم</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>پاس ورڈ</translation>
    </message>
    <message>
        <source>Use the public broker</source>
        <translation>عوامی بروکر استعمال کریں</translation>
    </message>
    <message>
        <source>The address of the page for phones. Without one, only this app can join.</source>
        <translation>فونوں کے صفحے کا ایڈریس۔ اس کے بغیر صرف اسی ایپ سے شامل ہوا جا سکتا ہے۔</translation>
    </message>
    <message>
        <source>Your own MQTT brokers</source>
        <translation>آپ کے اپنے MQTT بروکر</translation>
    </message>
    <message>
        <source>Your login, never shared</source>
        <translation>آپ کا لاگ اِن، جو کسی کو نہیں جاتا</translation>
    </message>
    <message>
        <source>Guests’ login, in each invitation</source>
        <translation>مہمانوں کا لاگ اِن، ہر دعوت نامے میں</translation>
    </message>
    <message>
        <source>A game needs at least one broker.</source>
        <translation>کھیل کے لیے کم از کم ایک بروکر چاہیے۔</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a broker’s address, such as wss://broker.example.org:8081.</source>
        <translation>&quot;{text}&quot; کسی بروکر کا ایڈریس نہیں ہے، جیسے wss://broker.example.org:8081۔</translation>
    </message>
    <message>
        <source>A broker outside your own network must use wss://.</source>
        <translation>آپ کے اپنے نیٹ ورک سے باہر کے بروکر کے لیے wss:// لازمی ہے۔</translation>
    </message>
    <message>
        <source>A broker’s password needs a user name too.</source>
        <translation>بروکر کے پاس ورڈ کے ساتھ یوزر نیم بھی ضروری ہے۔</translation>
    </message>
    <message>
        <source>That address and login are too long for an invitation.</source>
        <translation>یہ ایڈریس اور لاگ اِن دعوت نامے کے لیے بہت لمبے ہیں۔</translation>
    </message>
    <message>
        <source>A game can use at most four brokers.</source>
        <translation>ایک کھیل میں زیادہ سے زیادہ چار بروکر ہو سکتے ہیں۔</translation>
    </message>
    <message>
        <source>That invitation is cut short or mistyped. Copy the whole of it.</source>
        <translation>یہ دعوت نامہ ادھورا ہے یا غلط لکھا گیا ہے۔ اسے پورا کاپی کریں۔</translation>
    </message>
    <message>
        <source>This game goes through a third party’s free service. It sees addresses and timing, and never cards or names.</source>
        <translation>یہ کھیل کسی تیسرے فریق کی مفت سروس سے گزرتا ہے۔ وہ انٹرنیٹ ایڈریس اور وقت دیکھتی ہے، تاش کے پتّے یا نام کبھی نہیں۔</translation>
    </message>
    <message>
        <source>Nobody answers. Either the host’s game is not open, or this invitation is not for it.</source>
        <translation>کوئی جواب نہیں دے رہا۔ یا تو میزبان کا کھیل کھلا نہیں، یا یہ دعوت نامہ اس کے لیے نہیں۔</translation>
    </message>
    <message>
        <source>The computer at that address is not the one that invited you. Ask the host for a new link.</source>
        <translation>اس ایڈریس والا کمپیوٹر وہ نہیں جس نے آپ کو دعوت دی تھی۔ میزبان سے نیا لنک مانگیں۔</translation>
    </message>
    <message>
        <source>Phones cannot join, because the host’s Court Piece was installed without TweetNaCl.js. Installing it again while online mends that.</source>
        <translation>فون شامل نہیں ہو سکتے، کیونکہ میزبان کا کھیل TweetNaCl.js کے بغیر انسٹال ہوا ہے۔ انٹرنیٹ سے جڑ کر دوبارہ انسٹال کرنے سے یہ ٹھیک ہو جائے گا۔</translation>
    </message>
    <message>
        <source>The relay service cannot be reached. It may be down, or blocked on this network.</source>
        <translation>ریلے سروس تک رسائی نہیں ہو رہی۔ وہ بند ہو سکتی ہے، یا اس نیٹ ورک پر اس پر پابندی ہو سکتی ہے۔</translation>
    </message>
    <message>
        <source>The broker does not accept this invitation’s login. Ask the host for a new invitation.</source>
        <translation>بروکر اس دعوت نامے کا لاگ اِن قبول نہیں کر رہا۔ میزبان سے نیا دعوت نامہ مانگیں۔</translation>
    </message>
    <message>
        <source>A browser cannot use this game’s broker. Join from the app, or ask the host for a broker whose address starts with wss://.</source>
        <translation>براؤزر اس کھیل کا بروکر استعمال نہیں کر سکتا۔ ایپ سے شامل ہوں، یا میزبان سے ایسا بروکر مانگیں جس کا ایڈریس wss://‎ سے شروع ہو۔</translation>
    </message>
    <message>
        <source>The relay is down. The game waits for it.</source>
        <translation>ریلے سروس بند ہے۔ کھیل اس کا انتظار کر رہا ہے۔</translation>
    </message>
    <message>
        <source>The host’s phone is asleep or busy. The game waits for it.</source>
        <translation>میزبان کے فون کی اسکرین بند ہے یا فون مصروف ہے۔ کھیل اس کا انتظار کر رہا ہے۔</translation>
    </message>
    <message>
        <source>The broker {broker} refuses the user name or password.</source>
        <translation>بروکر {broker} یوزر نیم یا پاس ورڈ قبول نہیں کر رہا۔</translation>
    </message>
    <message>
        <source>The broker {broker} does not pass on the game’s messages. It must let this login read and write courtpiece/#.</source>
        <translation>بروکر {broker} کھیل کے پیغام آگے نہیں بھیج رہا۔ اس لاگ اِن کو courtpiece/#‎ پڑھنے اور لکھنے کی اجازت ہونی چاہیے۔</translation>
    </message>
    <message>
        <source>The broker {broker} turns your friends away. They need a guests’ login that it accepts.</source>
        <translation>بروکر {broker} آپ کے دوستوں کو آنے نہیں دے رہا۔ انہیں مہمانوں کا ایسا لاگ اِن چاہیے جو وہ قبول کرے۔</translation>
    </message>
    <message>
        <source>The certificate of the broker {broker} is not trusted.</source>
        <translation>بروکر {broker} کا سرٹیفکیٹ بھروسے کا نہیں۔</translation>
    </message>
    <message>
        <source>This computer’s proxy does not let the game through to the broker {broker}.</source>
        <translation>اس کمپیوٹر کی پراکسی کھیل کو بروکر {broker} تک نہیں جانے دے رہی۔</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not an action; write a card, trump H, trump saras, redeal, blind, hide 7H, reveal, stop or play on.</source>
        <translation>&quot;{text}&quot; کوئی چال نہیں؛ پتّا، trump H، trump saras، redeal، blind، hide 7H، reveal، stop یا play on لکھیں۔</translation>
    </message>
    <message>
        <source>Playing on!</source>
        <translation>کھیل جاری!</translation>
    </message>
    <message>
        <source>The court is yours.</source>
        <translation>کوٹ آپ کا ہے۔</translation>
    </message>
    <message>
        <source>Win every trick for a bavney.</source>
        <translation>ہر سر جیتیں تو باونی۔</translation>
    </message>
    <message>
        <source>Win every trick for a sweep.</source>
        <translation>ہر سر جیتیں تو صفایا۔</translation>
    </message>
    <message>
        <source>A sweep adds only points, which this match does not count.</source>
        <translation>صفائے سے صرف پوائنٹ ملتے ہیں، جو اس میچ میں نہیں گنے جاتے۔</translation>
    </message>
    <message>
        <source>Lose one, and they win the deal.</source>
        <translation>ایک بھی ہاریں تو بازی ان کی۔</translation>
    </message>
    <message>
        <source>Lose one, and you still have the court.</source>
        <translation>ایک ہار بھی جائیں تو کوٹ آپ ہی کا ہے۔</translation>
    </message>
    <message>
        <source>Seven tricks running!</source>
        <translation>لگاتار سات سریں!</translation>
    </message>
    <message>
        <source>We would win the match.</source>
        <translation>میچ ہمارا ہو جائے گا۔</translation>
    </message>
    <message>
        <source>They would win the match.</source>
        <translation>میچ ان کا ہو جائے گا۔</translation>
    </message>
    <message>
        <source>court=kot; courts=kots; caller=hakem; callers=hakems; rung=hokm; sweep=bam; Court Piece=Court Piece</source>
        <extracomment>Never shown. Each usual word, and the one that Hokm&apos;s players say. Only whole words are swapped, the longest first, so a phrase that is paired with itself stays as it is.</extracomment>
        <translation>رنگ بولنے والا=حاکم; بولنے والے=حاکم; رنگ بولنے والے=حاکم; صفایا=بام; صفائے=بام</translation>
    </message>
    <message>
        <source>court=mendikot; courts=mendikots; rung=hukum; sweep=whitewash; Court Piece=Court Piece</source>
        <extracomment>Never shown. The same for Mendikot&apos;s players.</extracomment>
        <translation>کوٹ=مینڈی کوٹ; مینڈی کوٹ=مینڈی کوٹ; صفایا=وائٹ واش; صفائے=وائٹ واش</translation>
    </message>
    <message>
        <source>court=kap; courts=kaps; rung=troef; sweep=baunie; Court Piece=Court Piece</source>
        <extracomment>Never shown. The same for Troefcall&apos;s players.</extracomment>
        <translation>کوٹ=کاپ; صفایا=باؤنی; صفائے=باؤنی; ہمارا صفایا=ہماری باؤنی; کا صفایا=کی باؤنی</translation>
    </message>
    <message>
        <source>Its key, {path}, is missing or damaged. It opens again once that is put back.</source>
        <translation>اس کی کلید، {path}، موجود نہیں یا خراب ہے۔ کلید واپس رکھنے پر یہ دوبارہ کھل جائے گی۔</translation>
    </message>
    <message>
        <source>It has been changed since it was sealed.</source>
        <translation>مہر بند ہونے کے بعد اس میں تبدیلی کی گئی ہے۔</translation>
    </message>
    <message>
        <source>January</source>
        <translation>جنوری</translation>
    </message>
    <message>
        <source>February</source>
        <translation>فروری</translation>
    </message>
    <message>
        <source>March</source>
        <translation>مارچ</translation>
    </message>
    <message>
        <source>April</source>
        <translation>اپریل</translation>
    </message>
    <message>
        <source>May</source>
        <translation>مئی</translation>
    </message>
    <message>
        <source>June</source>
        <translation>جون</translation>
    </message>
    <message>
        <source>July</source>
        <translation>جولائی</translation>
    </message>
    <message>
        <source>August</source>
        <translation>اگست</translation>
    </message>
    <message>
        <source>September</source>
        <translation>ستمبر</translation>
    </message>
    <message>
        <source>October</source>
        <translation>اکتوبر</translation>
    </message>
    <message>
        <source>November</source>
        <translation>نومبر</translation>
    </message>
    <message>
        <source>December</source>
        <translation>دسمبر</translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation>{day} {month} {year}</translation>
    </message>
    <message>
        <source>Court Piece is already open in another window. You can play here too, and all that you earn is kept, but a match that you leave here goes to the history.</source>
        <translation>کورٹ پیس پہلے ہی دوسری ونڈو میں کھلا ہے۔ یہاں بھی کھیل لیں، جو کچھ جیتیں گے محفوظ رہے گا، مگر یہاں ادھورا چھوڑا ہوا میچ ہسٹری میں چلا جاتا ہے۔</translation>
    </message>
    <message>
        <source>The backup cannot be saved as {path}: {cause}.</source>
        <translation>بیک اپ {path} کے نام سے محفوظ نہیں ہو رہا: {cause}۔</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>پہلے نام لکھیں۔</translation>
    </message>
    <message>
        <source>{name} was deleted. Bring that player back, or use another name.</source>
        <translation>یہ ایک مٹائے ہوئے کھلاڑی کا نام ہے: {name}۔ اسے واپس لائیں، یا کوئی اور نام لکھیں۔</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>یہ نام پہلے سے کسی کھلاڑی کا ہے: {name}۔</translation>
    </message>
    <message>
        <source>The only player cannot be deleted.</source>
        <translation>اکیلے کھلاڑی کو مٹایا نہیں جا سکتا۔</translation>
    </message>
    <message>
        <source>{path} is damaged, and its readable part is kept. {cause}</source>
        <translation>{path} خراب ہے، اور جتنا حصہ پڑھا جا سکا وہ بچا لیا ہے۔ {cause}</translation>
    </message>
    <message>
        <source>{path} cannot be restored. {cause}</source>
        <translation>{path} سے بحالی نہیں ہو سکتی۔ {cause}</translation>
    </message>
    <message>
        <source>The disk refused part of the backup. Restore it again later.</source>
        <translation>بیک اپ کا کچھ حصہ ڈسک پر نہیں لکھا جا سکا۔ بعد میں اسے دوبارہ بحال کریں۔</translation>
    </message>
    <message>
        <source>It is not a backup, or is cut short or damaged.</source>
        <translation>یہ بیک اپ نہیں ہے، یا ادھورا یا خراب ہے۔</translation>
    </message>
    <message>
        <source>It is over a limit: 1,000 MB unpacked, 200,000 files, or 16 MB for one file.</source>
        <translation>یہ کسی حد سے بڑا ہے: کھلنے پر 1,000 MB، 200,000 فائلیں، یا ایک فائل کے 16 MB۔</translation>
    </message>
    <message>
        <source>It holds a path that leads outside: &quot;{name}&quot;.</source>
        <translation>اس میں ایک راستہ ہے جو باہر جاتا ہے: ”{name}“۔</translation>
    </message>
    <message>
        <source>It is not a backup of Court Piece.</source>
        <translation>یہ کورٹ پیس کا بیک اپ نہیں ہے۔</translation>
    </message>
    <message>
        <source>{cause} What you earn meanwhile is kept, and will be added to it.</source>
        <translation>{cause} اس دوران آپ جو جیتیں گے وہ محفوظ رہے گا، اور بعد میں اس میں شامل ہو جائے گا۔</translation>
    </message>
    <message>
        <source>{path} was damaged. Your progress has been restored from its copies and from the records of your matches.</source>
        <translation>{path} خراب ہو گئی تھی۔ آپ کی پیش رفت اس کی نقلوں اور آپ کے میچوں کے ریکارڈ سے بحال کر دی گئی ہے۔</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>لگاتار دن</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>ریٹنگ</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>کھلاڑی {number}</translation>
    </message>
    <message>
        <source>The matches, cups and settings of {name} will be deleted. For {days} days you can still bring them back.</source>
        <translation>{name} کے میچ، کپ اور سیٹنگز مٹ جائیں گی۔ {days} دن تک آپ انہیں واپس لا سکیں گے۔</translation>
    </message>
    <message>
        <source>Deleted: {name}. Can be brought back until {day}.</source>
        <translation>حذف شدہ: {name}۔ واپسی {day} تک ہو سکتی ہے۔</translation>
    </message>
    <message>
        <source>A backup is one file with every player’s settings, matches and progress.</source>
        <translation>بیک اپ ایک فائل ہے جس میں ہر کھلاڑی کی سیٹنگز، میچ اور پیش رفت ہوتی ہے۔</translation>
    </message>
    <message>
        <source>Restoring adds what is missing here, and overwrites nothing.</source>
        <translation>بحالی وہی شامل کرتی ہے جو یہاں نہیں، اور کچھ نہیں مٹاتی۔</translation>
    </message>
    <message>
        <source>It holds no password or key.</source>
        <translation>بیک اپ میں کوئی پاس ورڈ یا کلید نہیں ہوتی۔</translation>
    </message>
    <message>
        <source>Restored. Players: {players}. New matches: {matches}.</source>
        <translation>بحالی ہو گئی۔ کھلاڑی: {players}۔ نئے میچ: {matches}۔</translation>
    </message>
    <message>
        <source>{lead} against Master</source>
        <translation>استاد کے مقابلے میں {lead}</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} اور {second}</translation>
    </message>
    <message>
        <source>{dealer} deals, and {caller} leads</source>
        <translation>بانٹ {dealer} کی، پہلی چال {caller} کی</translation>
    </message>
    <message>
        <source>{dealer} deals, and {caller} hides the rung</source>
        <translation>بانٹ {dealer} کی، رنگ {caller} کو بند رکھنا ہے</translation>
    </message>
    <message>
        <source>{dealer} deals, and {caller} calls</source>
        <translation>بانٹ {dealer} کی، رنگ {caller} کو بولنا ہے</translation>
    </message>
    <message>
        <source>Won the deal</source>
        <translation>بازی جیتی</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>صفایا</translation>
    </message>
    <message>
        <source>Court by revoke</source>
        <translation>سوٹ کی چوری پر کوٹ</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>کوٹ</translation>
    </message>
    <message>
        <source>The others failed to follow suit</source>
        <translation>دوسری ٹیم نے سوٹ ہوتے ہوئے نہیں دیا</translation>
    </message>
    <message>
        <source>Seven tricks, or the others played on and failed</source>
        <translation>سات سریں، یا دوسری ٹیم آگے کھیل کر چوک گئی</translation>
    </message>
    <message>
        <source>Three tens, or two with seven tricks</source>
        <translation>تین دہلے، یا سات سروں کے ساتھ دو</translation>
    </message>
    <message>
        <source>Three tens, or two for the caller&apos;s team</source>
        <translation>تین دہلے، یا رنگ بولنے والے کی ٹیم کے دو</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 پوائنٹ</translation>
    </message>
    <message>
        <source>{count} points</source>
        <translation>{count} پوائنٹ</translation>
    </message>
    <message>
        <source>{count} courts</source>
        <translation>{count} کوٹ</translation>
    </message>
    <message>
        <source>The players chose this dealer.</source>
        <translation>یہ ڈیلر کھلاڑیوں نے خود چنا ہے۔</translation>
    </message>
    <message>
        <source>The first dealer was drawn by lot: press a name to choose another.</source>
        <translation>پہلی بانٹ قرعے سے طے ہوئی: بدلنی ہو تو کوئی نام دبائیں۔</translation>
    </message>
    <message>
        <source>After a redeal, the same player deals again.</source>
        <translation>دوبارہ بانٹ میں ڈیلر نہیں بدلتا۔</translation>
    </message>
    <message>
        <source>The dealer&apos;s team won, so the deal has passed to the next player.</source>
        <translation>ڈیلر کی ٹیم جیتی، اس لیے بانٹ اگلے کھلاڑی کو مل گئی۔</translation>
    </message>
    <message>
        <source>The dealer&apos;s team suffered a court, so the dealer&apos;s partner takes the deal.</source>
        <translation>ڈیلر کی ٹیم پر کوٹ ہوا، اس لیے اب بانٹ ڈیلر کے ساتھی کی ہے۔</translation>
    </message>
    <message>
        <source>The dealer&apos;s team lost, so the same player deals again.</source>
        <translation>ڈیلر کی ٹیم ہاری، اس لیے بانٹ پھر اسی کھلاڑی کی ہے۔</translation>
    </message>
    <message>
        <source>Nobody calls, and the player on the dealer&apos;s right leads.</source>
        <translation>رنگ کوئی نہیں بولتا، اور پہلی چال ڈیلر کے دائیں والے کھلاڑی کی ہے۔</translation>
    </message>
    <message>
        <source>Nobody calls, and the player on the dealer&apos;s left leads.</source>
        <translation>رنگ کوئی نہیں بولتا، اور پہلی چال ڈیلر کے بائیں والے کھلاڑی کی ہے۔</translation>
    </message>
    <message>
        <source>The caller sits on the dealer&apos;s right.</source>
        <translation>رنگ بولنے والے کی جگہ ڈیلر کے دائیں طرف ہے۔</translation>
    </message>
    <message>
        <source>The caller sits on the dealer&apos;s left.</source>
        <translation>رنگ بولنے والے کی جگہ ڈیلر کے بائیں طرف ہے۔</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>بیک اپ بحال کریں…</translation>
    </message>
    <message>
        <source>Save a backup…</source>
        <translation>بیک اپ محفوظ کریں…</translation>
    </message>
    <message>
        <source>The backup is saved as {path}.</source>
        <translation>بیک اپ {path} کے نام سے محفوظ ہو گیا۔</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>کون کھیل رہا ہے؟</translation>
    </message>
    <message>
        <source>New player’s name</source>
        <translation>نئے کھلاڑی کا نام</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>کھلاڑی شامل کریں</translation>
    </message>
    <message>
        <source>Play as {name}</source>
        <translation>{name} کے نام سے کھیلیں</translation>
    </message>
    <message>
        <source>Play as</source>
        <translation>کھلاڑی بدلیں</translation>
    </message>
    <message>
        <source>Everybody in the family can have a page of their own.</source>
        <translation>گھر کے ہر فرد کا اپنا صفحہ ہو سکتا ہے۔</translation>
    </message>
    <message>
        <source>Delete {name}</source>
        <translation>{name} کو مٹائیں</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>واپس لائیں</translation>
    </message>
    <message>
        <source>Delete this player?</source>
        <translation>اس کھلاڑی کو مٹا دیں؟</translation>
    </message>
    <message>
        <source>Choose any deal to correct it.</source>
        <translation>کوئی بازی درست کرنی ہو تو اسے چنیں۔</translation>
    </message>
    <message>
        <source>No deal has been played yet.</source>
        <translation>ابھی کوئی بازی نہیں ہوئی۔</translation>
    </message>
    <message>
        <source>Make this player the dealer</source>
        <translation>اس کھلاڑی کو ڈیلر بنائیں</translation>
    </message>
    <message>
        <source>Take back the last deal</source>
        <translation>آخری بازی واپس لیں</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>اگلا میچ</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>بھیجیں</translation>
    </message>
    <message>
        <source>Players and game</source>
        <translation>کھلاڑی اور کھیل</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>نئی محفل</translation>
    </message>
    <message>
        <source>Earlier trick</source>
        <translation>اس سے پہلی سر</translation>
    </message>
    <message>
        <source>Later trick</source>
        <translation>اس کے بعد کی سر</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>مثال</translation>
    </message>
    <message>
        <source>The true cards</source>
        <translation>اصل پتّے</translation>
    </message>
    <message>
        <source>It was the only card that I could play.</source>
        <translation>میرے پاس چلنے کو بس یہی پتّا تھا۔</translation>
    </message>
    <message>
        <source>Every card that I could play did just the same.</source>
        <translation>جو بھی پتّا چلتے، بات ایک ہی تھی۔</translation>
    </message>
    <message>
        <source>From my seat there was little to choose between them.</source>
        <translation>میری جگہ سے تو انیس بیس کا فرق تھا۔</translation>
    </message>
    <message>
        <source>I could not see the other hands, and over the ways that they might lie, it did well enough.</source>
        <translation>باقی پتّے مجھے نظر نہیں آ رہے تھے۔ وہ جیسے بھی بٹے ہوتے، یہ چال کل ملا کر معقول تھی۔</translation>
    </message>
    <message>
        <source>It gave us the better chance of a court: {chance} against {instead}.</source>
        <translation>اس سے کوٹ کرنے کا امکان {chance} تھا، ورنہ {instead}۔</translation>
    </message>
    <message>
        <source>It gave us the better chance to save the court: {chance} against {instead}.</source>
        <translation>اس سے کوٹ بچانے کا امکان {chance} تھا، ورنہ {instead}۔</translation>
    </message>
    <message>
        <source>That card made {suit} the rung, and I was better off in them.</source>
        <translation>اس پتّے سے رنگ {suit} کا بنا، اور اسی میں میرا ہاتھ بہتر تھا۔</translation>
    </message>
    <message>
        <source>With the rung still hidden, the pile was likelier to be ours.</source>
        <translation>رنگ بند رہنے سے ڈھیری ہمیں ملنے کا امکان زیادہ تھا۔</translation>
    </message>
    <message>
        <source>Asking for the rung would have cost me a trump, and the trick was not worth one.</source>
        <translation>رنگ کھلوانے میں میرا ایک رنگ کا پتّا جاتا، اور سر اس قابل نہ تھی۔</translation>
    </message>
    <message>
        <source>It was sure to pick up {count} tricks.</source>
        <translation>اس سے {count} سریں اٹھنا پکا تھا۔</translation>
    </message>
    <message>
        <source>I was trying for the pile. This picked it up {chance} of the time, and the {other} only {instead}.</source>
        <translation>میری نظر ڈھیری پر تھی۔ اس سے امکان {chance} تھا، اور دوسرے پتّے ({other}) سے صرف {instead}۔</translation>
    </message>
    <message>
        <source>{name} was about to pick up {count} tricks, and I tried to stop it.</source>
        <translation>{count} سریں {name} کے ہاتھ لگنے والی تھیں، میں نے روکنے کی کوشش کی۔</translation>
    </message>
    <message>
        <source>You were picking up {count} tricks, and I kept out of your way.</source>
        <translation>{count} سریں آپ کے ہاتھ آ رہی تھیں، میں نے بیچ میں ٹانگ نہیں اڑائی۔</translation>
    </message>
    <message>
        <source>If I won that trick, one more would take the pile.</source>
        <translation>وہ سر میری ہوتی تو ڈھیری بس ایک سر دور تھی۔</translation>
    </message>
    <message>
        <source>I did not want them to win that trick, and be one away from the pile.</source>
        <translation>وہ سر ان کی ہوتی تو ڈھیری ان سے بس ایک سر دور رہ جاتی۔</translation>
    </message>
    <message>
        <source>It made the pile ours {chance} of the time, and the {other} {instead}.</source>
        <translation>اس سے ڈھیری ملنے کا امکان {chance} تھا، اور دوسرے پتّے ({other}) سے {instead}۔</translation>
    </message>
    <message>
        <source>Nobody could pick up yet, so I saved the {other} for the pile.</source>
        <translation>ابھی ڈھیری اٹھ نہیں سکتی تھی، اس لیے میں نے یہ پتّا بچا لیا: {other}۔</translation>
    </message>
    <message>
        <source>I held the {other} back, to pick up more with it later.</source>
        <translation>بعد میں بڑی ڈھیری اٹھانے کے لیے میں نے یہ پتّا روک لیا: {other}۔</translation>
    </message>
    <message>
        <source>I was playing for the last trick, which takes the pile.</source>
        <translation>میری نظر آخری سر پر تھی، جو ڈھیری لے جاتی ہے۔</translation>
    </message>
    <message>
        <source>I was saving the {other} for the last trick, which takes the pile.</source>
        <translation>آخری سر پر ساری ڈھیری ملتی ہے، اسی کے لیے یہ پتّا رکھا تھا: {other}۔</translation>
    </message>
    <message>
        <source>An ace led just then would have been low.</source>
        <translation>اس وقت یکہ چلتے تو چھوٹا گنا جاتا۔</translation>
    </message>
    <message>
        <source>I was trying to give you a chance to trump.</source>
        <translation>میری کوشش تھی کہ آپ کو کاٹنے کا موقع ملے۔</translation>
    </message>
    <message>
        <source>I feared that {name} would trump the {other}.</source>
        <translation>ڈر تھا کہ دوسرا پتّا ({other}) {name} کے ہاتھوں کٹ جائے گا۔</translation>
    </message>
    <message>
        <source>Leading the {other} would have let them trump more often.</source>
        <translation>دوسرے پتّے ({other}) سے انہیں کاٹنے کے زیادہ موقعے ملتے۔</translation>
    </message>
    <message>
        <source>I wanted to make {name} spend a trump.</source>
        <translation>مقصد {name} کا ایک رنگ نکلوانا تھا۔</translation>
    </message>
    <message>
        <source>I was drawing their trumps, so that they could trump less.</source>
        <translation>ان کا رنگ نکالنا تھا، تاکہ بعد میں کم کاٹیں۔</translation>
    </message>
    <message>
        <source>We needed our trumps for trumping, so I did not lead one.</source>
        <translation>اپنا رنگ کاٹنے کے لیے چاہیے تھا، اس لیے میں نے نہیں چلا۔</translation>
    </message>
    <message>
        <source>I was getting rid of my {suit}, so that I could trump them.</source>
        <translation>{suit} کے پتّے ختم کرنے تھے، تاکہ پھر کاٹ سکوں۔</translation>
    </message>
    <message>
        <source>You led {suit} first, so I led them back.</source>
        <translation>آپ کی پہلی چال {suit} کی تھی، میں نے وہی لوٹائی۔</translation>
    </message>
    <message>
        <source>You called and led trumps, so I led them back.</source>
        <translation>آپ نے رنگ بول کر رنگ چلا تھا، میں نے وہی لوٹایا۔</translation>
    </message>
    <message>
        <source>I took your high discard as asking for {suit}.</source>
        <translation>آپ نے بڑا پتّا پھینکا تو مجھے لگا {suit} کی فرمائش ہے۔</translation>
    </message>
    <message>
        <source>That high discard was to ask you for {suit}.</source>
        <translation>بڑا پتّا پھینک کر میں نے آپ سے {suit} کی چال مانگی تھی۔</translation>
    </message>
    <message>
        <source>I was leading towards you. I put your chance of the trick at {chance}.</source>
        <translation>یہ چال آپ کے لیے تھی۔ میرے حساب سے سر آپ کی ہونے کا امکان {chance} تھا۔</translation>
    </message>
    <message>
        <source>You had yet to play, so I left the trick to you and kept the {other}.</source>
        <translation>آپ کی باری باقی تھی، اس لیے سر آپ پر چھوڑی اور یہ پتّا بچا لیا: {other}۔</translation>
    </message>
    <message>
        <source>It was the top card, and I played it while it could still win.</source>
        <translation>وہ سب سے بڑا پتّا تھا، میں نے وقت رہتے چل دیا۔</translation>
    </message>
    <message>
        <source>I was drawing out higher cards, to set up my {card}.</source>
        <translation>بڑے پتّے نکلوانے تھے، تاکہ میرا یہ پتّا بن جائے: {card}۔</translation>
    </message>
    <message>
        <source>My {card} stood a better chance if somebody else led {suit}.</source>
        <translation>{suit} کی چال کوئی اور چلتا تو میرے پتّے ({card}) کے جیتنے کا امکان زیادہ تھا۔</translation>
    </message>
    <message>
        <source>The {other} would not have beaten the {card} either, so I kept it.</source>
        <translation>دوسرا پتّا ({other}) بھی اس پتّے ({card}) کو نہ ہراتا، تو ضائع کیوں کرتے؟</translation>
    </message>
    <message>
        <source>I played last, and it was enough to win.</source>
        <translation>آخری باری میری تھی، اور جیتنے کو یہی کافی تھا۔</translation>
    </message>
    <message>
        <source>Your card was winning, so I spent nothing on the trick.</source>
        <translation>آپ کا پتّا جیت رہا تھا، تو میں اپنا بڑا کیوں گنواؤں؟</translation>
    </message>
    <message>
        <source>The deal hung on that trick, so I went for it.</source>
        <translation>بازی اسی سر پر ٹکی تھی، اس لیے میں نے زور لگایا۔</translation>
    </message>
    <message>
        <source>It promised us more tricks in {suit}.</source>
        <translation>اس سے {suit} میں ہمیں زیادہ سروں کی امید تھی۔</translation>
    </message>
    <message>
        <source>It gave my {card} a better chance.</source>
        <translation>اس سے میرے پتّے ({card}) کا امکان بڑھتا تھا۔</translation>
    </message>
    <message>
        <source>It left us more chances to trump.</source>
        <translation>اس سے ہمیں کاٹنے کے زیادہ موقعے ملتے تھے۔</translation>
    </message>
    <message>
        <source>It left them fewer chances to trump.</source>
        <translation>اس سے انہیں کاٹنے کے کم موقعے ملتے تھے۔</translation>
    </message>
    <message>
        <source>It made the trick ours {chance} of the time, and the {other} only {instead}.</source>
        <translation>اس سے سر ہماری ہونے کا امکان {chance} تھا، اور دوسرے پتّے ({other}) سے صرف {instead}۔</translation>
    </message>
    <message>
        <source>It won the trick and the lead, and the {other} would not have.</source>
        <translation>اس سے سر بھی ملی اور چال بھی۔ دوسرے پتّے ({other}) سے نہ ملتی۔</translation>
    </message>
    <message>
        <source>Your card did not look safe, so I played over it.</source>
        <translation>آپ کا پتّا پکا نہیں لگ رہا تھا، اس لیے میں نے اوپر بڑا لگایا۔</translation>
    </message>
    <message>
        <source>I kept the {other}, to win a later trick with it.</source>
        <translation>آگے ایک سر جیتنے کے لیے میں نے یہ پتّا رکھ لیا: {other}۔</translation>
    </message>
    <message>
        <source>I got it out of your way, so that you could keep winning in {suit}.</source>
        <translation>میں نے بڑا پتّا راستے سے ہٹایا، تاکہ {suit} میں آپ کی سریں بنتی رہیں۔</translation>
    </message>
    <message>
        <source>I needed the {other} to guard my {card}.</source>
        <translation>اپنے پتّے ({card}) کی حفاظت کے لیے مجھے یہ پتّا چاہیے تھا: {other}۔</translation>
    </message>
    <message>
        <source>I kept my {suit}, which promised more tricks.</source>
        <translation>{suit} کے پتّوں سے زیادہ سروں کی امید تھی، وہ میں نے رکھ لیے۔</translation>
    </message>
    <message>
        <source>The trick looked like yours, so I gave you my ten.</source>
        <translation>سر آپ کی لگ رہی تھی، تو میں نے دہلا آپ کے حوالے کر دیا۔</translation>
    </message>
    <message>
        <source>The {other} would too often have gone to them.</source>
        <translation>دہلا ({other}) چلتے تو ان کے ہاتھ لگنے کا ڈر تھا۔</translation>
    </message>
    <message>
        <source>There was a ten in that trick, and I went after it.</source>
        <translation>اس سر میں دہلا تھا، اسے کیسے جانے دیتے؟</translation>
    </message>
    <message>
        <source>My ten could win by itself, and I took the chance.</source>
        <translation>دہلا اپنے زور پر جیت سکتا تھا، میں نے موقع نہیں گنوایا۔</translation>
    </message>
    <message>
        <source>I tried it against a few guesses at the other hands, and they misled me.</source>
        <translation>میں نے باقی پتّوں کے چند اندازے لگائے تھے، وہ غلط نکلے۔</translation>
    </message>
    <message>
        <source>I think only of the trick on the table.</source>
        <translation>میری سوچ بس سامنے کی سر تک جاتی ہے۔</translation>
    </message>
    <message>
        <source>I go by rules of thumb, and this time they misled me.</source>
        <translation>میرا کھیل موٹے اصولوں پر چلتا ہے، اس بار وہ دھوکا دے گئے۔</translation>
    </message>
    <message>
        <source>Praise partner</source>
        <translation>ساتھی کو شاباش</translation>
    </message>
    <message>
        <source>Well played, partner!</source>
        <translation>واہ ساتھی، کیا چال تھی!</translation>
    </message>
    <message>
        <source>Scold partner</source>
        <translation>ساتھی کو ڈانٹ</translation>
    </message>
    <message>
        <source>Partner, what was that?</source>
        <translation>ساتھی، یہ کیا چال تھی؟</translation>
    </message>
    <message>
        <source>Trick {number}: the {card}</source>
        <translation>سر نمبر {number}: {card}</translation>
    </message>
    <message>
        <source>Even from my seat, the {card} was better.</source>
        <translation>میری جگہ سے بھی یہ پتّا بہتر تھا: {card}۔</translation>
    </message>
    <message>
        <source>Even from my seat, there was a better move.</source>
        <translation>میری جگہ سے بھی اس سے بہتر چال موجود تھی۔</translation>
    </message>
    <message>
        <source>Friends join by a link. This phone holds the cards, so keep the game open.</source>
        <translation>دوست لنک سے شامل ہوتے ہیں۔ پتّے اسی فون میں ہیں، اس لیے کھیل کھلا رکھیں۔</translation>
    </message>
    <message>
        <source>Your own broker</source>
        <translation>آپ کا اپنا بروکر</translation>
    </message>
    <message>
        <source>It takes the place of that service. Your guests get any login in it.</source>
        <translation>یہ اس سروس کی جگہ لے گا۔ اس میں جو لاگ اِن ہو گا وہ آپ کے مہمانوں کو بھی ملے گا۔</translation>
    </message>
    <message>
        <source>A new version is ready</source>
        <translation>نیا ورژن تیار ہے</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>اپ ڈیٹ کریں</translation>
    </message>
    <message>
        <source>Keep your progress safe</source>
        <translation>اپنی پیش رفت محفوظ رکھیں</translation>
    </message>
    <message>
        <source>The whole game is on this phone, and plays with no connection.</source>
        <translation>پورا کھیل اس فون میں ہے، اور انٹرنیٹ کے بغیر چلتا ہے۔</translation>
    </message>
    <message>
        <source>The game is not kept on this phone yet, so it needs a connection to start.</source>
        <translation>کھیل ابھی اس فون میں محفوظ نہیں، اس لیے اسے کھولنے کے لیے انٹرنیٹ چاہیے۔</translation>
    </message>
    <message>
        <source>On the Home Screen</source>
        <translation>ہوم اسکرین پر</translation>
    </message>
    <message>
        <source>Safari erases your progress after seven days without a visit.</source>
        <translation>سات دن تک کھیل نہ کھولیں تو سفاری آپ کی پیش رفت مٹا دیتا ہے۔</translation>
    </message>
    <message>
        <source>To keep it, save a backup, tap Share and then Add to Home Screen, and restore the backup there.</source>
        <translation>اسے بچانے کے لیے بیک اپ محفوظ کریں، شیئر اور پھر ”ہوم اسکرین میں شامل کریں“ دبائیں، اور وہاں بیک اپ بحال کریں۔</translation>
    </message>
    <message>
        <source>A browser may erase your progress when it is short of room, and a private window always does. Add the game to your Home Screen from the browser’s menu.</source>
        <translation>جگہ کم ہو تو براؤزر آپ کی پیش رفت مٹا سکتا ہے، اور پرائیویٹ ونڈو تو ہمیشہ مٹا دیتی ہے۔ براؤزر کے مینو سے کھیل کو ہوم اسکرین میں شامل کر لیں۔</translation>
    </message>
    <message>
        <source>Add to Home Screen</source>
        <translation>ہوم اسکرین میں شامل کریں</translation>
    </message>
    <message>
        <source>A phone cannot restore a backup of more than {number} MB.</source>
        <translation>فون {number} ایم بی سے بڑا بیک اپ بحال نہیں کر سکتا۔</translation>
    </message>
    <message>
        <source>How the deal ends</source>
        <translation>بازی کا انجام</translation>
    </message>
    <message>
        <source>These are the true cards, played on by bots. One deal proves nothing.</source>
        <translation>یہ اصل پتّے ہیں، جنہیں آگے روبوٹ کھیل رہے ہیں۔ ایک بازی سے کچھ ثابت نہیں ہوتا۔</translation>
    </message>
    <message>
        <source>An example: one likely way that the unseen cards lie, and not the true one.</source>
        <translation>یہ ایک مثال ہے: اَن دیکھے پتّے یوں بٹے ہو سکتے ہیں، مگر یہ اصل پتّے نہیں۔</translation>
    </message>
    <message>
        <source>They part at trick {number}</source>
        <translation>فرق سر نمبر {number} پر پڑتا ہے</translation>
    </message>
    <message>
        <source>In the end: {ending}.</source>
        <translation>آخر میں: {ending}۔</translation>
    </message>
    <message>
        <source>You win with the {card}, and pick up {count} tricks.</source>
        <translation>سر آپ کی ({card})، اور {count} سریں اٹھ گئیں۔</translation>
    </message>
    <message>
        <source>{name} wins with the {card}, and picks up {count} tricks.</source>
        <translation>سر {name} کی ({card})، اور {count} سریں اٹھ گئیں۔</translation>
    </message>
    <message>
        <source>You trump with the {card}.</source>
        <translation>آپ نے سر کاٹ لی ({card})۔</translation>
    </message>
    <message>
        <source>{name} trumps with the {card}.</source>
        <translation>{name} نے سر کاٹ لی ({card})۔</translation>
    </message>
    <message>
        <source>You win with the {card}.</source>
        <translation>سر آپ نے جیتی ({card})۔</translation>
    </message>
    <message>
        <source>{name} wins with the {card}.</source>
        <translation>سر {name} نے جیتی ({card})۔</translation>
    </message>
</context>
</TS>
