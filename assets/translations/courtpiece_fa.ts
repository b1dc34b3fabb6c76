<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fa_IR" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>You</source>
        <translation>شما</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>استاد</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>دور {number}</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>بعدی</translation>
    </message>
    <message>
        <source>Replay deal {number}</source>
        <translation>بازپخش دور {number}</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>در حال بازی…</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>در حال سنجش…</translation>
    </message>
    <message>
        <source>Five deals, with the same cards for everyone. Can you do better than Master?</source>
        <translation>پنج دور، با برگ‌های یکسان برای همه. می‌توانید از استاد بهتر بازی کنید؟</translation>
    </message>
    <message>
        <source>Your challenges</source>
        <translation>چالش‌های شما</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
    <message>
        <source>Play today’s</source>
        <translation>بازی امروز</translation>
    </message>
    <message>
        <source>See today’s result</source>
        <translation>نتیجه‌ی امروز</translation>
    </message>
    <message>
        <source>A different game every day.</source>
        <translation>هر روز یک بازی تازه.</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>چالش روزانه</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>قبلی</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>بعدی</translation>
    </message>
    <message>
        <source>Days in a row: {count}. A star marks a win over Master.</source>
        <translation>روزهای پیاپی: {count}. ستاره یعنی برد از استاد.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>تقویم</translation>
    </message>
    <message>
        <source>In your own game</source>
        <translation>در بازی خودتان</translation>
    </message>
    <message>
        <source>Your rules, and new cards every day.</source>
        <translation>قانون‌های شما، و هر روز برگ‌های تازه.</translation>
    </message>
    <message>
        <source>Play your own</source>
        <translation>بازی خودتان را شروع کنید</translation>
    </message>
    <message>
        <source>See your result</source>
        <translation>دیدن نتیجه‌ی خودتان</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>چالش با یک دوست</translation>
    </message>
    <message>
        <source>Your rules, fresh cards and a code to send.</source>
        <translation>قانون‌های شما، برگ‌های تازه و یک کد برای فرستادن.</translation>
    </message>
    <message>
        <source>New challenge</source>
        <translation>چالش تازه</translation>
    </message>
    <message>
        <source>Type or paste a code</source>
        <translation>کد را بنویسید یا بچسبانید</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>کد چالش</translation>
    </message>
    <message>
        <source>Have a code?</source>
        <translation>کد دارید؟</translation>
    </message>
    <message>
        <source>Open the code</source>
        <translation>باز کردن کد</translation>
    </message>
    <message>
        <source>{code} · {progress}</source>
        <translation>{code} · {progress}</translation>
    </message>
    <message>
        <source>Your page</source>
        <translation>صفحه‌ی شما</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>مسابقه‌ی تازه</translation>
    </message>
    <message>
        <source>Near, far or with real cards</source>
        <translation>نزدیک، دور یا با ورق واقعی</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>امروز</translation>
    </message>
    <message>
        <source>New here? Start here</source>
        <translation>تازه‌واردید؟ از اینجا شروع کنید</translation>
    </message>
    <message>
        <source>Rules and lessons</source>
        <translation>قانون‌ها و درس‌ها</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>ادامه</translation>
    </message>
    <message>
        <source>{number} {unit}</source>
        <translation>{number} {unit}</translation>
    </message>
    <message>
        <source>Opponents: {level}</source>
        <translation>حریف‌ها: {level}</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>نتیجه</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>کپی کد</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>کپی نتیجه</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>بازگشت</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>روش بازی</translation>
    </message>
    <message>
        <source>Play deal {number}</source>
        <translation>بازی دور {number}</translation>
    </message>
    <message>
        <source>Code copied</source>
        <translation>کد کپی شد</translation>
    </message>
    <message>
        <source>Result copied</source>
        <translation>نتیجه کپی شد</translation>
    </message>
    <message>
        <source>Compare with Master</source>
        <translation>مقایسه با استاد</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>رفتن</translation>
    </message>
    <message>
        <source>This deal will start again from its first card, and be marked as restarted.</source>
        <translation>این دور از برگ اول دوباره شروع می‌شود و علامت «شروع دوباره» می‌خورد.</translation>
    </message>
    <message>
        <source>Leave this deal?</source>
        <translation>از این دور می‌روید؟</translation>
    </message>
    <message>
        <source>{game} · deal {number} of {deals}</source>
        <translation>{game} · دور {number} از {deals}</translation>
    </message>
    <message>
        <source>You did better</source>
        <translation>شما بهتر بودید</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>مساوی</translation>
    </message>
    <message>
        <source>Master did better</source>
        <translation>استاد بهتر بود</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>پس گرفتن</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>راهنمایی</translation>
    </message>
    <message>
        <source>You, by accuracy</source>
        <translation>شما، با دقت بیشتر</translation>
    </message>
    <message>
        <source>Master, by accuracy</source>
        <translation>استاد، با دقت بیشتر</translation>
    </message>
    <message>
        <source>Restarted</source>
        <translation>شروع دوباره</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>چالش</translation>
    </message>
    <message>
        <source>{game} · {day}</source>
        <translation>{game} · {day}</translation>
    </message>
    <message>
        <source>Won {count} courts</source>
        <translation>برد با {count} کوت</translation>
    </message>
    <message>
        <source>Lost {count} courts</source>
        <translation>باخت با {count} کوت</translation>
    </message>
    <message>
        <source>Won a court</source>
        <translation>برد با کوت</translation>
    </message>
    <message>
        <source>Lost a court</source>
        <translation>باخت با کوت</translation>
    </message>
    <message>
        <source>Accuracy {number}%</source>
        <translation>دقت {number}%</translation>
    </message>
    <message>
        <source>Master plays your cards against the same bots. Wins and courts count, and accuracy decides a level deal.</source>
        <translation>استاد با برگ‌های شما جلوی همان ربات‌ها بازی می‌کند. بردها و کوت‌ها حساب‌اند، و در تساوی دقت تعیین‌کننده است.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>برد</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>باخت</translation>
    </message>
    <message>
        <source>Tens {we} – {they}</source>
        <translation>ده‌لوها {we} – {they}</translation>
    </message>
    <message>
        <source>Tricks {we} – {they}</source>
        <translation>دست‌ها {we} – {they}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>، </translation>
    </message>
    <message>
        <source>{count} of {deals} deals played</source>
        <translation>{count} دور از {deals} دور بازی شده</translation>
    </message>
    <message>
        <source>Can you do better than Master?</source>
        <translation>می‌توانید از استاد بهتر بازی کنید؟</translation>
    </message>
    <message>
        <source>Master is still playing…</source>
        <translation>استاد هنوز دارد بازی می‌کند…</translation>
    </message>
    <message>
        <source>Level with Master</source>
        <translation>مساوی با استاد</translation>
    </message>
    <message>
        <source>You beat Master!</source>
        <translation>از استاد بردید!</translation>
    </message>
    <message>
        <source>Master wins this one</source>
        <translation>این بار استاد برد</translation>
    </message>
    <message>
        <source>Against Master: {better} better, {level} level, {worse} worse.</source>
        <translation>در برابر استاد: {better} بهتر، {level} مساوی، {worse} بدتر.</translation>
    </message>
    <message>
        <source>Your friend had the same cards, but met another version of the bots.</source>
        <translation>برگ‌های دوستتان همین بود، اما با نسخه‌ی دیگری از ربات‌ها بازی کرد.</translation>
    </message>
    <message>
        <source>The bots were updated during this challenge, so their play differs.</source>
        <translation>ربات‌ها در میانه‌ی این چالش به‌روز شدند، برای همین بازی‌شان فرق دارد.</translation>
    </message>
    <message>
        <source>Court Piece challenge {code} ({subject}). Me: {yours}. Master: {masters}.</source>
        <translation>چالش کورت پیس {code} ({subject}). من: {yours}. استاد: {masters}.</translation>
    </message>
    <message>
        <source>Accuracy {yours}%, and Master’s {masters}%.</source>
        <translation>دقت {yours}%، و دقت استاد {masters}%.</translation>
    </message>
    <message>
        <source>(* with undo, a hint or a restart)</source>
        <translation>(* با پس گرفتن، راهنمایی یا شروع دوباره)</translation>
    </message>
    <message>
        <source>Days in a row: {count}</source>
        <translation>روزهای پیاپی: {count}</translation>
    </message>
    <message>
        <source>Our court</source>
        <translation>کوت برای ما</translation>
    </message>
    <message>
        <source>Their court</source>
        <translation>کوت برای حریف</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>در حال فکر…</translation>
    </message>
    <message>
        <source>Our tricks: {count}</source>
        <translation>دست‌های ما: {count}</translation>
    </message>
    <message>
        <source>Their tricks: {count}</source>
        <translation>دست‌های حریف: {count}</translation>
    </message>
    <message>
        <source>In the pile: {count}</source>
        <translation>دست‌های وسط: {count}</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>در حال بررسی…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>لغو</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>بازی دوباره از اینجا</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>چرا؟</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>نشانم بده</translation>
    </message>
    <message>
        <source>All choices</source>
        <translation>همه‌ی انتخاب‌ها</translation>
    </message>
    <message>
        <source>Your turn before</source>
        <translation>نوبت قبلی شما</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>یک قدم عقب</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>یک قدم جلو</translation>
    </message>
    <message>
        <source>Your next turn</source>
        <translation>نوبت بعدی شما</translation>
    </message>
    <message>
        <source>{number}: the call</source>
        <translation>{number}: حکم کردن</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مرور</translation>
    </message>
    <message>
        <source>{number}: trick {trick}</source>
        <translation>{number}: دست {trick}</translation>
    </message>
    <message>
        <source>Trumps still out: {count}</source>
        <translation>حکم‌های مانده: {count}</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>ندارد</translation>
    </message>
    <message>
        <source>Unseen: {cards}</source>
        <translation>ندیده: {cards}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>هیچ</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>تلاش دوباره</translation>
    </message>
    <message>
        <source>About Court Piece</source>
        <translation>درباره‌ی کورت پیس</translation>
    </message>
    <message>
        <source>Court Piece is free software, under the MIT licence. It uses Qt {version} and PySide6, copyright The Qt Company Ltd. and others, under the GNU LGPL, version 3.</source>
        <translation>کورت پیس نرم‌افزاری آزاد با مجوز MIT است. از Qt {version} و PySide6 استفاده می‌کند، که حق نشرشان با The Qt Company Ltd. و دیگران است و مجوزشان GNU LGPL نسخه‌ی 3 است.</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>نسخه‌ی {version}</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>مجوزها</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>متن مجوز</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>زبان</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>مثل سیستم</translation>
    </message>
    <message>
        <source>Urdu, Hindi and Persian are model-translated, and may hold mistakes.</source>
        <translation>اردو، هندی و فارسی را یک مدل هوش مصنوعی ترجمه کرده و ممکن است اشتباه داشته باشند.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>صدا</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>صداها</translation>
    </message>
    <message>
        <source>For the shuffle, cards, pick-ups, your turn and courts.</source>
        <translation>برای بُر زدن، برگ‌ها، جمع کردن وسط، نوبت شما و کوت.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>بلندی صدا</translation>
    </message>
    <message>
        <source>From 0 to 100.</source>
        <translation>از 0 تا 100.</translation>
    </message>
    <message>
        <source>How to play {game}</source>
        <translation>روش بازی {game}</translation>
    </message>
    <message>
        <source>The basics</source>
        <translation>اصل بازی</translation>
    </message>
    <message>
        <source>The rules at this table</source>
        <translation>قانون‌های این میز</translation>
    </message>
    <message>
        <source>Table advice</source>
        <translation>فوت‌وفن بازی</translation>
    </message>
    <message>
        <source>Playing with your partner</source>
        <translation>بازی با یار</translation>
    </message>
    <message>
        <source>A trick is one card from each player. Follow the suit that was led if you can; if not, play anything.</source>
        <translation>هر دست یعنی یک برگ از هر نفر. اگر خال زمین (خال اولین برگ) را دارید همان را بدهید؛ وگرنه هر برگی خواستید بازی کنید.</translation>
    </message>
    <message>
        <source>One suit is trump, called the rung. Any card of it beats any card of another suit.</source>
        <translation>یکی از خال‌ها حکم است. هر برگ آن از هر برگ خال‌های دیگر سر است.</translation>
    </message>
    <message>
        <source>In each suit the ace is highest. Then come king, queen, jack, and 10 down to 2.</source>
        <translation>در هر خال آس از همه بالاتر است. بعد شاه، بی‌بی، سرباز، و 10 تا 2.</translation>
    </message>
    <message>
        <source>The highest trump wins the trick, or else the highest card of the suit led. The winner leads next.</source>
        <translation>دست را بالاترین حکم می‌گیرد، و اگر حکمی نباشد بالاترین برگ از خال زمین. برنده دست بعد را شروع می‌کند.</translation>
    </message>
    <message>
        <source>You and the player opposite are a team. Everyone gets 13 cards.</source>
        <translation>شما و نفر روبه‌رو یار هم هستید. به هر نفر 13 برگ می‌رسد.</translation>
    </message>
    <message>
        <source>The caller, next after the dealer, leads first.</source>
        <translation>حاکم، که نفر بعد از پخش‌کننده است، بازی را شروع می‌کند.</translation>
    </message>
    <message>
        <source>The team that loses a deal deals the next.</source>
        <translation>تیمی که دور را ببازد، دور بعد پخش می‌کند.</translation>
    </message>
    <message>
        <source>Make your longest suit the rung. Between equals, take the one with higher cards.</source>
        <translation>خالی را حکم کنید که از آن بیشتر دارید. اگر مساوی بودند، آن که برگ‌هایش بالاتر است.</translation>
    </message>
    <message>
        <source>Cash aces and other top cards of plain suits before an opponent runs out of them.</source>
        <translation>آس‌ها و بقیه‌ی برگ‌های سرِ غیرحکم را تا حریف آن خال را تمام نکرده بازی کنید.</translation>
    </message>
    <message>
        <source>If partner is winning the trick, play low.</source>
        <translation>اگر دست مال یارتان است، پایین بدهید.</translation>
    </message>
    <message>
        <source>Out of the suit led? Spend a trump only if the other team would take the trick.</source>
        <translation>خال زمین را ندارید؟ فقط وقتی ببُرید که دست دارد به حریف می‌رسد.</translation>
    </message>
    <message>
        <source>Keep count of the trumps, and of who has run out of what.</source>
        <translation>حکم‌ها را بشمارید و یادتان بماند چه کسی کدام خال را ندارد.</translation>
    </message>
    <message>
        <source>Hold a high trump back for a trick that matters, but do not sit on them all.</source>
        <translation>یک حکم بالا را برای دست حساس نگه دارید، ولی روی همه‌شان هم نخوابید.</translation>
    </message>
    <message>
        <source>When an opponent has just won, do all you can to stop them winning again.</source>
        <translation>وقتی حریف تازه یک دست برده، هر طور شده نگذارید بعدی را هم ببرد.</translation>
    </message>
    <message>
        <source>Overtake partner if that picks up the pile.</source>
        <translation>اگر با این کار وسط را جمع می‌کنید، روی برگ یارتان بالاتر بزنید.</translation>
    </message>
    <message>
        <source>An ace spent before trick {number} is usually wasted.</source>
        <translation>آسی که قبل از دست {number} خرج شود معمولاً هدر می‌رود.</translation>
    </message>
    <message>
        <source>Ask for the rung when the trick is worth trumping: you must trump it if you can.</source>
        <translation>وقتی بخواهید حکم رو شود که دست ارزش بریدن دارد: اگر حکم داشته باشید باید ببُرید.</translation>
    </message>
    <message>
        <source>When you are the first who cannot follow, play your longest suit: it becomes the rung.</source>
        <translation>اگر اولین نفری هستید که خال زمین را ندارد، از خالی بازی کنید که بیشتر دارید: همان حکم می‌شود.</translation>
    </message>
    <message>
        <source>Play a ten when your team is likely to take the pile or the trick.</source>
        <translation>ده‌لو را وقتی بازی کنید که دست یا دست‌های وسط احتمالاً به تیم شما می‌رسد.</translation>
    </message>
    <message>
        <source>Without trumps, the long suit that you set up first wins the late tricks.</source>
        <translation>وقتی حکمی نیست، دست‌های آخر را خال بلندی می‌برد که زودتر جا انداخته باشید.</translation>
    </message>
    <message>
        <source>Play on only when every card you hold is a winner.</source>
        <translation>فقط وقتی ادامه دهید که همه‌ی برگ‌هایتان برنده باشند.</translation>
    </message>
    <message>
        <source>Put another winner between two aces.</source>
        <translation>بین دو آس، یک برگ سرِ دیگر بازی کنید.</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>چپ، راست</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>انتخاب برگ</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter، فاصله</translation>
    </message>
    <message>
        <source>Play it, hurry, or deal on</source>
        <translation>بازی برگ، تند کردن یا دور بعد</translation>
    </message>
    <message>
        <source>Call a suit, or go to it</source>
        <translation>حکم کردن خال، یا رفتن به آن</translation>
    </message>
    <message>
        <source>Go to the buttons</source>
        <translation>رفتن به دکمه‌ها</translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation>دست قبلی</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>جدول امتیاز</translation>
    </message>
    <message>
        <source>Pause and menu</source>
        <translation>مکث و منو</translation>
    </message>
    <message>
        <source>Reveal the rung</source>
        <translation>رو کردن حکم</translation>
    </message>
    <message>
        <source>Peek at your hidden card</source>
        <translation>دیدن برگ پنهان خودتان</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>کلیدها</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>قطع و وصل صدا</translation>
    </message>
    <message>
        <source>Greet your friends</source>
        <translation>خوش‌وبش با دوستان</translation>
    </message>
    <message>
        <source>Next or previous control</source>
        <translation>گزینه‌ی بعدی یا قبلی</translation>
    </message>
    <message>
        <source>Close, or go back</source>
        <translation>بستن یا بازگشت</translation>
    </message>
    <message>
        <source>All the keys</source>
        <translation>همه‌ی کلیدها</translation>
    </message>
    <message>
        <source>Praise or scold partner, after a deal</source>
        <translation>تشویق یا گله از یار، بعد از دور</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>تمام‌صفحه</translation>
    </message>
    <message>
        <source>Read your hand</source>
        <translation>خواندن برگ‌های شما</translation>
    </message>
    <message>
        <source>Read the trick</source>
        <translation>خواندن این دست</translation>
    </message>
    <message>
        <source>Read the rung and the pile</source>
        <translation>خواندن حکم و دست‌های وسط</translation>
    </message>
    <message>
        <source>Read the score</source>
        <translation>خواندن امتیازها</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>سر میز</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>هر جا</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>با صفحه‌خوان</translation>
    </message>
    <message>
        <source>The last trick</source>
        <translation>دست قبلی</translation>
    </message>
    <message>
        <source>Led and won</source>
        <translation>شروع کرد و برد</translation>
    </message>
    <message>
        <source>Led</source>
        <translation>شروع کرد</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>مکث</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>بازی ادامه دارد</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>ادامه</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>بازگشت به میز</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>سرعت</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>آهسته</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادی</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>تند</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>فوری</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>بازیکن‌ها</translation>
    </message>
    <message>
        <source>The bots react</source>
        <translation>واکنش ربات‌ها</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>برگ‌های شما</translation>
    </message>
    <message>
        <source>The trick</source>
        <translation>این دست</translation>
    </message>
    <message>
        <source>Suit order</source>
        <translation>ترتیب خال‌ها</translation>
    </message>
    <message>
        <source>From left to right, with high cards first.</source>
        <translation>از چپ به راست، اول برگ‌های بالا.</translation>
    </message>
    <message>
        <source>Trumps first</source>
        <translation>اول حکم‌ها</translation>
    </message>
    <message>
        <source>Once the rung is known, it moves to the left.</source>
        <translation>حکم که معلوم شد، می‌رود سمت چپ.</translation>
    </message>
    <message>
        <source>One click</source>
        <translation>یک کلیک</translation>
    </message>
    <message>
        <source>Two clicks</source>
        <translation>دو کلیک</translation>
    </message>
    <message>
        <source>Playing a card</source>
        <translation>بازی کردن برگ</translation>
    </message>
    <message>
        <source>With a look during a deal, and with a word after it.</source>
        <translation>وسط دور فقط با نگاه، و بعدش با دو کلمه حرف.</translation>
    </message>
    <message>
        <source>With two, the first click only lifts it. Dragging always plays.</source>
        <translation>با دو کلیک، اولی فقط برگ را بالا می‌آورد. با کشیدن، برگ همیشه بازی می‌شود.</translation>
    </message>
    <message>
        <source>Play a sole legal card</source>
        <translation>بازی خودکار تنها برگ مجاز</translation>
    </message>
    <message>
        <source>When there is no choice, the card is played for you.</source>
        <translation>وقتی انتخابی ندارید، برگ خودش بازی می‌شود.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>آزاد</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>منصفانه</translation>
    </message>
    <message>
        <source>No undo</source>
        <translation>خاموش</translation>
    </message>
    <message>
        <source>A fair one never goes back past the rest of the deal, a reveal or the open hands.</source>
        <translation>پس گرفتن منصفانه به پیش از پخش بقیه‌ی برگ‌ها، رو شدن حکم یا رو شدن برگ‌های همه برنمی‌گردد.</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>برگ‌شمار</translation>
    </message>
    <message>
        <source>Shows the cards gone, the trumps out, and who has run out of what.</source>
        <translation>برگ‌های رفته، حکم‌های مانده و خال‌هایی را که هر کس ندارد نشان می‌دهد.</translation>
    </message>
    <message>
        <source>From Casual up, your partner keeps to these habits wherever they cost little.</source>
        <translation>از سطح معمولی به بالا، یارتان هر جا ضرر چندانی نداشته باشد به این عادت‌ها پایبند است.</translation>
    </message>
    <message>
        <source>The pace</source>
        <translation>روند بازی</translation>
    </message>
    <message>
        <source>A click on the table hurries any animation.</source>
        <translation>با یک کلیک روی میز، هر حرکتی تندتر می‌شود.</translation>
    </message>
    <message>
        <source>Show all hands after the deal</source>
        <translation>نمایش برگ‌های همه بعد از دور</translation>
    </message>
    <message>
        <source>See what everybody was dealt.</source>
        <translation>ببینید به هر کس چه رسیده بود.</translation>
    </message>
    <message>
        <source>Deal on automatically</source>
        <translation>شروع خودکار دور بعد</translation>
    </message>
    <message>
        <source>The next deal starts a few seconds after the result.</source>
        <translation>دور بعد چند ثانیه بعد از نتیجه شروع می‌شود.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسم شما</translation>
    </message>
    <message>
        <source>The bots</source>
        <translation>ربات‌ها</translation>
    </message>
    <message>
        <source>On your right</source>
        <translation>سمت راست شما</translation>
    </message>
    <message>
        <source>{bot} · {rating}</source>
        <translation>{bot} · {rating}</translation>
    </message>
    <message>
        <source>You have won {won} and lost {lost}.</source>
        <translation>{won} بار برده‌اید و {lost} بار باخته‌اید.</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>یار شما</translation>
    </message>
    <message>
        <source>On your left</source>
        <translation>سمت چپ شما</translation>
    </message>
    <message>
        <source>Click for another portrait</source>
        <translation>برای چهره‌ی دیگر کلیک کنید</translation>
    </message>
    <message>
        <source>Change the portrait</source>
        <translation>تغییر چهره</translation>
    </message>
    <message>
        <source>Open a record</source>
        <translation>باز کردن فایل مسابقه</translation>
    </message>
    <message>
        <source>Save this record</source>
        <translation>ذخیره‌ی فایل مسابقه</translation>
    </message>
    <message>
        <source>Court Piece records (*.courtpiece)</source>
        <translation>فایل‌های مسابقه‌ی کورت پیس (*.courtpiece)</translation>
    </message>
    <message>
        <source>Backups (*.zip)</source>
        <translation>نسخه‌های پشتیبان (*.zip)</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>تصویرها (*.png)</translation>
    </message>
    <message>
        <source>Share the evening</source>
        <translation>هم‌رسانی این دورهمی</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>همه‌ی فایل‌ها (*)</translation>
    </message>
    <message>
        <source>Your saved sets</source>
        <translation>قانون‌های ذخیره‌شده</translation>
    </message>
    <message>
        <source>Reset to the standard game</source>
        <translation>بازگشت به قانون‌های معمول</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>ذخیره با اسم…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>کپی متن</translation>
    </message>
    <message>
        <source>{game} · {region}</source>
        <translation>{game} · {region}</translation>
    </message>
    <message>
        <source>Show every option</source>
        <translation>نمایش همه‌ی گزینه‌ها</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>چسباندن</translation>
    </message>
    <message>
        <source>No saved sets yet</source>
        <translation>هنوز چیزی ذخیره نشده</translation>
    </message>
    <message>
        <source>{game}, with house rules</source>
        <translation>{game}، با قانون‌های خانگی</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>کپی شد</translation>
    </message>
    <message>
        <source>These rules cannot be pasted</source>
        <translation>این قانون‌ها را نمی‌شود چسباند</translation>
    </message>
    <message>
        <source>Your game is {game}.</source>
        <translation>بازی شما این است: {game}.</translation>
    </message>
    <message>
        <source>Your other house rules for this game stay, where they fit these answers.</source>
        <translation>بقیه‌ی قانون‌های خانگی شما برای این بازی، تا جایی که با این پاسخ‌ها سازگارند، می‌مانند.</translation>
    </message>
    <message>
        <source>Your house rules for {game} are not saved under a name, so they would be lost.</source>
        <translation>قانون‌های خانگی شما برای {game} با نامی ذخیره نشده‌اند و از دست می‌روند.</translation>
    </message>
    <message>
        <source>Replace your house rules?</source>
        <translation>قانون‌های خانگی جایگزین شوند؟</translation>
    </message>
    <message>
        <source>“{name}” will be deleted. This cannot be undone.</source>
        <translation>«{name}» حذف می‌شود و برگشت‌پذیر نیست.</translation>
    </message>
    <message>
        <source>Delete this saved set?</source>
        <translation>این قانون‌های ذخیره‌شده حذف شوند؟</translation>
    </message>
    <message>
        <source>Name these rules</source>
        <translation>اسمی برای این قانون‌ها بگذارید</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>جایگزینی</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>ذخیره</translation>
    </message>
    <message>
        <source>{game} · {result} · {reason}</source>
        <translation>{game} · {result} · {reason}</translation>
    </message>
    <message>
        <source>Each pair gives our score first.</source>
        <translation>در هر جفت، عدد اول مال ماست.</translation>
    </message>
    <message>
        <source>No deal is finished yet.</source>
        <translation>هنوز هیچ دوری تمام نشده.</translation>
    </message>
    <message>
        <source>Review this deal</source>
        <translation>مرور این دور</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>دور</translation>
    </message>
    <message>
        <source>{name} dealt</source>
        <translation>پخش با {name}</translation>
    </message>
    <message>
        <source>Match over</source>
        <translation>مسابقه تمام شد</translation>
    </message>
    <message>
        <source>How did it really end?</source>
        <translation>واقعاً چطور تمام شد؟</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>پخش‌کننده</translation>
    </message>
    <message>
        <source>Add a missed deal before it</source>
        <translation>افزودن دورِ جاافتاده پیش از آن</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>خط زدن این دور</translation>
    </message>
    <message>
        <source>How did the missed deal end?</source>
        <translation>دورِ جاافتاده چطور تمام شد؟</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>ذخیره‌ی تصویر…</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>کپی تصویر</translation>
    </message>
    <message>
        <source>The picture cannot be saved as {path}: {cause}.</source>
        <translation>تصویر در {path} ذخیره نمی‌شود: {cause}.</translation>
    </message>
    <message>
        <source>The picture is saved.</source>
        <translation>تصویر ذخیره شد.</translation>
    </message>
    <message>
        <source>{title}: {first} {ours}, {second} {theirs}</source>
        <translation>{title}: {first} {ours}، {second} {theirs}</translation>
    </message>
    <message>
        <source>{team} win the match</source>
        <translation>{team} مسابقه را بردند</translation>
    </message>
    <message>
        <source>Match {number}</source>
        <translation>مسابقه‌ی {number}</translation>
    </message>
    <message>
        <source>After the end: not counted</source>
        <translation>بعد از پایان: حساب نمی‌شود</translation>
    </message>
    <message>
        <source>Rung</source>
        <translation>حکم</translation>
    </message>
    <message>
        <source>{result} ({points})</source>
        <translation>{result} ({points})</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>ده‌لوها</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>دست‌ها</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>دورها</translation>
    </message>
    <message>
        <source>Courts</source>
        <translation>کوت‌ها</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>امتیاز</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>تنظیمات</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>قانون‌های خانگی</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>بازی کردن</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>ظاهر</translation>
    </message>
    <message>
        <source>Language and sound</source>
        <translation>زبان و صدا</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>باشد</translation>
    </message>
    <message>
        <source>What you changed here has not been saved.</source>
        <translation>آنچه اینجا تغییر دادید ذخیره نشده است.</translation>
    </message>
    <message>
        <source>Keep your changes?</source>
        <translation>تغییرها بمانند؟</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>ذخیره نشود</translation>
    </message>
    <message>
        <source>Your match is saved up to the last card. If the table is stuck, close the game and open it again.

{cause}

The details are in {path}.</source>
        <translation>مسابقه‌تان تا آخرین برگ ذخیره شده است. اگر میز گیر کرده، بازی را ببندید و دوباره باز کنید.

{cause}

جزئیات در {path} است.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>مشکلی پیش آمد</translation>
    </message>
    <message>
        <source>The host cannot be reached. Check that the game is open there, that you are on the same network or VPN, and that no firewall is in the way.</source>
        <translation>میزبان در دسترس نیست. ببینید بازی آنجا باز باشد، هر دو روی یک شبکه یا VPN باشید و فایروالی سر راه نباشد.</translation>
    </message>
    <message>
        <source>The host cannot be reached. Check that the game is open there, and that Court Piece is allowed under System Settings, Privacy &amp; Security, Local Network.</source>
        <translation>میزبان در دسترس نیست. ببینید بازی آنجا باز باشد و در System Settings، بخش Privacy &amp; Security و سپس Local Network، به این بازی اجازه داده شده باشد.</translation>
    </message>
    <message>
        <source>This computer’s proxy does not let the game through to that server.</source>
        <translation>پراکسیِ این کامپیوتر نمی‌گذارد بازی به آن سرور برسد.</translation>
    </message>
    <message>
        <source>The server’s certificate is not trusted, so nothing was sent to it.</source>
        <translation>گواهی سرور معتبر نیست، برای همین چیزی به آن فرستاده نشد.</translation>
    </message>
    <message>
        <source>Something answers at that address, but not a Court Piece server.</source>
        <translation>این آدرس جواب می‌دهد، ولی سرور کورت پیس نیست.</translation>
    </message>
    <message>
        <source>The server sent something that Court Piece cannot understand.</source>
        <translation>سرور چیزی فرستاد که کورت پیس آن را نمی‌فهمد.</translation>
    </message>
    <message>
        <source>The network port for hosting is in use or blocked. Close any other copy of Court Piece, and try again.</source>
        <translation>پورت شبکه برای میزبانی اشغال یا بسته است. اگر کورت پیس دیگری باز است ببندید و دوباره امتحان کنید.</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>بازی با دوستان</translation>
    </message>
    <message>
        <source>The server’s address</source>
        <translation>آدرس سرور</translation>
    </message>
    <message>
        <source>Code or link</source>
        <translation>کد یا لینک</translation>
    </message>
    <message>
        <source>No sign-up. Friends join from this app or a phone, and bots fill the rest.</source>
        <translation>ثبت‌نام نمی‌خواهد. دوستان با همین برنامه یا با گوشی می‌آیند و جاهای خالی را ربات‌ها پر می‌کنند.</translation>
    </message>
    <message>
        <source>Score pad for real cards</source>
        <translation>دفترچه‌ی امتیاز برای ورق واقعی</translation>
    </message>
    <message>
        <source>The game that you were hosting is saved</source>
        <translation>بازی‌ای که میزبانش بودید ذخیره شده است</translation>
    </message>
    <message>
        <source>You still have a seat in a game</source>
        <translation>هنوز در یک بازی صندلی دارید</translation>
    </message>
    <message>
        <source>Hosting or joining another game gives it up.</source>
        <translation>اگر میزبان بازی دیگری شوید یا وارد آن شوید، این یکی از دست می‌رود.</translation>
    </message>
    <message>
        <source>Return to the game</source>
        <translation>بازگشت به بازی</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>در همین شبکه</translation>
    </message>
    <message>
        <source>On a server</source>
        <translation>روی سرور</translation>
    </message>
    <message>
        <source>Relay settings</source>
        <translation>تنظیمات رله</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>میزبانی</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>میزبانی بازی</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>ورود به بازی</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>ورود</translation>
    </message>
    <message>
        <source>For friends on the same Wi-Fi or VPN, with nothing to set up. The game is encrypted, and this computer holds all the cards.</source>
        <translation>برای دوستانی که روی یک وای‌فای یا VPN هستند، بدون هیچ تنظیمی. بازی رمزگذاری می‌شود و همه‌ی برگ‌ها روی همین کامپیوتر است.</translation>
    </message>
    <message>
        <source>For friends far away. One of you runs “courtpiece-engine serve” on a machine that all can reach.</source>
        <translation>برای دوستانِ راه دور. یکی از شما «courtpiece-engine serve» را روی دستگاهی اجرا می‌کند که همه به آن دسترسی دارند.</translation>
    </message>
    <message>
        <source>Type the code that the host reads out, or paste the code or link that they sent.</source>
        <translation>کدی را که میزبان می‌خواند بنویسید، یا کد یا لینکی را که فرستاده است بچسبانید.</translation>
    </message>
    <message>
        <source>For friends in other cities, by a link. The game is encrypted, and this computer holds all the cards.</source>
        <translation>برای دوستان در شهرهای دیگر، با یک لینک. بازی رمزگذاری می‌شود و همه‌ی برگ‌ها روی همین کامپیوتر است.</translation>
    </message>
    <message>
        <source>Type the server’s address, such as cards.example.org.</source>
        <translation>آدرس سرور را بنویسید، مثل cards.example.org.</translation>
    </message>
    <message>
        <source>Type the game’s code first, or paste its link.</source>
        <translation>اول کد بازی را بنویسید، یا لینکش را بچسبانید.</translation>
    </message>
    <message>
        <source>Type your name first, so that your friends know you.</source>
        <translation>اول اسمتان را بنویسید تا دوستانتان شما را بشناسند.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغییر</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>تغییر قانون‌ها</translation>
    </message>
    <message>
        <source>Greet</source>
        <translation>خوش‌وبش</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>شروع مسابقه</translation>
    </message>
    <message>
        <source>Waiting for {name} to let you in</source>
        <translation>در انتظار اجازه‌ی {name}</translation>
    </message>
    <message>
        <source>the host</source>
        <translation>میزبان</translation>
    </message>
    <message>
        <source>The connection is lost. Reconnecting…</source>
        <translation>ارتباط قطع شده. در حال اتصال دوباره…</translation>
    </message>
    <message>
        <source>Finding the table…</source>
        <translation>در حال پیدا کردن میز…</translation>
    </message>
    <message>
        <source>Choose your seats</source>
        <translation>جایتان را انتخاب کنید</translation>
    </message>
    <message>
        <source>Partners sit opposite. Bots play the seats that nobody takes.</source>
        <translation>یارها روبه‌روی هم می‌نشینند. جاهای خالی را ربات‌ها پر می‌کنند.</translation>
    </message>
    <message>
        <source>Partners sit opposite. {name} starts the match.</source>
        <translation>یارها روبه‌روی هم می‌نشینند. {name} مسابقه را شروع می‌کند.</translation>
    </message>
    <message>
        <source>I’m back</source>
        <translation>برگشتم</translation>
    </message>
    <message>
        <source>The next deal in {seconds} s</source>
        <translation>دور بعد تا {seconds} ثانیه</translation>
    </message>
    <message>
        <source>The trick leaves the table in {seconds} s</source>
        <translation>دست تا {seconds} ثانیه جمع می‌شود</translation>
    </message>
    <message>
        <source>The relay refuses this game. Check its login.</source>
        <translation>رله بازی را نمی‌پذیرد. اطلاعات ورود را بررسی کنید.</translation>
    </message>
    <message>
        <source>A bot is playing for you</source>
        <translation>ربات دارد جای شما بازی می‌کند</translation>
    </message>
    <message>
        <source>The bot’s level</source>
        <translation>سطح ربات</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>بیرون کردن</translation>
    </message>
    <message>
        <source>Bot · {level}</source>
        <translation>ربات · {level}</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>غایب</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>اینجا بنشینید</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>جابه‌جایی</translation>
    </message>
    <message>
        <source>Greet the table</source>
        <translation>خوش‌وبش با جمع</translation>
    </message>
    <message>
        <source>There is no chat, and no greeting during a deal: partners may not signal.</source>
        <translation>چت نداریم، و وسط دور خوش‌وبش هم نمی‌شود: یارها نباید به هم علامت بدهند.</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>با همین قانون‌ها</translation>
    </message>
    <message>
        <source>If friends on the same Wi-Fi cannot join, Windows Firewall may be keeping them out. Open Windows Security, Firewall &amp; network protection, Allow an app through firewall. Choose Change settings, and tick both Private and Public beside Court Piece.

A guest Wi-Fi may also keep devices apart. A phone’s hotspot usually works.</source>
        <translation>اگر دوستانی که روی همین وای‌فای هستند وصل نمی‌شوند، شاید فایروال ویندوز جلویشان را گرفته است. Windows Security را باز کنید و به Firewall &amp; network protection و سپس Allow an app through firewall بروید. Change settings را بزنید و جلوی Court Piece هر دو گزینه‌ی Private و Public را علامت بزنید.

وای‌فای مهمان هم ممکن است دستگاه‌ها را از هم جدا نگه دارد. هات‌اسپات گوشی معمولاً کار می‌کند.</translation>
    </message>
    <message>
        <source>Friends cannot join?</source>
        <translation>دوستان وصل نمی‌شوند؟</translation>
    </message>
    <message>
        <source>Make host</source>
        <translation>میزبان کردن</translation>
    </message>
    <message>
        <source>Make {name} the host</source>
        <translation>میزبان کردن {name}</translation>
    </message>
    <message>
        <source>This computer runs the game, so it stops for everybody. You can save it and bring it back later with the same code, or close it for good.</source>
        <translation>بازی روی این کامپیوتر اجرا می‌شود، پس برای همه متوقف می‌شود. می‌توانید ذخیره‌اش کنید و بعداً با همین کد ادامه بدهید، یا برای همیشه ببندیدش.</translation>
    </message>
    <message>
        <source>If you keep your seat, a bot plays for you until you return. If you give it up, the bot stays.</source>
        <translation>اگر صندلی‌تان را نگه دارید، تا برگردید ربات جای شما بازی می‌کند. اگر واگذارش کنید، ربات می‌ماند.</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>از این بازی می‌روید؟</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translation>بستن بازی</translation>
    </message>
    <message>
        <source>Give up my seat</source>
        <translation>جایم را می‌دهم</translation>
    </message>
    <message>
        <source>Save for later</source>
        <translation>ذخیره برای بعد</translation>
    </message>
    <message>
        <source>Keep my seat</source>
        <translation>جایم بماند</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>می‌مانم</translation>
    </message>
    <message>
        <source>Who is waiting?</source>
        <translation>چه کسی منتظر است؟</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>پایان مسابقه</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>ترک بازی</translation>
    </message>
    <message>
        <source>End the match for everybody, and go back to the lobby?</source>
        <translation>مسابقه برای همه تمام شود و به اتاق انتظار برگردیم؟</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>منو</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مسابقه‌ی دوباره</translation>
    </message>
    <message>
        <source>Waiting for the host</source>
        <translation>منتظر میزبان</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>بازگشت به اتاق انتظار</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>دور بعد</translation>
    </message>
    <message>
        <source>Waiting for the others</source>
        <translation>منتظر بقیه</translation>
    </message>
    <message>
        <source>The link as a QR code</source>
        <translation>لینک به شکل کد QR</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>کپی لینک</translation>
    </message>
    <message>
        <source>The network that your friends are on</source>
        <translation>شبکه‌ای که دوستانتان به آن وصل‌اند</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>دعوت از دوستان</translation>
    </message>
    <message>
        <source>Phones scan the square.</source>
        <translation>مربع را با گوشی اسکن کنید.</translation>
    </message>
    <message>
        <source>{network} · {address}</source>
        <translation>{network} · {address}</translation>
    </message>
    <message>
        <source>This computer is on no network, so nobody else can join.</source>
        <translation>این کامپیوتر به هیچ شبکه‌ای وصل نیست، پس کس دیگری نمی‌تواند وارد شود.</translation>
    </message>
    <message>
        <source>Encrypted. The hosting computer holds all the cards.</source>
        <translation>رمزگذاری شده. همه‌ی برگ‌ها روی کامپیوتر میزبان است.</translation>
    </message>
    <message>
        <source>Encrypted. The server holds all the cards.</source>
        <translation>رمزگذاری شده. همه‌ی برگ‌ها روی سرور است.</translation>
    </message>
    <message>
        <source>Not encrypted. The hosting computer holds all the cards.</source>
        <translation>رمزگذاری نشده. همه‌ی برگ‌ها روی کامپیوتر میزبان است.</translation>
    </message>
    <message>
        <source>Connected. Friends can join from this app, but phones may not get in yet.</source>
        <translation>وصل شد. دوستان می‌توانند از این برنامه بپیوندند، اما گوشی‌ها شاید هنوز نتوانند.</translation>
    </message>
    <message>
        <source>Connected. Friends can join from anywhere.</source>
        <translation>وصل شد. دوستان از هر جا می‌توانند بپیوندند.</translation>
    </message>
    <message>
        <source>Not connected to the relay yet. Still trying…</source>
        <translation>هنوز به رله وصل نشده است. تلاش ادامه دارد…</translation>
    </message>
    <message>
        <source>No page for phones is set under Relay settings, so friends join from this app, by the code.</source>
        <translation>در تنظیمات رله صفحه‌ای برای گوشی‌ها تعیین نشده است، پس دوستان از همین برنامه و با کد می‌پیوندند.</translation>
    </message>
    <message>
        <source>Link copied</source>
        <translation>لینک کپی شد</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ربات</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>مهمان</translation>
    </message>
    <message>
        <source>{name} is asking to join</source>
        <translation>{name} می‌خواهد بپیوندد</translation>
    </message>
    <message>
        <source>Give them the seat of {name}</source>
        <translation>جای {name} را به او بدهید</translation>
    </message>
    <message>
        <source>As your partner, from the next deal</source>
        <translation>یار شما، از دور بعد</translation>
    </message>
    <message>
        <source>As an opponent, from the next deal</source>
        <translation>حریف، از دور بعد</translation>
    </message>
    <message>
        <source>Turn them away</source>
        <translation>رد کردن</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>حالا نه</translation>
    </message>
    <message>
        <source>You · host</source>
        <translation>شما · میزبان</translation>
    </message>
    <message>
        <source>Your partner · host</source>
        <translation>یار شما · میزبان</translation>
    </message>
    <message>
        <source>Opponent · host</source>
        <translation>حریف · میزبان</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>حریف</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>بیرون کردن {name}</translation>
    </message>
    <message>
        <source>A bot is covering</source>
        <translation>فعلاً ربات جایش است</translation>
    </message>
    <message>
        <source>Away · bot in {seconds} s</source>
        <translation>غایب · ربات تا {seconds} ثانیه</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>آماده</translation>
    </message>
    <message>
        <source>Bot takes over in {seconds} s</source>
        <translation>ربات تا {seconds} ثانیه می‌آید</translation>
    </message>
    <message>
        <source>{name}: {counts}, {share}.</source>
        <translation>{name}: {counts}، {share}.</translation>
    </message>
    <message>
        <source>From {first} on {first_day} to {last} on {last_day}.</source>
        <translation>از {first} در {first_day} تا {last} در {last_day}.</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>روی هم</translation>
    </message>
    <message>
        <source>{name}: {seen}, where chance predicts {expected}, from {low} to {high}.</source>
        <translation>{name}: {seen}؛ پیش‌بینی احتمالات {expected} است، از {low} تا {high}.</translation>
    </message>
    <message>
        <source>Are the cards fair?</source>
        <translation>برگ‌ها عادلانه پخش می‌شوند؟</translation>
    </message>
    <message>
        <source>After a match, see your aces and trumps here beside what chance predicts.</source>
        <translation>بعد از مسابقه، آس‌ها و حکم‌هایتان را اینجا کنار پیش‌بینی احتمالات ببینید.</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>آس‌ها</translation>
    </message>
    <message>
        <source>Trumps when you called</source>
        <translation>حکم‌ها، وقتی شما حاکم بودید</translation>
    </message>
    <message>
        <source>Trumps when another called</source>
        <translation>حکم‌ها، وقتی دیگری حاکم بود</translation>
    </message>
    <message>
        <source>Gold is what you were dealt. Blue is the range that a fair shuffle keeps to about 19 times in 20, so now and then a count falls outside it.</source>
        <translation>طلایی چیزی است که به شما رسیده. آبی بازه‌ای است که بُر عادلانه حدود 19 بار از 20 بار در آن می‌ماند، پس گاهی هم عددی بیرونش می‌افتد.</translation>
    </message>
    <message>
        <source>Aces count every shuffle, even those redealt or left unfinished.</source>
        <translation>آس‌ها در همه‌ی بُرها شمرده می‌شوند، حتی آن‌ها که دوباره پخش شدند یا ناتمام ماندند.</translation>
    </message>
    <message>
        <source>A caller picks a long suit, so the cards that chose the rung are taken as given, and only the others as chance.</source>
        <translation>حاکم خالی را انتخاب می‌کند که از آن زیاد دارد، پس برگ‌هایی که حکم از رویشان انتخاب شد ثابت فرض می‌شوند و فقط بقیه به حساب شانس می‌آیند.</translation>
    </message>
    <message>
        <source>Where nobody calls, the play picks the rung, so only the aces count.</source>
        <translation>جایی که کسی حکم نمی‌کند، خود بازی حکم را معلوم می‌کند، پس فقط آس‌ها شمرده می‌شوند.</translation>
    </message>
    <message>
        <source>There is no such deal yet.</source>
        <translation>هنوز چنین دوری نبوده.</translation>
    </message>
    <message>
        <source>Hands: {hands}. Chance predicts {expected}.</source>
        <translation>دفعات پخش: {hands}. پیش‌بینی احتمالات: {expected}.</translation>
    </message>
    <message>
        <source>Hands by number held (and predicted)</source>
        <translation>دفعات پخش، به تعدادی که داشتید (و پیش‌بینی)</translation>
    </message>
    <message>
        <source>Within the usual range</source>
        <translation>در بازه‌ی معمول</translation>
    </message>
    <message>
        <source>Above the usual range</source>
        <translation>بالاتر از بازه‌ی معمول</translation>
    </message>
    <message>
        <source>Below the usual range</source>
        <translation>پایین‌تر از بازه‌ی معمول</translation>
    </message>
    <message>
        <source>Past matches</source>
        <translation>مسابقه‌های قبلی</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>تاریخ</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>حریف</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>امتیازها</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>کمک</translation>
    </message>
    <message>
        <source>Deals of this match</source>
        <translation>دورهای این مسابقه</translation>
    </message>
    <message>
        <source>You were</source>
        <translation>نقش شما</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>دقت</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>باز کردن</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>خروجی گرفتن</translation>
    </message>
    <message>
        <source>This record cannot be read</source>
        <translation>این فایل مسابقه خوانده نمی‌شود</translation>
    </message>
    <message>
        <source>{file} is not counted. {cause}</source>
        <translation>{file} حساب نشده است. {cause}</translation>
    </message>
    <message>
        <source>{game} · {result}</source>
        <translation>{game} · {result}</translation>
    </message>
    <message>
        <source>{date} · Deals {deals} · Courts {courts}</source>
        <translation>{date} · دورها {deals} · کوت‌ها {courts}</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>ادامه پیدا کرد</translation>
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
        <translation>مرور »</translation>
    </message>
    <message>
        <source>{path} cannot be opened. {cause}</source>
        <translation>{path} باز نمی‌شود. {cause}</translation>
    </message>
    <message>
        <source>Reading a long match…</source>
        <translation>در حال خواندن یک مسابقه‌ی طولانی…</translation>
    </message>
    <message>
        <source>The record cannot be saved as {path}: {cause}.</source>
        <translation>فایل مسابقه در {path} ذخیره نمی‌شود: {cause}.</translation>
    </message>
    <message>
        <source>{path} cannot be deleted: {cause}.</source>
        <translation>{path} حذف نمی‌شود: {cause}.</translation>
    </message>
    <message>
        <source>The {game} match of {date} leaves the history and the statistics. This cannot be undone.</source>
        <translation>مسابقه‌ی {game} به تاریخ {date} از سابقه و آمار حذف می‌شود. این کار برگشت ندارد.</translation>
    </message>
    <message>
        <source>{path} will be deleted. This cannot be undone.</source>
        <translation>{path} حذف می‌شود. این کار برگشت ندارد.</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>این مسابقه حذف شود؟</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>بماند</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>مسابقه‌ها</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>آمار</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>عدالت پخش</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>همه‌ی بازی‌ها</translation>
    </message>
    <message>
        <source>Without undo or hints</source>
        <translation>بدون پس گرفتن و راهنمایی</translation>
    </message>
    <message>
        <source>Reading past matches</source>
        <translation>در حال خواندن مسابقه‌های قبلی</translation>
    </message>
    <message>
        <source>The history in {path} cannot be read: {cause}.</source>
        <translation>سابقه در {path} خوانده نمی‌شود: {cause}.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>نگاه کلی</translation>
    </message>
    <message>
        <source>Reading past matches: {done} of {count}</source>
        <translation>در حال خواندن مسابقه‌های قبلی: {done} از {count}</translation>
    </message>
    <message>
        <source>Records that cannot be read: {count}. They head the list of matches.</source>
        <translation>فایل‌هایی که خوانده نمی‌شوند: {count}. بالای فهرست مسابقه‌ها آمده‌اند.</translation>
    </message>
    <message>
        <source>Your latest deals are being rated…</source>
        <translation>دورهای اخیر شما در حال سنجش است…</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>یک لحظه</translation>
    </message>
    <message>
        <source>Each match needs to be read only once.</source>
        <translation>هر مسابقه فقط یک بار باید خوانده شود.</translation>
    </message>
    <message>
        <source>No matches of this game yet</source>
        <translation>از این بازی هنوز مسابقه‌ای ندارید</translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation>هنوز مسابقه‌ای ندارید</translation>
    </message>
    <message>
        <source>Each match that you finish or leave is kept here, to reopen and review.</source>
        <translation>هر مسابقه‌ای که تمام یا رها کنید اینجا می‌ماند تا دوباره بازش کنید و مرورش کنید.</translation>
    </message>
    <message>
        <source>Nothing to count yet</source>
        <translation>هنوز چیزی برای شمردن نیست</translation>
    </message>
    <message>
        <source>Every finished deal here had an undo or a hint.</source>
        <translation>در همه‌ی دورهای تمام‌شده‌ی اینجا، برگی پس گرفته‌اید یا راهنمایی خواسته‌اید.</translation>
    </message>
    <message>
        <source>Your wins, courts and streaks are charted here once a match is over.</source>
        <translation>مسابقه که تمام شد، نمودار بردها، کوت‌ها و بردهای پیاپی‌تان اینجا می‌آید.</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>برد در مسابقه‌ها</translation>
    </message>
    <message>
        <source>Deals won</source>
        <translation>برد در دورها</translation>
    </message>
    <message>
        <source>for and against</source>
        <translation>برای ما و حریف</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>بیشترین برد پیاپی</translation>
    </message>
    <message>
        <source>deals won in a row</source>
        <translation>دورِ پشت هم</translation>
    </message>
    <message>
        <source>Undo or hints</source>
        <translation>پس گرفتن یا راهنمایی</translation>
    </message>
    <message>
        <source>deals left out</source>
        <translation>دور حساب نشده</translation>
    </message>
    <message>
        <source>deals counted</source>
        <translation>دور حساب شده</translation>
    </message>
    <message>
        <source>Deals by game</source>
        <translation>دورها در هر بازی</translation>
    </message>
    <message>
        <source>Deals by opponents&apos; level</source>
        <translation>دورها با هر سطح حریف</translation>
    </message>
    <message>
        <source>As caller and as defender</source>
        <translation>در نقش حاکم و مدافع</translation>
    </message>
    <message>
        <source>none finished yet</source>
        <translation>هنوز هیچ‌کدام تمام نشده</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{won} از {played}</translation>
    </message>
    <message>
        <source>{won} won, {lost} lost</source>
        <translation>{won} برد، {lost} باخت</translation>
    </message>
    <message>
        <source>Courts for and against</source>
        <translation>کوت‌ها برای ما و حریف</translation>
    </message>
    <message>
        <source>Neither side has made a court yet.</source>
        <translation>هنوز هیچ تیمی کوت نکرده.</translation>
    </message>
    <message>
        <source>{won} for, {lost} against</source>
        <translation>{won} برای ما، {lost} برای حریف</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>دقت در طول زمان</translation>
    </message>
    <message>
        <source>None of these deals has been rated yet.</source>
        <translation>هنوز هیچ‌یک از این دورها سنجیده نشده است.</translation>
    </message>
    <message>
        <source>0% is no better than a random card. The line covers the latest ten deals.</source>
        <translation>صفر یعنی نه بهتر از یک برگ تصادفی. خط، ده دور اخیر را نشان می‌دهد.</translation>
    </message>
    <message>
        <source>Accuracy by the old measure</source>
        <translation>دقت با معیار قدیمی</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>ریتینگ شما</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>هنوز بی‌ریتینگ</translation>
    </message>
    <message>
        <source>It follows your choices, and not your cards.</source>
        <translation>به انتخاب‌های شما بستگی دارد، نه به برگ‌هایتان.</translation>
    </message>
    <message>
        <source>It takes more deals to tell. Deals counted: {count}.</source>
        <translation>دورهای بیشتری لازم است. دورهای حساب‌شده: {count}.</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>موقت</translation>
    </message>
    <message>
        <source>It follows your choices, and not your cards. Deals counted: {count}.</source>
        <translation>به انتخاب‌های شما بستگی دارد، نه به برگ‌هایتان. دورهای شمرده‌شده: {count}.</translation>
    </message>
    <message>
        <source>Cups</source>
        <translation>جام‌ها</translation>
    </message>
    <message>
        <source>Times: {count}. Under Learn, see “{lesson}”.</source>
        <translation>{count} بار. در «یادگیری»، «{lesson}» را ببینید.</translation>
    </message>
    <message>
        <source>No mistake has become a habit.</source>
        <translation>هیچ اشتباهی عادت نشده است.</translation>
    </message>
    <message>
        <source>Your costliest habits</source>
        <translation>پرهزینه‌ترین عادت‌های شما</translation>
    </message>
    <message>
        <source>Reviewed deals: {count}. Average: {mean}. The line averages the latest ten.</source>
        <translation>دورهای مرورشده: {count}. میانگین: {mean}. خط، میانگین ده دور آخر است.</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>دوستان</translation>
    </message>
    <message>
        <source>Caller</source>
        <translation>حاکم</translation>
    </message>
    <message>
        <source>Caller&apos;s partner</source>
        <translation>یار حاکم</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>مدافع</translation>
    </message>
    <message>
        <source>No caller</source>
        <translation>بدون حاکم</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>مساوی</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>ناتمام</translation>
    </message>
    <message>
        <source>Points {score}</source>
        <translation>امتیاز {score}</translation>
    </message>
    <message>
        <source>Courts {score}</source>
        <translation>کوت‌ها {score}</translation>
    </message>
    <message>
        <source>Deals {score}</source>
        <translation>دورها {score}</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>پخش دوباره</translation>
    </message>
    <message>
        <source>Undo, hint</source>
        <translation>پس گرفتن، راهنمایی</translation>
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
        <translation>{number}٪</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>بدون تاریخ</translation>
    </message>
    <message>
        <source>Leave this table</source>
        <translation>ترک این میز</translation>
    </message>
    <message>
        <source>Court Piece</source>
        <translation>کورت پیس</translation>
    </message>
    <message>
        <source>deals</source>
        <translation>دور</translation>
    </message>
    <message>
        <source>deal</source>
        <translation>دور</translation>
    </message>
    <message>
        <source>courts</source>
        <translation>کوت</translation>
    </message>
    <message>
        <source>court</source>
        <translation>کوت</translation>
    </message>
    <message>
        <source>points</source>
        <translation>امتیاز</translation>
    </message>
    <message>
        <source>point</source>
        <translation>امتیاز</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>دقیقه</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>دقیقه</translation>
    </message>
    <message>
        <source>Your saved rules.</source>
        <translation>قانون‌هایی که خودتان ذخیره کرده‌اید.</translation>
    </message>
    <message>
        <source>{name} · {level}</source>
        <translation>{name} · {level}</translation>
    </message>
    <message>
        <source>Learn it in five minutes.</source>
        <translation>پنج‌دقیقه‌ای یاد بگیرید.</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>یادم بدهید</translation>
    </message>
    <message>
        <source>This copy lacks the compiled kernel, so Expert and Master are slower and weaker.</source>
        <translation>این نسخه هسته‌ی کامپایل‌شده را ندارد، برای همین «حرفه‌ای» و «استاد» کندتر و ضعیف‌ترند.</translation>
    </message>
    <message>
        <source>The file policy.bin is missing or damaged, so Expert and Master are weaker. Install the game again.</source>
        <translation>فایل policy.bin نیست یا خراب است، برای همین «حرفه‌ای» و «استاد» ضعیف‌ترند. بازی را دوباره نصب کنید.</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>بازی شما</translation>
    </message>
    <message>
        <source>Which is ours?</source>
        <translation>مال ما کدام است؟</translation>
    </message>
    <message>
        <source>Find your family’s rules</source>
        <translation>قانون‌های خانواده‌تان را پیدا کنید</translation>
    </message>
    <message>
        <source>Meet the bots</source>
        <translation>آشنایی با ربات‌ها</translation>
    </message>
    <message>
        <source>With your house rules.</source>
        <translation>با قانون‌های خانگی شما.</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>مدت مسابقه</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>حریف‌ها</translation>
    </message>
    <message>
        <source>Court Piece cannot save to {path}: {cause}. You can play on, and saving starts again as soon as it can.</source>
        <translation>کورت پیس نمی‌تواند در {path} ذخیره کند: {cause}. می‌توانید به بازی ادامه بدهید؛ هر وقت بشود، ذخیره دوباره شروع می‌شود.</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not one of the choices.</source>
        <translation>«{value}» جزو گزینه‌ها نیست.</translation>
    </message>
    <message>
        <source>Setting &quot;{key}&quot;: {cause}</source>
        <translation>تنظیم «{key}»: {cause}</translation>
    </message>
    <message>
        <source>{path} is left as it is. {cause}</source>
        <translation>{path} همان‌طور که بود می‌ماند. {cause}</translation>
    </message>
    <message>
        <source>{path} is damaged, and is left as it is. {cause}</source>
        <translation>{path} خراب است و همان‌طور که بود می‌ماند. {cause}</translation>
    </message>
    <message>
        <source>A damaged file was set aside as {path}. {cause}</source>
        <translation>یک فایل خراب با اسم {path} کنار گذاشته شد. {cause}</translation>
    </message>
    <message>
        <source>A damaged file was set aside as {path}, and its readable part is kept. {cause}</source>
        <translation>یک فایل خراب با اسم {path} کنار گذاشته شد و بخش سالمش نگه داشته شد. {cause}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>بازی دوباره</translation>
    </message>
    <message>
        <source>Change game</source>
        <translation>تغییر بازی</translation>
    </message>
    <message>
        <source>The last deal:</source>
        <translation>دور آخر:</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>اصلاح</translation>
    </message>
    <message>
        <source>Claim the rest</source>
        <translation>بقیه مال ماست</translation>
    </message>
    <message>
        <source>Play the rest for me</source>
        <translation>بقیه را برایم بازی کن</translation>
    </message>
    <message>
        <source>Call blind</source>
        <translation>حکم ندیده</translation>
    </message>
    <message>
        <source>Call the rung</source>
        <translation>حکم کنید</translation>
    </message>
    <message>
        <source>Saras has no trumps. Nor has naras, where twos are high.</source>
        <translation>سرس و نرس بی‌حکم‌اند. در نرس دولو سر است.</translation>
    </message>
    <message>
        <source>These five are poor enough for a redeal.</source>
        <translation>با این پنج برگ ضعیف می‌توانید پخش دوباره بخواهید.</translation>
    </message>
    <message>
        <source>A blind call leaves it to your seventh card.</source>
        <translation>در حکم ندیده، برگ هفتمتان حکم را معلوم می‌کند.</translation>
    </message>
    <message>
        <source>Your longest suit is usually best.</source>
        <translation>معمولاً بهترین حکم همان است که بیشتر دارید.</translation>
    </message>
    <message>
        <source>The pile</source>
        <translation>دست‌های وسط</translation>
    </message>
    <message>
        <source>Click to peek</source>
        <translation>کلیک کنید و ببینید</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>امتیازها</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>نوبت</translation>
    </message>
    <message>
        <source>Trump</source>
        <translation>حکم</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>ما</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>حریف</translation>
    </message>
    <message>
        <source>Progress through the match</source>
        <translation>پیشرفت مسابقه</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>پیاپی</translation>
    </message>
    <message>
        <source>The card table</source>
        <translation>میز بازی</translation>
    </message>
    <message>
        <source>Left and Right choose a card. F1 lists the keys.</source>
        <translation>با کلیدهای چپ و راست برگ را انتخاب کنید. F1 فهرست کلیدها را می‌آورد.</translation>
    </message>
    <message>
        <source>Progress through the tutorial</source>
        <translation>پیشرفت آموزش</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>تا اینجا</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>رد شدن</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>پایان</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>درست است!</translation>
    </message>
    <message>
        <source>There is better</source>
        <translation>بهتر از این هم هست</translation>
    </message>
    <message>
        <source>Now play it out to the last card.</source>
        <translation>حالا تا برگ آخر بازی کنید.</translation>
    </message>
    <message>
        <source>{instruction}.</source>
        <translation>{instruction}.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>بعدی</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>تیم شما</translation>
    </message>
    <message>
        <source>You and Partner are a team. Left and Right play against you.</source>
        <translation>شما و یارتان یک تیم هستید. حریف چپ و حریف راست مقابل شما بازی می‌کنند.</translation>
    </message>
    <message>
        <source>Everyone plays one card in turn, and the four cards make a trick. Right goes first, or “leads”.</source>
        <translation>هر کس به نوبت یک برگ بازی می‌کند و این چهار برگ می‌شود یک دست. حریف راست اول بازی می‌کند، یعنی دست را «شروع می‌کند».</translation>
    </message>
    <message>
        <source>Right led a diamond, so the highest diamond wins here. Click your ace to play it.</source>
        <translation>حریف راست با خشت شروع کرد، پس اینجا بالاترین خشت می‌برد. روی آس خودتان کلیک کنید تا بازی شود.</translation>
    </message>
    <message>
        <source>That diamond is lower than the king. Play your ace to beat it.</source>
        <translation>این خشت از شاه پایین‌تر است. آس را بازی کنید تا دست را بگیرید.</translation>
    </message>
    <message>
        <source>Your trick!</source>
        <translation>دست مال شماست!</translation>
    </message>
    <message>
        <source>The ace is highest. Then come king, queen, jack, and 10 down to 2.</source>
        <translation>آس از همه بالاتر است. بعد شاه، بی‌بی، سرباز، و از 10 تا 2.</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>هدف</translation>
    </message>
    <message>
        <source>A deal has thirteen tricks. The team that takes seven wins it.</source>
        <translation>هر دور سیزده دست دارد. تیمی که هفت دست بگیرد دور را می‌برد.</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>شروع دست</translation>
    </message>
    <message>
        <source>Whoever wins a trick leads the next, with any card. Try your 3 of clubs.</source>
        <translation>هر کس دست را ببرد، بعدی را با هر برگی بخواهد شروع می‌کند. 3 گشنیز را امتحان کنید.</translation>
    </message>
    <message>
        <source>That is a fair lead too. This time play the 3 of clubs, and watch Partner.</source>
        <translation>این هم شروع بدی نیست. ولی این بار 3 گشنیز را بازی کنید و حواستان به یارتان باشد.</translation>
    </message>
    <message>
        <source>Teamwork</source>
        <translation>کار تیمی</translation>
    </message>
    <message>
        <source>Partner’s ace wins. A team shares its tricks, so this is yours too.</source>
        <translation>آس یارتان دست را گرفت. دست‌های دو یار یکی است، پس این مال شما هم هست.</translation>
    </message>
    <message>
        <source>Following suit</source>
        <translation>خال دادن</translation>
    </message>
    <message>
        <source>Partner led a heart, and you must play one if you can. None beats the ace, so give up your lowest.</source>
        <translation>یارتان با دل شروع کرد و اگر دل دارید باید بدهید. هیچ‌کدام از آس سر نیست، پس پایین‌ترین را بدهید.</translation>
    </message>
    <message>
        <source>That follows suit, but the ace still wins. Keep your higher hearts: play the 4.</source>
        <translation>خالش درست است، ولی باز هم آس می‌برد. دل‌های بالاترتان را نگه دارید و 4 را بازی کنید.</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>آفرین</translation>
    </message>
    <message>
        <source>Left wins this one, but you have kept your king.</source>
        <translation>این دست را حریف چپ برد، ولی شاهتان برایتان ماند.</translation>
    </message>
    <message>
        <source>The rung</source>
        <translation>حکم</translation>
    </message>
    <message>
        <source>One suit is the rung, or trump, and beats the other three. In this deal it is spades.</source>
        <translation>یکی از خال‌ها حکم است و از سه خال دیگر سر است. در این دور، حکم پیک است.</translation>
    </message>
    <message>
        <source>Trumping</source>
        <translation>بریدن</translation>
    </message>
    <message>
        <source>You have no clubs left, so you may play any card. Which one beats the king?</source>
        <translation>دیگر گشنیز ندارید، پس هر برگی را می‌توانید بازی کنید. کدام از شاه سر است؟</translation>
    </message>
    <message>
        <source>Only a club or a trump can win this trick. Play your trump, the 2 of spades.</source>
        <translation>این دست را فقط گشنیز یا حکم می‌گیرد. با حکمتان، 2 پیک، ببُرید.</translation>
    </message>
    <message>
        <source>Trumped!</source>
        <translation>بریدید!</translation>
    </message>
    <message>
        <source>Your little 2 beats a king. Only a higher spade would have beaten it.</source>
        <translation>همین 2 کوچک شما از شاه سر است. فقط یک پیک بالاتر حریفش می‌شد.</translation>
    </message>
    <message>
        <source>That was Single Sar. In Double Sar, those four tricks would wait in a pile, still nobody’s.</source>
        <translation>این تک‌سر بود. در دوسر، آن چهار دست وسط می‌ماندند و هنوز مال کسی نبودند.</translation>
    </message>
    <message>
        <source>From the fifth trick on, the same player winning two in a row takes the pile.</source>
        <translation>از دست پنجم به بعد، هر کس خودش دو دست پشت هم ببرد، وسط را جمع می‌کند.</translation>
    </message>
    <message>
        <source>Two in a row</source>
        <translation>دو دست پشت هم</translation>
    </message>
    <message>
        <source>You won the last trick, so win this one too. The ace of hearts has gone, so lead the next best heart.</source>
        <translation>دست قبلی را بردید، پس این یکی را هم بگیرید. آس دل رفته، پس با بالاترین دلِ مانده شروع کنید.</translation>
    </message>
    <message>
        <source>Someone holds a higher card of that suit. No heart beats your king, so lead it.</source>
        <translation>یک نفر از این خال برگ بالاتری دارد. هیچ دلی از شاه شما سر نیست، پس با همان شروع کنید.</translation>
    </message>
    <message>
        <source>All yours!</source>
        <translation>همه‌اش مال شما!</translation>
    </message>
    <message>
        <source>You won two in a row, so your team takes all five tricks.</source>
        <translation>دو دست پشت هم بردید، پس هر پنج دست به تیم شما می‌رسد.</translation>
    </message>
    <message>
        <source>Calling the rung</source>
        <translation>حکم کردن</translation>
    </message>
    <message>
        <source>The player after the dealer picks the rung from five cards. That is you: call the suit you hold most of.</source>
        <translation>نفر بعد از پخش‌کننده از روی پنج برگ حکم می‌کند. این بار حاکم شمایید: خالی را حکم کنید که بیشتر دارید.</translation>
    </message>
    <message>
        <source>Three of your five cards are hearts. More trumps win more tricks, so call hearts.</source>
        <translation>از پنج برگتان سه تا دل است. حکم بیشتر یعنی دست بیشتر، پس دل را حکم کنید.</translation>
    </message>
    <message>
        <source>This is Single Sar again. A team that wins the first seven tricks makes a court, the great prize.</source>
        <translation>باز هم تک‌سر است. تیمی که هفت دست اول را ببرد حریف را کوت می‌کند، که شیرین‌ترین برد است.</translation>
    </message>
    <message>
        <source>Go for it</source>
        <translation>بزن برویم</translation>
    </message>
    <message>
        <source>What a hand! Aces, kings and the best trumps. Lead any card you like.</source>
        <translation>چه برگ‌هایی! آس و شاه و بهترین حکم‌ها. با هر برگی دوست دارید شروع کنید.</translation>
    </message>
    <message>
        <source>Six to go</source>
        <translation>شش تا مانده</translation>
    </message>
    <message>
        <source>You won, so you lead again.</source>
        <translation>بردید، پس باز شما شروع می‌کنید.</translation>
    </message>
    <message>
        <source>Five to go</source>
        <translation>پنج تا مانده</translation>
    </message>
    <message>
        <source>Play on. If you miss a card, Last trick shows it again.</source>
        <translation>ادامه بدهید. اگر برگی را ندیدید، «دست قبلی» دوباره نشانش می‌دهد.</translation>
    </message>
    <message>
        <source>Four to go</source>
        <translation>چهار تا مانده</translation>
    </message>
    <message>
        <source>Play on. In a match, Hint suggests a card and Undo takes one back.</source>
        <translation>ادامه بدهید. در مسابقه، «راهنمایی» برگی پیشنهاد می‌کند و «پس گرفتن» برگ را برمی‌گرداند.</translation>
    </message>
    <message>
        <source>Three to go</source>
        <translation>سه تا مانده</translation>
    </message>
    <message>
        <source>Play on. In Double Sar, a court takes all thirteen tricks.</source>
        <translation>ادامه بدهید. در دوسر، برای کوت باید هر سیزده دست را بگیرید.</translation>
    </message>
    <message>
        <source>Two to go</source>
        <translation>دو تا مانده</translation>
    </message>
    <message>
        <source>They cannot stop you now.</source>
        <translation>دیگر نمی‌توانند جلویتان را بگیرند.</translation>
    </message>
    <message>
        <source>One to go</source>
        <translation>یکی مانده</translation>
    </message>
    <message>
        <source>Win this, and it is a court.</source>
        <translation>این را هم بگیرید، کوت است.</translation>
    </message>
    <message>
        <source>You made a court!</source>
        <translation>کوت کردید!</translation>
    </message>
    <message>
        <source>You are ready for a match.</source>
        <translation>برای مسابقه آماده‌اید.</translation>
    </message>
    <message>
        <source>Yours is {game}, where a court is the first seven tricks, as here.</source>
        <translation>بازی شما {game} است که در آن، مثل اینجا، هفت دست اول کوت است.</translation>
    </message>
    <message>
        <source>Yours is {game}, where a court takes all thirteen tricks.</source>
        <translation>بازی شما {game} است که در آن کوت هر سیزده دست را می‌خواهد.</translation>
    </message>
    <message>
        <source>Yours is {game}, where the tens count, and a court takes all four.</source>
        <translation>بازی شما {game} است که در آن ده‌لوها حساب می‌شوند و کوت هر چهار را می‌خواهد.</translation>
    </message>
    <message>
        <source>Court!</source>
        <translation>کوت!</translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>حل معما</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>آموزش</translation>
    </message>
    <message>
        <source>Your own mistakes: {count}</source>
        <translation>اشتباه‌های خودتان: {count}</translation>
    </message>
    <message>
        <source>Your own worst mistakes come back here after three days, until you solve them.</source>
        <translation>بدترین اشتباه‌هایتان پس از سه روز به اینجا برمی‌گردند، تا وقتی حلشان کنید.</translation>
    </message>
    <message>
        <source>{count} of {puzzles} solved</source>
        <translation>{count} از {puzzles} حل شده</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>درس</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>معماها</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>سفر</translation>
    </message>
    <message>
        <source>Today’s challenge</source>
        <translation>چالش امروز</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>یادگیری</translation>
    </message>
    <message>
        <source>About</source>
        <translation>درباره</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>صفحه‌ی اول</translation>
    </message>
    <message>
        <source>Start a new match</source>
        <translation>شروع مسابقه‌ی تازه</translation>
    </message>
    <message>
        <source>The match in progress ends here, and is kept in the history as unfinished.</source>
        <translation>مسابقه‌ی فعلی همین‌جا تمام می‌شود و به‌صورت ناتمام در سابقه می‌ماند.</translation>
    </message>
    <message>
        <source>Leave this match?</source>
        <translation>از این مسابقه می‌روید؟</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>پشتیبان</translation>
    </message>
    <message>
        <source>Rules never change in the middle of a match. Keep them for the next match, or leave this one and start again now.</source>
        <translation>قانون‌ها وسط مسابقه عوض نمی‌شوند. آن‌ها را برای مسابقه‌ی بعد نگه دارید، یا این یکی را رها کنید و همین حالا از نو شروع کنید.</translation>
    </message>
    <message>
        <source>When should the new rules apply?</source>
        <translation>قانون‌های تازه از کِی اجرا شوند؟</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>همین حالا از نو</translation>
    </message>
    <message>
        <source>From the next match</source>
        <translation>از مسابقه‌ی بعد</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>ادامه‌ی بازی از اینجا</translation>
    </message>
    <message>
        <source>Next stop: {city}</source>
        <translation>مقصد بعدی: {city}</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>قهرمان</translation>
    </message>
    <message>
        <source>&quot;{word}&quot; is not a suit; write S, H, D or C.</source>
        <translation>«{word}» خال نیست؛ S یا H یا D یا C بنویسید.</translation>
    </message>
    <message>
        <source>&quot;{word}&quot; is not a card; write a rank and a suit, such as TH.</source>
        <translation>«{word}» برگ نیست؛ ارزش و خال برگ را بنویسید، مثل TH.</translation>
    </message>
    <message>
        <source>That code is from a newer version of Court Piece. Update to play it.</source>
        <translation>این کد مال نسخه‌ی جدیدتر کورت پیس است. برای بازی، برنامه را به‌روز کنید.</translation>
    </message>
    <message>
        <source>That is not a challenge code.</source>
        <translation>این کدِ چالش نیست.</translation>
    </message>
    <message>
        <source>That is too short: a code has 12 letters and digits or more.</source>
        <translation>خیلی کوتاه است: کد حداقل 12 حرف و رقم دارد.</translation>
    </message>
    <message>
        <source>That code has a mistake in it. Check each letter and digit.</source>
        <translation>این کد اشتباه دارد. حرف‌ها و رقم‌ها را یکی‌یکی نگاه کنید.</translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>فایل خوانده نمی‌شود: {cause}.</translation>
    </message>
    <message>
        <source>It is larger than the limit of 16 MB.</source>
        <translation>حجمش از سقف 16 مگابایت بیشتر است.</translation>
    </message>
    <message>
        <source>It is not UTF-8 or UTF-16 text (byte {position}).</source>
        <translation>متن UTF-8 یا UTF-16 نیست (بایت {position}).</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>خالی است.</translation>
    </message>
    <message>
        <source>It is nested more than 32 levels deep.</source>
        <translation>بیشتر از 32 لایه تودرتو است.</translation>
    </message>
    <message>
        <source>It holds a number that is far too long.</source>
        <translation>عددی دارد که بیش از حد طولانی است.</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>یک شیء JSON نیست.</translation>
    </message>
    <message>
        <source>Its &quot;format&quot; is not &quot;{name}&quot;.</source>
        <translation>مقدار &quot;format&quot; در آن &quot;{name}&quot; نیست.</translation>
    </message>
    <message>
        <source>Its &quot;version&quot; must be a whole number, 1 or more.</source>
        <translation>مقدار &quot;version&quot; باید عددی صحیح و 1 یا بیشتر باشد.</translation>
    </message>
    <message>
        <source>It is version {version}, from a newer Court Piece; this one reads {newest}.</source>
        <translation>نسخه‌اش {version} است و مال کورت پیس جدیدتری است؛ این برنامه نسخه‌ی {newest} را می‌خواند.</translation>
    </message>
    <message>
        <source>A field is wrong: {cause}.</source>
        <translation>یکی از فیلدها اشتباه است: {cause}.</translation>
    </message>
    <message>
        <source>It is not valid JSON: there is a comma too many at line {line}.</source>
        <translation>این JSON درست نیست: در خط {line} یک ویرگول اضافه هست.</translation>
    </message>
    <message>
        <source>It is not valid JSON at line {line}, column {column} ({cause}).</source>
        <translation>این JSON در خط {line}، ستون {column} درست نیست ({cause}).</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is given twice, with two values.</source>
        <translation>«{key}» دو بار و با دو مقدار آمده است.</translation>
    </message>
    <message>
        <source>The rules name no preset; choose from {names}.</source>
        <translation>بازی پایه‌ی این قانون‌ها مشخص نیست؛ یکی از این‌ها را انتخاب کنید: {names}.</translation>
    </message>
    <message>
        <source>&quot;{preset}&quot; is not a preset; choose from {names}.</source>
        <translation>«{preset}» جزو بازی‌های پایه نیست؛ یکی از این‌ها را انتخاب کنید: {names}.</translation>
    </message>
    <message>
        <source>The rule &quot;{key}&quot; is unknown.</source>
        <translation>قانونی به اسم «{key}» نداریم.</translation>
    </message>
    <message>
        <source>The rules {key} = {value} and {other} = {theirs} do not go together.</source>
        <translation>قانون {key} با مقدار {value} و قانون {other} با مقدار {theirs} با هم جور نیستند.</translation>
    </message>
    <message>
        <source>The first court wins the match.</source>
        <translation>نخستین کوت مسابقه را می‌برد.</translation>
    </message>
    <message>
        <source>The first point wins the match.</source>
        <translation>نخستین امتیاز مسابقه را می‌برد.</translation>
    </message>
    <message>
        <source>The deal before it is unfinished.</source>
        <translation>دور قبلی‌اش تمام نشده است.</translation>
    </message>
    <message>
        <source>The match is already over.</source>
        <translation>مسابقه دیگر تمام شده است.</translation>
    </message>
    <message>
        <source>The dealer is seat {dealer}, but it is seat {due}&apos;s turn to deal.</source>
        <translation>پخش‌کننده صندلی {dealer} است، ولی نوبت پخش با صندلی {due} است.</translation>
    </message>
    <message>
        <source>The cards have not been dealt.</source>
        <translation>برگ‌ها هنوز پخش نشده‌اند.</translation>
    </message>
    <message>
        <source>The rule {key} cannot be {value}; choose from {choices}.</source>
        <translation>قانون {key} نمی‌تواند {value} باشد؛ یکی از این‌ها را انتخاب کنید: {choices}.</translation>
    </message>
    <message>
        <source>The rule {key} cannot be {value}; write true or false.</source>
        <translation>قانون {key} نمی‌تواند {value} باشد؛ true یا false بنویسید.</translation>
    </message>
    <message>
        <source>The rule {key} cannot be {value}; write a whole number from {low} to {high}.</source>
        <translation>قانون {key} نمی‌تواند {value} باشد؛ عددی صحیح از {low} تا {high} بنویسید.</translation>
    </message>
    <message>
        <source>The rule {key} cannot be {value}; write two whole numbers from 1 to {high}.</source>
        <translation>قانون {key} نمی‌تواند {value} باشد؛ دو عدد صحیح از 1 تا {high} بنویسید.</translation>
    </message>
    <message>
        <source>Pakistan and North India</source>
        <translation>پاکستان و شمال هند</translation>
    </message>
    <message>
        <source>India</source>
        <translation>هند</translation>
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
        <translation>تک‌سر</translation>
    </message>
    <message>
        <source>The classic: first to seven tricks.</source>
        <translation>بازی اصیل: هر که زودتر هفت دست بگیرد.</translation>
    </message>
    <message>
        <source>Double Sar</source>
        <translation>دوسر</translation>
    </message>
    <message>
        <source>Win two in a row to take the pile.</source>
        <translation>دو دست پشت هم ببرید و وسط را جمع کنید.</translation>
    </message>
    <message>
        <source>Hidden Rung</source>
        <translation>حکم پنهان</translation>
    </message>
    <message>
        <source>The rung lies face down until asked for.</source>
        <translation>حکم تا کسی نخواهد رو نمی‌شود.</translation>
    </message>
    <message>
        <source>Be-ranga</source>
        <translation>بی‌رنگا</translation>
    </message>
    <message>
        <source>No call: the first card off suit sets the rung.</source>
        <translation>بدون حاکم: اولین برگ از خال دیگر حکم است.</translation>
    </message>
    <message>
        <source>Hokm</source>
        <translation>حکم</translation>
    </message>
    <message>
        <source>The Persian game: hakem, kot and points.</source>
        <translation>بازی ایرانی: حاکم، کوت و امتیاز.</translation>
    </message>
    <message>
        <source>Dehla Pakad</source>
        <translation>دهلا پکد</translation>
    </message>
    <message>
        <source>Catch the tens as they fall in the pile.</source>
        <translation>ده‌لوهایی را که وسط می‌افتند بگیرید.</translation>
    </message>
    <message>
        <source>Mendikot</source>
        <translation>مندی‌کوت</translation>
    </message>
    <message>
        <source>Win the tens, with the hukum face down.</source>
        <translation>ده‌لوها را ببرید؛ حکم به پشت است.</translation>
    </message>
    <message>
        <source>Troefcall</source>
        <translation>تروف‌کال</translation>
    </message>
    <message>
        <source>Take the kap, or risk it for a baunie.</source>
        <translation>به «کاپ» بسنده کنید، یا برای باونی به خطرش بیندازید.</translation>
    </message>
    <message>
        <source>It holds more than the limit of 10,000 deals.</source>
        <translation>از سقف 10,000 دور بیشتر دارد.</translation>
    </message>
    <message>
        <source>Deal {deal}: {cause}</source>
        <translation>دور {deal}: {cause}</translation>
    </message>
    <message>
        <source>Deal {deal}, action {index} (&quot;{action}&quot;): {cause}</source>
        <translation>دور {deal}، حرکت {index} («{action}»): {cause}</translation>
    </message>
    <message>
        <source>Seat {seat} needs 13 cards, and has {count}.</source>
        <translation>صندلی {seat} باید 13 برگ داشته باشد، ولی {count} برگ دارد.</translation>
    </message>
    <message>
        <source>{card} is dealt more than once.</source>
        <translation>{card} بیشتر از یک بار پخش شده است.</translation>
    </message>
    <message>
        <source>In a record hide names a card; blind and reveal do not.</source>
        <translation>در فایل مسابقه، hide با اسم برگ می‌آید، ولی blind و reveal نه.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not the address of a server.</source>
        <translation>«{text}» آدرس سرور نیست.</translation>
    </message>
    <message>
        <source>A six-character code needs its server&apos;s address. Paste the link instead.</source>
        <translation>کد شش‌حرفی آدرس سرورش را هم لازم دارد. به‌جایش لینک را بچسبانید.</translation>
    </message>
    <message>
        <source>That code is mistyped. Check each character, or paste the link.</source>
        <translation>کد اشتباه تایپ شده. حرف‌به‌حرف نگاهش کنید، یا لینک را بچسبانید.</translation>
    </message>
    <message>
        <source>You are the host until {away} is back.</source>
        <translation>تا بازگشت {away}، شما میزبان هستید.</translation>
    </message>
    <message>
        <source>You are the host.</source>
        <translation>شما میزبان هستید.</translation>
    </message>
    <message>
        <source>{name} is the host until {away} is back.</source>
        <translation>تا بازگشت {away}، {name} میزبان است.</translation>
    </message>
    <message>
        <source>{name} is the host.</source>
        <translation>{name} میزبان است.</translation>
    </message>
    <message>
        <source>Bot playing</source>
        <translation>ربات جایش است</translation>
    </message>
    <message>
        <source>One deal</source>
        <translation>یک دور</translation>
    </message>
    <message>
        <source>{count} deals</source>
        <translation>{count} دور</translation>
    </message>
    <message>
        <source>First court wins</source>
        <translation>تا اولین کوت</translation>
    </message>
    <message>
        <source>First to {count} courts</source>
        <translation>تا {count} کوت</translation>
    </message>
    <message>
        <source>First point wins</source>
        <translation>تا اولین امتیاز</translation>
    </message>
    <message>
        <source>First to {count} points</source>
        <translation>تا {count} امتیاز</translation>
    </message>
    <message>
        <source>One minute</source>
        <translation>یک دقیقه</translation>
    </message>
    <message>
        <source>{count} minutes</source>
        <translation>{count} دقیقه</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>سلام!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>موفق باشید!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>دست‌مریزاد!</translation>
    </message>
    <message>
        <source>Thanks for the game!</source>
        <translation>ممنون، خوش گذشت!</translation>
    </message>
    <message>
        <source>Back in a moment.</source>
        <translation>الان برمی‌گردم.</translation>
    </message>
    <message>
        <source>No game has that code. Check it, or ask the host for a new one.</source>
        <translation>بازی‌ای با این کد نیست. دوباره نگاهش کنید، یا از میزبان کد تازه بگیرید.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried. Try again in a moment.</source>
        <translation>کدهای اشتباه زیادی امتحان شد. کمی بعد دوباره تلاش کنید.</translation>
    </message>
    <message>
        <source>All four seats of that game are taken.</source>
        <translation>هر چهار صندلی این بازی پر است.</translation>
    </message>
    <message>
        <source>The host has another version of Court Piece. Update both.</source>
        <translation>میزبان نسخه‌ی دیگری از کورت پیس دارد. هر دو را به‌روز کنید.</translation>
    </message>
    <message>
        <source>The server can take no more games for now.</source>
        <translation>سرور فعلاً برای بازی تازه جا ندارد.</translation>
    </message>
    <message>
        <source>Only the host can start a game here. Ask for a code.</source>
        <translation>اینجا فقط میزبان می‌تواند بازی راه بیندازد. از او کد بگیرید.</translation>
    </message>
    <message>
        <source>You no longer have a seat in that game.</source>
        <translation>دیگر در این بازی صندلی ندارید.</translation>
    </message>
    <message>
        <source>Your seat is now open in another window or on another device.</source>
        <translation>صندلی شما الان در پنجره یا دستگاه دیگری باز است.</translation>
    </message>
    <message>
        <source>That game has been closed.</source>
        <translation>این بازی بسته شده است.</translation>
    </message>
    <message>
        <source>The server could not understand a message.</source>
        <translation>سرور یکی از پیام‌ها را نفهمید.</translation>
    </message>
    <message>
        <source>Too many messages were sent too quickly.</source>
        <translation>پیام‌ها زیاد و خیلی تند فرستاده شدند.</translation>
    </message>
    <message>
        <source>The server lacks the key to that saved game. Your seat is kept.</source>
        <translation>سرور کلید آن بازی ذخیره‌شده را ندارد. صندلی شما محفوظ است.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>الان نمی‌شود این کار را کرد.</translation>
    </message>
    <message>
        <source>Game code</source>
        <translation>کد بازی</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>ورود به بازی</translation>
    </message>
    <message>
        <source>Or start your own</source>
        <translation>یا خودتان بازی راه بیندازید</translation>
    </message>
    <message>
        <source>Play against bots</source>
        <translation>بازی با ربات‌ها</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>در حال اتصال…</translation>
    </message>
    <message>
        <source>The connection was lost. Getting your seat back…</source>
        <translation>ارتباط قطع شد. داریم صندلی‌تان را پس می‌گیریم…</translation>
    </message>
    <message>
        <source>The host cannot be reached. Check that the game is still open, and that you are on the right network.</source>
        <translation>میزبان در دسترس نیست. ببینید بازی هنوز باز باشد و به شبکه‌ی درست وصل باشید.</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>کپی لینک</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>لینک کپی شد.</translation>
    </message>
    <message>
        <source>Partners sit opposite. Empty seats are played by bots.</source>
        <translation>یارها روبه‌روی هم می‌نشینند. جای خالی را ربات پر می‌کند.</translation>
    </message>
    <message>
        <source>The other team</source>
        <translation>تیم حریف</translation>
    </message>
    <message>
        <source>The bot&apos;s level</source>
        <translation>سطح ربات</translation>
    </message>
    <message>
        <source>Remove {name}? A bot takes the seat.</source>
        <translation>{name} را بیرون می‌کنید؟ ربات جایش می‌نشیند.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>مدت</translation>
    </message>
    <message>
        <source>This phone runs the game. Close it for everybody?</source>
        <translation>بازی روی همین گوشی اجرا می‌شود. برای همه بسته شود؟</translation>
    </message>
    <message>
        <source>Loading the game</source>
        <translation>در حال بارگیری بازی</translation>
    </message>
    <message>
        <source>The game is not fully downloaded yet. Connect to the internet, and try again.</source>
        <translation>بازی هنوز کامل دانلود نشده است. به اینترنت وصل شوید و دوباره امتحان کنید.</translation>
    </message>
    <message>
        <source>The game cannot start in this browser. Update it, or try another.</source>
        <translation>بازی در این مرورگر اجرا نمی‌شود. آن را به‌روز کنید یا مرورگر دیگری را امتحان کنید.</translation>
    </message>
    <message>
        <source>The game is now open in another tab. Everything is saved.</source>
        <translation>بازی اکنون در زبانه‌ی دیگری باز است. همه‌چیز ذخیره شده است.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>همین‌جا بازی کنید</translation>
    </message>
    <message>
        <source>This browser lets the game save nothing. Leave private browsing, or save a backup before you close it.</source>
        <translation>این مرورگر نمی‌گذارد بازی چیزی ذخیره کند. از حالت ناشناس بیرون بیایید، یا پیش از بستن آن نسخه‌ی پشتیبان بگیرید.</translation>
    </message>
    <message>
        <source>There is no room to save. Free some space, or save a backup before you close the game. Saving starts again by itself.</source>
        <translation>جایی برای ذخیره نمانده است. کمی جا باز کنید، یا پیش از بستن بازی نسخه‌ی پشتیبان بگیرید. ذخیره خودش از سر گرفته می‌شود.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>قانون‌ها</translation>
    </message>
    <message>
        <source>The house rules</source>
        <translation>قانون‌های خانگی</translation>
    </message>
    <message>
        <source>Waiting for {name} to start</source>
        <translation>منتظریم {name} شروع کند</translation>
    </message>
    <message>
        <source>{name}: {greeting}</source>
        <translation>{name}: {greeting}</translation>
    </message>
    <message>
        <source>Tap to peek</source>
        <translation>بزنید و ببینید</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>برگ‌های شما</translation>
    </message>
    <message>
        <source>Dealer: {name}</source>
        <translation>پخش: {name}</translation>
    </message>
    <message>
        <source>Return to game {code}</source>
        <translation>بازگشت به بازی {code}</translation>
    </message>
    <message>
        <source>Usual length</source>
        <translation>طول معمول</translation>
    </message>
    <message>
        <source>Type a whole number from {low} to {high}.</source>
        <translation>عددی صحیح از {low} تا {high} بنویسید.</translation>
    </message>
    <message>
        <source>That was not sent, because the connection is lost.</source>
        <translation>فرستاده نشد، چون ارتباط قطع شده است.</translation>
    </message>
    <message>
        <source>Back to the standard game</source>
        <translation>بازگشت به بازی معمول</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>برگ‌های همه</translation>
    </message>
    <message>
        <source>You play from the next deal. If the match ends first, you play in the next one.</source>
        <translation>از دور بعد بازی می‌کنید. اگر مسابقه زودتر تمام شود، در مسابقه‌ی بعد بازی می‌کنید.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>پاسخ</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>امتیازها</translation>
    </message>
    <message>
        <source>Leave for good? A bot takes your seat.</source>
        <translation>برای همیشه می‌روید؟ ربات جای شما می‌نشیند.</translation>
    </message>
    <message>
        <source>A bot plays for you in {seconds} s</source>
        <translation>{seconds} ثانیه‌ی دیگر ربات جای شما بازی می‌کند</translation>
    </message>
    <message>
        <source>A bot plays for {name} in {seconds} s</source>
        <translation>{seconds} ثانیه‌ی دیگر ربات جای {name} بازی می‌کند</translation>
    </message>
    <message>
        <source>A bot is playing for you.</source>
        <translation>ربات دارد جای شما بازی می‌کند.</translation>
    </message>
    <message>
        <source>Dealing and the rung</source>
        <translation>پخش و حکم</translation>
    </message>
    <message>
        <source>Winning a deal</source>
        <translation>بردن دور</translation>
    </message>
    <message>
        <source>Scoring the match</source>
        <translation>حساب مسابقه</translation>
    </message>
    <message>
        <source>Direction of play</source>
        <translation>جهت بازی</translation>
    </message>
    <message>
        <source>Which neighbour plays after you.</source>
        <translation>بعد از شما نوبت کدام بغل‌دستی است.</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>پادساعتگرد</translation>
    </message>
    <message>
        <source>Play passes to the right.</source>
        <translation>نوبت به راست می‌چرخد.</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>ساعتگرد</translation>
    </message>
    <message>
        <source>Play passes to the left.</source>
        <translation>نوبت به چپ می‌چرخد.</translation>
    </message>
    <message>
        <source>Choosing the rung</source>
        <translation>انتخاب حکم</translation>
    </message>
    <message>
        <source>How the trump suit is decided.</source>
        <translation>خال حکم چطور معلوم می‌شود.</translation>
    </message>
    <message>
        <source>Called aloud</source>
        <translation>با اعلام حاکم</translation>
    </message>
    <message>
        <source>A hidden card</source>
        <translation>با برگ پنهان</translation>
    </message>
    <message>
        <source>First card off suit</source>
        <translation>اولین برگ از خال دیگر</translation>
    </message>
    <message>
        <source>Nobody calls. The first card that does not follow suit sets the rung.</source>
        <translation>کسی حکم نمی‌کند. اولین برگی که از خال زمین نباشد حکم را معلوم می‌کند.</translation>
    </message>
    <message>
        <source>Blind call</source>
        <translation>حکم ندیده</translation>
    </message>
    <message>
        <source>The caller may leave the rung to their seventh card.</source>
        <translation>حاکم می‌تواند حکم را به برگ هفتمش بسپارد.</translation>
    </message>
    <message>
        <source>The caller may leave the rung to their seventh card, shown to all.</source>
        <translation>حاکم می‌تواند حکم را به برگ هفتمش بسپارد، که برای همه رو می‌شود.</translation>
    </message>
    <message>
        <source>A blind call needs a rung that is called aloud.</source>
        <translation>حکم ندیده فقط وقتی می‌شود که حکم با اعلام حاکم باشد.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>هیچ‌وقت</translation>
    </message>
    <message>
        <source>Nothing above a ten</source>
        <translation>بالاتر از ده ندارد</translation>
    </message>
    <message>
        <source>A caller with nothing above a ten may ask for a redeal.</source>
        <translation>حاکمی که بالاتر از ده ندارد می‌تواند پخش دوباره بخواهد.</translation>
    </message>
    <message>
        <source>Nothing above a nine</source>
        <translation>بالاتر از نُه ندارد</translation>
    </message>
    <message>
        <source>A caller with nothing above a nine may ask for a redeal.</source>
        <translation>حاکمی که بالاتر از نُه ندارد می‌تواند پخش دوباره بخواهد.</translation>
    </message>
    <message>
        <source>No picture card</source>
        <translation>صورت ندارد</translation>
    </message>
    <message>
        <source>A caller with no jack, queen or king may ask for a redeal.</source>
        <translation>حاکمی که سرباز، بی‌بی یا شاه ندارد می‌تواند پخش دوباره بخواهد.</translation>
    </message>
    <message>
        <source>No picture in thirteen</source>
        <translation>سیزده برگ بی‌صورت</translation>
    </message>
    <message>
        <source>A caller with no jack, queen or king among all thirteen cards may ask for a redeal instead of leading.</source>
        <translation>حاکمی که در سیزده برگش سرباز، بی‌بی یا شاه ندارد می‌تواند به جای شروع، پخش دوباره بخواهد.</translation>
    </message>
    <message>
        <source>When nobody calls, nobody can ask for a redeal.</source>
        <translation>وقتی کسی حکم نمی‌کند، کسی هم نمی‌تواند پخش دوباره بخواهد.</translation>
    </message>
    <message>
        <source>A redeal on thirteen cards needs a rung that is called aloud.</source>
        <translation>پخش دوباره با سیزده برگ فقط وقتی می‌شود که حکم با اعلام حاکم باشد.</translation>
    </message>
    <message>
        <source>A caller who sees all thirteen cards has no redeal on five.</source>
        <translation>حاکمی که هر سیزده برگ را می‌بیند با پنج برگ پخش دوباره ندارد.</translation>
    </message>
    <message>
        <source>Redeals in a row</source>
        <translation>پخش دوباره‌ی پشت هم</translation>
    </message>
    <message>
        <source>After this many, the caller must play the cards.</source>
        <translation>بعد از این تعداد، حاکم باید با همان برگ‌ها بازی کند.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>بدون سقف</translation>
    </message>
    <message>
        <source>Redeals in a row are limited to {redeal_limit}.</source>
        <translation>پخش دوباره حداکثر {redeal_limit} بار پشت هم می‌شود.</translation>
    </message>
    <message>
        <source>Collecting tricks</source>
        <translation>جمع کردن دست‌ها</translation>
    </message>
    <message>
        <source>Whether tricks are taken at once or pile up in the middle.</source>
        <translation>دست‌ها همان موقع جمع می‌شوند یا وسط روی هم می‌مانند.</translation>
    </message>
    <message>
        <source>Each trick</source>
        <translation>دست‌به‌دست</translation>
    </message>
    <message>
        <source>Each trick goes to its winner&apos;s team.</source>
        <translation>هر دست به تیم برنده‌اش می‌رسد.</translation>
    </message>
    <message>
        <source>Tricks pile up until one player wins two in a row and picks them all up. The last trick takes what is left.</source>
        <translation>دست‌ها وسط می‌مانند تا یک نفر دو دست پشت هم ببرد و همه را جمع کند. هر چه بماند مال برنده‌ی دست آخر است.</translation>
    </message>
    <message>
        <source>First pick-up</source>
        <translation>اولین جمع کردن</translation>
    </message>
    <message>
        <source>The earliest trick that can end in a pick-up.</source>
        <translation>زودترین دستی که با آن می‌شود وسط را جمع کرد.</translation>
    </message>
    <message>
        <source>There is no pick-up before trick {first_pickup}.</source>
        <translation>قبل از دست {first_pickup} نمی‌شود وسط را جمع کرد.</translation>
    </message>
    <message>
        <source>Pick-up on the twelfth</source>
        <translation>جمع کردن در دست دوازدهم</translation>
    </message>
    <message>
        <source>Turn this off to leave the pile for the last trick.</source>
        <translation>خاموشش کنید تا دست‌های وسط برای دست آخر بمانند.</translation>
    </message>
    <message>
        <source>There is no pick-up on trick 12.</source>
        <translation>در دست 12 نمی‌شود وسط را جمع کرد.</translation>
    </message>
    <message>
        <source>Two aces running</source>
        <translation>دو آس پشت هم</translation>
    </message>
    <message>
        <source>Some tables think two aces too easy a way to take the pile.</source>
        <translation>بعضی‌ها می‌گویند جمع کردن وسط با دو آس زیادی آسان است.</translation>
    </message>
    <message>
        <source>Count as usual</source>
        <translation>مثل همیشه حساب است</translation>
    </message>
    <message>
        <source>Do not pick up</source>
        <translation>وسط را جمع نمی‌کند</translation>
    </message>
    <message>
        <source>Two wins that are both made with aces do not pick up.</source>
        <translation>با دو بردی که هر دو با آس باشند، وسط جمع نمی‌شود.</translation>
    </message>
    <message>
        <source>Second ace is low</source>
        <translation>آس دوم پایین است</translation>
    </message>
    <message>
        <source>An ace led straight after winning with an ace ranks below the two, except in the last trick.</source>
        <translation>اگر درست بعد از بردن با آس، دست را با آس شروع کنید، از دولو هم پایین‌تر است، مگر در دست آخر.</translation>
    </message>
    <message>
        <source>What a team must collect to win the deal.</source>
        <translation>تیم برای بردن دور باید چه بگیرد.</translation>
    </message>
    <message>
        <source>The caller sees</source>
        <translation>حاکم می‌بیند</translation>
    </message>
    <message>
        <source>How many cards are dealt before the rung is chosen.</source>
        <translation>پیش از انتخاب حکم چند برگ پخش می‌شود.</translation>
    </message>
    <message>
        <source>Five cards</source>
        <translation>پنج برگ</translation>
    </message>
    <message>
        <source>All thirteen</source>
        <translation>هر سیزده برگ</translation>
    </message>
    <message>
        <source>Saras and naras</source>
        <translation>سرس و نرس</translation>
    </message>
    <message>
        <source>The caller may choose to play without trumps.</source>
        <translation>حاکم می‌تواند بی‌حکم بازی کند.</translation>
    </message>
    <message>
        <source>The caller may play without trumps: saras (aces high), naras (twos high, aces low) or tak-naras (aces high, then twos, down to kings).</source>
        <translation>حاکم می‌تواند بی‌حکم بازی کند: سرس (آس سر است)، نرس (دولو سر است و آس ته) یا تک‌نرس (آس، بعد دولو، تا شاه).</translation>
    </message>
    <message>
        <source>Playing without trumps needs a rung that is called aloud.</source>
        <translation>بازی بی‌حکم فقط وقتی می‌شود که حکم با اعلام حاکم باشد.</translation>
    </message>
    <message>
        <source>Playing without trumps cannot go with a pile.</source>
        <translation>بازی بی‌حکم با ماندن دست‌ها در وسط جور نیست.</translation>
    </message>
    <message>
        <source>Revealing the rung</source>
        <translation>رو کردن حکم</translation>
    </message>
    <message>
        <source>Whether a player who cannot follow suit has a choice.</source>
        <translation>آیا کسی که خال ندارد حق انتخاب دارد.</translation>
    </message>
    <message>
        <source>If they ask</source>
        <translation>اگر بخواهد</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>همیشه</translation>
    </message>
    <message>
        <source>The first player who cannot follow suit must have it revealed.</source>
        <translation>اولین کسی که خال ندارد باید بخواهد آن برگ رو شود.</translation>
    </message>
    <message>
        <source>Duty to trump</source>
        <translation>اجبار به بریدن</translation>
    </message>
    <message>
        <source>Whoever has the rung revealed need not play a trump.</source>
        <translation>هر کس بخواهد حکم رو شود، مجبور نیست حکم بازی کند.</translation>
    </message>
    <message>
        <source>Two tens each</source>
        <translation>هر تیم دو ده‌لو</translation>
    </message>
    <message>
        <source>Who wins when the tens are shared.</source>
        <translation>وقتی ده‌لوها نصف شوند چه کسی می‌برد.</translation>
    </message>
    <message>
        <source>The caller&apos;s team</source>
        <translation>تیم حاکم</translation>
    </message>
    <message>
        <source>At two tens each, the caller&apos;s team wins.</source>
        <translation>اگر هر تیم دو ده‌لو بگیرد، تیم حاکم می‌برد.</translation>
    </message>
    <message>
        <source>The team with seven tricks</source>
        <translation>تیمی که هفت دست دارد</translation>
    </message>
    <message>
        <source>At two tens each, the team with seven tricks wins.</source>
        <translation>اگر هر تیم دو ده‌لو بگیرد، تیمی که هفت دست دارد می‌برد.</translation>
    </message>
    <message>
        <source>Points for a sweep</source>
        <translation>امتیاز جارو</translation>
    </message>
    <message>
        <source>For going on from a court to take all thirteen tricks.</source>
        <translation>برای ادامه دادن بعد از کوت و گرفتن هر سیزده دست.</translation>
    </message>
    <message>
        <source>All thirteen tricks are a sweep, which scores {sweep_points}.</source>
        <translation>گرفتن هر سیزده دست جارو است و {sweep_points} امتیاز دارد.</translation>
    </message>
    <message>
        <source>Here all thirteen tricks are the court itself.</source>
        <translation>اینجا هر سیزده دست خودش کوت است.</translation>
    </message>
    <message>
        <source>After the first seven</source>
        <translation>بعد از هفت دست اول</translation>
    </message>
    <message>
        <source>Whether a team that has its court plays on for all thirteen.</source>
        <translation>آیا تیمی که کوت کرده برای هر سیزده دست ادامه می‌دهد.</translation>
    </message>
    <message>
        <source>Play goes on</source>
        <translation>بازی ادامه دارد</translation>
    </message>
    <message>
        <source>Stop or play on</source>
        <translation>توقف یا ادامه</translation>
    </message>
    <message>
        <source>After the first seven tricks, the winner chooses to stop or to play on.</source>
        <translation>بعد از هفت دست اول، برنده انتخاب می‌کند که بایستد یا ادامه دهد.</translation>
    </message>
    <message>
        <source>The choice to play on needs a court by the first seven tricks.</source>
        <translation>انتخابِ ادامه فقط وقتی می‌شود که کوت با هفت دست اول باشد.</translation>
    </message>
    <message>
        <source>There is nothing to play on for until all thirteen tricks score.</source>
        <translation>تا سیزده دست امتیازی نداشته باشد، ادامه دادن سودی ندارد.</translation>
    </message>
    <message>
        <source>Playing on and failing</source>
        <translation>ادامه دادن و نرسیدن</translation>
    </message>
    <message>
        <source>What it costs to lose a trick after choosing to play on.</source>
        <translation>بهای باختن یک دست بعد از انتخابِ ادامه.</translation>
    </message>
    <message>
        <source>Costs nothing</source>
        <translation>بهایی ندارد</translation>
    </message>
    <message>
        <source>Loses the deal</source>
        <translation>دور از دست می‌رود</translation>
    </message>
    <message>
        <source>A team that plays on and loses a trick loses the deal, and its court.</source>
        <translation>تیمی که ادامه دهد و یک دست ببازد، هم دور را می‌بازد و هم کوت را.</translation>
    </message>
    <message>
        <source>Only a team that chose to play on can be made to pay for it.</source>
        <translation>فقط تیمی بها می‌دهد که خودش ادامه را انتخاب کرده باشد.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>بله</translation>
    </message>
    <message>
        <source>No</source>
        <translation>نه</translation>
    </message>
    <message>
        <source>What do you need to win a deal?</source>
        <translation>برای بردن یک دور چه لازم است؟</translation>
    </message>
    <message>
        <source>Seven tricks</source>
        <translation>هفت دست</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>مطمئن نیستم</translation>
    </message>
    <message>
        <source>Do you pick up each trick at once?</source>
        <translation>هر دست را همان موقع جمع می‌کنید؟</translation>
    </message>
    <message>
        <source>No, only after winning two in a row</source>
        <translation>نه، فقط بعد از دو برد پشت هم</translation>
    </message>
    <message>
        <source>How do you choose trumps?</source>
        <translation>حکم را چطور انتخاب می‌کنید؟</translation>
    </message>
    <message>
        <source>One player names a suit</source>
        <translation>یک نفر خالی را اعلام می‌کند</translation>
    </message>
    <message>
        <source>One player lays a card face down</source>
        <translation>یک نفر برگی را به پشت می‌گذارد</translation>
    </message>
    <message>
        <source>The first card that does not follow suit</source>
        <translation>اولین برگی که از خال زمین نیست</translation>
    </message>
    <message>
        <source>What do you call winning the first seven tricks?</source>
        <translation>به بردن هفت دست اول چه می‌گویید؟</translation>
    </message>
    <message>
        <source>A court</source>
        <translation>کورت</translation>
    </message>
    <message>
        <source>A kot, and we count points</source>
        <translation>کوت، و امتیاز می‌شماریم</translation>
    </message>
    <message>
        <source>A kap</source>
        <translation>کاپ</translation>
    </message>
    <message>
        <source>When can the pile first be picked up?</source>
        <translation>وسط را اولین بار کِی می‌شود جمع کرد؟</translation>
    </message>
    <message>
        <source>As soon as somebody wins two in a row</source>
        <translation>همین که کسی دو دست پشت هم ببرد</translation>
    </message>
    <message>
        <source>At the third trick</source>
        <translation>در دست سوم</translation>
    </message>
    <message>
        <source>At the fifth trick</source>
        <translation>در دست پنجم</translation>
    </message>
    <message>
        <source>Do you start playing with only five cards each?</source>
        <translation>بازی را فقط با نفری پنج برگ شروع می‌کنید؟</translation>
    </message>
    <message>
        <source>Must the first player who cannot follow suit have the card turned up?</source>
        <translation>اولین کسی که خال ندارد، حتماً باید بخواهد برگ رو شود؟</translation>
    </message>
    <message>
        <source>Only if they ask</source>
        <translation>فقط اگر بخواهد</translation>
    </message>
    <message>
        <source>May the hakem call saras or naras, with no trumps?</source>
        <translation>حاکم می‌تواند بی‌حکم، سرس یا نرس بگوید؟</translation>
    </message>
    <message>
        <source>After a kot, may a team play on for a bam of all thirteen tricks?</source>
        <translation>بعد از کوت، تیم می‌تواند برای بامِ سیزده دست ادامه دهد؟</translation>
    </message>
    <message>
        <source>Do two aces in a row pick up the pile?</source>
        <translation>آیا دو آس پشت هم وسط را جمع می‌کند؟</translation>
    </message>
    <message>
        <source>No, and the second ace counts low</source>
        <translation>نه، و آس دوم پایین حساب می‌شود</translation>
    </message>
    <message>
        <source>Can the pile be picked up at the twelfth trick?</source>
        <translation>آیا در دست دوازدهم می‌شود وسط را جمع کرد؟</translation>
    </message>
    <message>
        <source>No, it waits for the last trick</source>
        <translation>نه، تا دست آخر می‌ماند</translation>
    </message>
    <message>
        <source>What is a goon court worth, when the dealer’s team makes the court?</source>
        <translation>اگر تیم پخش‌کننده کوت کند، حاکم‌کوت چند تا حساب می‌شود؟</translation>
    </message>
    <message>
        <source>One, like any other</source>
        <translation>یکی، مثل بقیه</translation>
    </message>
    <message>
        <source>Two courts</source>
        <translation>دو کوت</translation>
    </message>
    <message>
        <source>Three courts</source>
        <translation>سه کوت</translation>
    </message>
    <message>
        <source>May a caller with poor cards ask for a redeal?</source>
        <translation>آیا حاکم با برگ‌های ضعیف می‌تواند پخش دوباره بخواهد؟</translation>
    </message>
    <message>
        <source>With nothing above a ten</source>
        <translation>وقتی بالاتر از ده ندارد</translation>
    </message>
    <message>
        <source>With nothing above a nine</source>
        <translation>وقتی بالاتر از نُه ندارد</translation>
    </message>
    <message>
        <source>With no jack, queen or king</source>
        <translation>وقتی سرباز، بی‌بی یا شاه ندارد</translation>
    </message>
    <message>
        <source>Seven tricks win the deal.</source>
        <translation>هر تیم هفت دست بگیرد دور را می‌برد.</translation>
    </message>
    <message>
        <source>The tens</source>
        <translation>ده‌لوها</translation>
    </message>
    <message>
        <source>A court is</source>
        <translation>کوت یعنی</translation>
    </message>
    <message>
        <source>The first seven tricks</source>
        <translation>هفت دست اول</translation>
    </message>
    <message>
        <source>Winning the first seven tricks is a court.</source>
        <translation>بردن هفت دست اول کوت است.</translation>
    </message>
    <message>
        <source>All thirteen tricks</source>
        <translation>هر سیزده دست</translation>
    </message>
    <message>
        <source>Collecting all thirteen tricks is a court.</source>
        <translation>گرفتن هر سیزده دست کوت است.</translation>
    </message>
    <message>
        <source>All four tens</source>
        <translation>هر چهار ده‌لو</translation>
    </message>
    <message>
        <source>Collecting all four tens is a court.</source>
        <translation>گرفتن هر چهار ده‌لو کوت است.</translation>
    </message>
    <message>
        <source>A court by the first seven tricks cannot go with a pile.</source>
        <translation>کوت با هفت دست اول، با وسط ماندن دست‌ها جور نیست.</translation>
    </message>
    <message>
        <source>Playing for the tens and a court by all four tens go together.</source>
        <translation>بازی سر ده‌لوها و کوت با هر چهار ده‌لو باید با هم باشند.</translation>
    </message>
    <message>
        <source>Play stops</source>
        <translation>پایان دور</translation>
    </message>
    <message>
        <source>Whether the last tricks are played once they change nothing.</source>
        <translation>دست‌های آخر، وقتی دیگر اثری ندارند، بازی بشوند یا نه.</translation>
    </message>
    <message>
        <source>Once it is decided</source>
        <translation>وقتی نتیجه معلوم شد</translation>
    </message>
    <message>
        <source>Play stops once the winner is known and no court is still at stake.</source>
        <translation>وقتی برنده معلوم شد و دیگر پای کوت در میان نبود، دور تمام می‌شود.</translation>
    </message>
    <message>
        <source>Only at a court</source>
        <translation>فقط با کوت</translation>
    </message>
    <message>
        <source>All thirteen tricks are played, unless a court is made first.</source>
        <translation>هر سیزده دست بازی می‌شود، مگر اینکه زودتر کوت شود.</translation>
    </message>
    <message>
        <source>After all thirteen</source>
        <translation>بعد از هر سیزده دست</translation>
    </message>
    <message>
        <source>All thirteen tricks are played.</source>
        <translation>هر سیزده دست بازی می‌شود.</translation>
    </message>
    <message>
        <source>Failing to follow suit</source>
        <translation>خال ندادن</translation>
    </message>
    <message>
        <source>At a real table you can revoke, and pay for it.</source>
        <translation>سر میز واقعی می‌شود خال نداد و تاوانش را داد.</translation>
    </message>
    <message>
        <source>Is not possible</source>
        <translation>ممکن نیست</translation>
    </message>
    <message>
        <source>Costs a court</source>
        <translation>یک کوت جریمه دارد</translation>
    </message>
    <message>
        <source>Failing to follow suit when you can gives the other team a court, unless you correct it before the trick leaves the table.</source>
        <translation>اگر خال زمین را داشته باشید و ندهید، یک کوت به حریف می‌رسد، مگر اینکه تا دست روی میز است اصلاحش کنید.</translation>
    </message>
    <message>
        <source>Bavney</source>
        <translation>باونی</translation>
    </message>
    <message>
        <source>Courts for going on to win all thirteen. By tradition, 52.</source>
        <translation>تعداد کوت برای ادامه دادن و بردن هر سیزده دست. رسمش 52 است.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>خاموش</translation>
    </message>
    <message>
        <source>After a court, play goes on: all thirteen tricks are a bavney, worth {bavney_courts}.</source>
        <translation>پس از کوت بازی ادامه دارد: هر سیزده دست باونی است که {bavney_courts} حساب می‌شود.</translation>
    </message>
    <message>
        <source>The first team with {match_target} courts wins the match.</source>
        <translation>تیمی که زودتر به {match_target} کوت برسد مسابقه را می‌برد.</translation>
    </message>
    <message>
        <source>The first team with {match_target} points wins the match.</source>
        <translation>تیمی که زودتر به {match_target} امتیاز برسد مسابقه را می‌برد.</translation>
    </message>
    <message>
        <source>A bavney needs a court by the first seven tricks.</source>
        <translation>باونی فقط وقتی می‌شود که کوت با هفت دست اول باشد.</translation>
    </message>
    <message>
        <source>The caller names the rung after seeing {call_from} cards.</source>
        <translation>حاکم بعد از دیدن {call_from} برگ حکم می‌کند.</translation>
    </message>
    <message>
        <source>The caller lays one of {call_from} cards face down. Its suit is the rung, but only once a player who cannot follow suit has it revealed.</source>
        <translation>حاکم یکی از {call_from} برگش را به پشت می‌گذارد. خال آن حکم است، اما فقط از وقتی که کسی که خال ندارد بخواهد رو شود.</translation>
    </message>
    <message>
        <source>Off suit, from five cards</source>
        <translation>خال دیگر، از پنج برگ</translation>
    </message>
    <message>
        <source>Play starts with five cards each. The first card off suit sets the rung, and the rest are dealt after that trick, or after the fifth.</source>
        <translation>بازی با نفری پنج برگ شروع می‌شود. اولین برگ از خال دیگر حکم را تعیین می‌کند و بقیه‌ی برگ‌ها بعد از همان دست، یا بعد از دست پنجم، پخش می‌شوند.</translation>
    </message>
    <message>
        <source>A caller who sees all thirteen cards cannot call blind.</source>
        <translation>حاکمی که هر سیزده برگ را می‌بیند نمی‌تواند ندیده حکم کند.</translation>
    </message>
    <message>
        <source>When the caller may show poor cards and be dealt again.</source>
        <translation>حاکم کِی می‌تواند برگ‌های ضعیفش را رو کند و پخش دوباره بخواهد.</translation>
    </message>
    <message>
        <source>Three tens win the deal.</source>
        <translation>سه ده‌لو دور را می‌برد.</translation>
    </message>
    <message>
        <source>The great win that every team hopes for.</source>
        <translation>برد بزرگی که هر تیمی آرزویش را دارد.</translation>
    </message>
    <message>
        <source>With cards still to be dealt, nobody could tell who failed to follow.</source>
        <translation>وقتی هنوز برگ‌هایی پخش نشده، معلوم نمی‌شود چه کسی خال نداده.</translation>
    </message>
    <message>
        <source>A forced reveal cannot go with a penalty for failing to follow suit.</source>
        <translation>رو کردن اجباری با جریمه‌ی خال ندادن جور نیست.</translation>
    </message>
    <message>
        <source>Points for a sweep cannot go with a penalty for failing to follow suit.</source>
        <translation>امتیاز جارو با جریمه‌ی خال ندادن جور نیست.</translation>
    </message>
    <message>
        <source>A bavney cannot go with a penalty for failing to follow suit.</source>
        <translation>باونی با جریمه‌ی خال ندادن جور نیست.</translation>
    </message>
    <message>
        <source>Court by streak</source>
        <translation>کوت با برد پیاپی</translation>
    </message>
    <message>
        <source>This many deals won in a row count as a court.</source>
        <translation>بردن این تعداد دور پشت هم، یک کوت حساب می‌شود.</translation>
    </message>
    <message>
        <source>A winning streak of {streak_court} is a court too.</source>
        <translation>{streak_court} برد پیاپی هم کوت است.</translation>
    </message>
    <message>
        <source>Goon court</source>
        <translation>حاکم‌کوت</translation>
    </message>
    <message>
        <source>Courts scored when the dealer&apos;s team makes a court.</source>
        <translation>وقتی تیم پخش‌کننده کوت می‌کند، چند کوت حساب شود.</translation>
    </message>
    <message>
        <source>A court by the dealer&apos;s team is a goon court, worth {goon_courts}.</source>
        <translation>اگر تیم پخش‌کننده کوت کند، حاکم‌کوت است و {goon_courts} کوت حساب می‌شود.</translation>
    </message>
    <message>
        <source>A court passes the deal</source>
        <translation>با کوت، پخش‌کننده عوض می‌شود</translation>
    </message>
    <message>
        <source>After a court against the dealer, their partner deals.</source>
        <translation>پخش‌کننده که کوت شد، یارش پخش می‌کند.</translation>
    </message>
    <message>
        <source>After a court for the caller&apos;s team, the dealer&apos;s partner deals.</source>
        <translation>اگر تیم حاکم کوت کند، یارِ پخش‌کننده پخش می‌کند.</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>دفترچه‌ی امتیاز</translation>
    </message>
    <message>
        <source>Earlier evenings</source>
        <translation>دورهمی‌های قبلی</translation>
    </message>
    <message>
        <source>Play with real cards, and this pad keeps the score.</source>
        <translation>با ورق واقعی بازی کنید؛ حساب با این دفترچه.</translation>
    </message>
    <message>
        <source>A change of rules scores the latest match again.</source>
        <translation>با تغییر قانون‌ها، آخرین مسابقه دوباره حساب می‌شود.</translation>
    </message>
    <message>
        <source>Partners sit opposite each other.</source>
        <translation>یارها روبه‌روی هم می‌نشینند.</translation>
    </message>
    <message>
        <source>Who is at the table?</source>
        <translation>چه کسانی سر میز هستند؟</translation>
    </message>
    <message>
        <source>Start scoring</source>
        <translation>شروع امتیازشماری</translation>
    </message>
    <message>
        <source>The match is counted in</source>
        <translation>حساب مسابقه با</translation>
    </message>
    <message>
        <source>After deals or minutes, more courts win, and then more deals.</source>
        <translation>دورها یا دقیقه‌ها که تمام شد، کوت بیشتر می‌برد، و بعد دور بیشتر.</translation>
    </message>
    <message>
        <source>The match ends after deal {match_target}. Courts decide it, then deals.</source>
        <translation>مسابقه بعد از دور {match_target} تمام می‌شود. برنده را اول کوت‌ها معلوم می‌کنند، بعد دورها.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>دقیقه‌ها</translation>
    </message>
    <message>
        <source>The match ends after minute {match_target}. Courts decide it, then deals.</source>
        <translation>مسابقه بعد از دقیقه‌ی {match_target} تمام می‌شود. برنده را اول کوت‌ها معلوم می‌کنند، بعد دورها.</translation>
    </message>
    <message>
        <source>How many courts, points, deals or minutes.</source>
        <translation>چند کوت، امتیاز، دور یا دقیقه.</translation>
    </message>
    <message>
        <source>Points for a deal</source>
        <translation>امتیاز هر دور</translation>
    </message>
    <message>
        <source>For the caller&apos;s team, and for the dealer&apos;s.</source>
        <translation>برای تیم حاکم، و برای تیم پخش‌کننده.</translation>
    </message>
    <message>
        <source>A deal scores {win_points[0]} for the caller&apos;s team and {win_points[1]} for the dealer&apos;s.</source>
        <translation>هر دور برای تیم حاکم {win_points[0]} و برای تیم پخش‌کننده {win_points[1]} امتیاز دارد.</translation>
    </message>
    <message>
        <source>Points for a court</source>
        <translation>امتیاز کوت</translation>
    </message>
    <message>
        <source>A court scores {court_points[0]} for the caller&apos;s team and {court_points[1]} for the dealer&apos;s.</source>
        <translation>کوت برای تیم حاکم {court_points[0]} و برای تیم پخش‌کننده {court_points[1]} امتیاز دارد.</translation>
    </message>
    <message>
        <source>No rules were found. Copy the whole line that starts with &quot;{opening}&quot;.</source>
        <translation>قانونی پیدا نشد. خطی را که با «{opening}» شروع می‌شود کامل کپی کنید.</translation>
    </message>
    <message>
        <source>The line is cut short. Copy it up to its full stop.</source>
        <translation>خط نصفه است. تا نقطه‌ی آخرش کپی کنید.</translation>
    </message>
    <message>
        <source>The deal is already over.</source>
        <translation>این دور دیگر تمام شده است.</translation>
    </message>
    <message>
        <source>It is another player&apos;s turn.</source>
        <translation>نوبت کس دیگری است.</translation>
    </message>
    <message>
        <source>The rung must be chosen first.</source>
        <translation>اول باید حکم معلوم شود.</translation>
    </message>
    <message>
        <source>That card is not in the player&apos;s hand.</source>
        <translation>بازیکن این برگ را ندارد.</translation>
    </message>
    <message>
        <source>The player can follow suit, and must.</source>
        <translation>بازیکن خال زمین را دارد و باید همان را بدهد.</translation>
    </message>
    <message>
        <source>A player who cannot follow suit must have the rung revealed first.</source>
        <translation>کسی که خال ندارد اول باید بخواهد حکم رو شود.</translation>
    </message>
    <message>
        <source>The player must first choose to stop or to play on.</source>
        <translation>اول باید توقف یا ادامه انتخاب شود.</translation>
    </message>
    <message>
        <source>Whoever has the rung revealed must play a trump if they hold one.</source>
        <translation>هر کس بخواهد حکم رو شود، اگر حکم دارد باید بازی کند.</translation>
    </message>
    <message>
        <source>The rules allow no redeal here.</source>
        <translation>طبق قانون، اینجا نمی‌شود دوباره پخش کرد.</translation>
    </message>
    <message>
        <source>That deal is no longer on the pad.</source>
        <translation>آن دور دیگر در دفترچه نیست.</translation>
    </message>
    <message>
        <source>The rules do not allow that at this point.</source>
        <translation>طبق قانون، الان نمی‌شود این کار را کرد.</translation>
    </message>
    <message>
        <source>You hold more {suit} than {rival}, and length counts most in trumps.</source>
        <translation>{suit} بیشتر از {rival} دارید، و در حکم تعداد از همه مهم‌تر است.</translation>
    </message>
    <message>
        <source>Your {suit} are stronger than your {rival}, so they make the better rung.</source>
        <translation>{suit} شما از {rival} قوی‌تر است، پس حکم بهتری می‌شود.</translation>
    </message>
    <message>
        <source>Your high {rival} can win without being trumps, so {suit} make the better rung.</source>
        <translation>برگ‌های بزرگ {rival} شما بدون حکم بودن هم می‌برند، پس {suit} حکم بهتری است.</translation>
    </message>
    <message>
        <source>These five are too low to win much, and a fresh five will probably be higher.</source>
        <translation>این پنج برگ خیلی کوچک‌اند و پنج برگ تازه احتمالاً بزرگ‌تر خواهند بود.</translation>
    </message>
    <message>
        <source>With {count} {suit} you start better than with cards you have not seen.</source>
        <translation>با {count} برگ {suit} شروع بهتری دارید تا با برگ‌های ندیده.</translation>
    </message>
    <message>
        <source>A fresh hand wins the deal {chance} of the time, and this one {instead}.</source>
        <translation>شانس بردن دور با برگ‌های تازه {chance} است و با این‌ها {instead}.</translation>
    </message>
    <message>
        <source>Even without a picture, this hand wins the deal {chance} of the time, and a fresh one {instead}.</source>
        <translation>حتی بی‌صورت، شانس بردن دور با این برگ‌ها {chance} است و با برگ‌های تازه {instead}.</translation>
    </message>
    <message>
        <source>In this order your cards rank high, and nobody can trump them. It wins the deal {chance} of the time, against {instead}.</source>
        <translation>در این ترتیب برگ‌هایتان بالا هستند و کسی نمی‌تواند آن‌ها را ببُرد. شانس بردن دور {chance} است، وگرنه {instead}.</translation>
    </message>
    <message>
        <source>With {suit} as trumps you win the deal {chance} of the time, and without trumps {instead}.</source>
        <translation>با حکمِ {suit} شانس بردن دور {chance} است و بی‌حکم {instead}.</translation>
    </message>
    <message>
        <source>No suit here is long or strong, so the seventh card’s is a better bet.</source>
        <translation>اینجا هیچ خالی بلند یا قوی نیست، پس خال برگ هفتم انتخاب بهتری است.</translation>
    </message>
    <message>
        <source>The hidden card is out of play for a while, so keep the {other} in hand.</source>
        <translation>برگ پنهان مدتی بیرون از بازی است، پس {other} را در دست نگه دارید.</translation>
    </message>
    <message>
        <source>Face down, this high trump cannot be forced out before trumps count.</source>
        <translation>این برگ بزرگ اگر پنهان باشد، پیش از رو شدن حکم از دستتان بیرون کشیده نمی‌شود.</translation>
    </message>
    <message>
        <source>This makes {suit} the rung, and you hold more of them than of {rival}.</source>
        <translation>با این، {suit} حکم می‌شود، که از آن بیشتر از {rival} دارید.</translation>
    </message>
    <message>
        <source>Only a trump can win this trick for you. Asking wins it {chance} of the time, and discarding {instead}.</source>
        <translation>این دست را فقط با حکم می‌برید. شانسش با رو کردن {chance} است و با رد دادن {instead}.</translation>
    </message>
    <message>
        <source>Nobody can pick up until the rung is shown. Show it now, and the pile is your team’s {chance} of the time, against {instead} if you wait.</source>
        <translation>تا حکم رو نشود کسی جمع نمی‌کند. شانس بردن وسط با رو کردن {chance} است و با صبر {instead}.</translation>
    </message>
    <message>
        <source>Show the rung and lead it, before the opponents can trump your winners.</source>
        <translation>حکم را رو کنید و بازی کنید، پیش از آنکه حریفان برگ‌های سرتان را ببُرند.</translation>
    </message>
    <message>
        <source>Leave the rung hidden. The pile is then your team’s {chance} of the time, against {instead} if it is shown now.</source>
        <translation>بگذارید حکم پنهان بماند. شانس بردن وسط این‌طور {chance} است و با رو کردن {instead}.</translation>
    </message>
    <message>
        <source>Having the rung shown would cost you a trump on a trick that is not worth it.</source>
        <translation>با رو کردن، یک حکم را خرج دستی می‌کنید که ارزشش را ندارد.</translation>
    </message>
    <message>
        <source>This is sure to win twice running and take {count} tricks. The {other} is not.</source>
        <translation>این حتماً دومین برد پیاپی است و {count} دست را جمع می‌کند. {other} این‌طور نیست.</translation>
    </message>
    <message>
        <source>This picks up {count} tricks {chance} of the time, and the {other} only {instead}.</source>
        <translation>شانس جمع کردن {count} دست با این {chance} است و با {other} فقط {instead}.</translation>
    </message>
    <message>
        <source>{name} is about to pick up {count} tricks. This stops it {chance} of the time, and the {other} {instead}.</source>
        <translation>{name} دارد {count} دست را جمع می‌کند. شانس جلوگیری با این {chance} است و با {other} {instead}.</translation>
    </message>
    <message>
        <source>Partner is picking up {count} tricks, and the {other} would spoil it.</source>
        <translation>یارتان دارد {count} دست را جمع می‌کند و {other} آن را خراب می‌کند.</translation>
    </message>
    <message>
        <source>Win this trick, and one more takes the pile. It is then your team’s {chance} of the time, against {instead} after the {other}.</source>
        <translation>این دست را ببرید تا با یکی دیگر وسط را جمع کنید. شانسش {chance} است، و با {other} {instead}.</translation>
    </message>
    <message>
        <source>After the {other}, an opponent is likelier to win this trick, and then needs only one more for the pile.</source>
        <translation>با {other} احتمال بیشتری دارد که حریف این دست را ببرد، و آن‌وقت تا وسط فقط یک دست فاصله دارد.</translation>
    </message>
    <message>
        <source>After this the pile is your team’s {chance} of the time, and after the {other} {instead}.</source>
        <translation>شانس بردن وسط با این {chance} است و با {other} {instead}.</translation>
    </message>
    <message>
        <source>There is no pick-up before trick {count}, so keep the {other} until it can help to take the pile.</source>
        <translation>پیش از دست {count} کسی جمع نمی‌کند، پس {other} را نگه دارید تا به بردن وسط کمک کند.</translation>
    </message>
    <message>
        <source>There is no pick-up until the rung is known, so keep the {other} for then.</source>
        <translation>تا حکم معلوم نشود کسی جمع نمی‌کند، پس {other} را برای آن‌وقت نگه دارید.</translation>
    </message>
    <message>
        <source>Hold the {other} back: it picks up more later than it can now.</source>
        <translation>{other} را نگه دارید: بعداً بیشتر از حالا جمع می‌کند.</translation>
    </message>
    <message>
        <source>The {other} would pick up only {count} tricks now. Kept back, it can help to take a larger pile.</source>
        <translation>{other} الان فقط {count} دست جمع می‌کند. اگر نگهش دارید، می‌تواند دست‌های بیشتری از وسط جمع کند.</translation>
    </message>
    <message>
        <source>Keep the {other} for the last trick, which takes whatever is in the pile.</source>
        <translation>{other} را برای دست آخر نگه دارید که هرچه در وسط باشد می‌برد.</translation>
    </message>
    <message>
        <source>Partner trumps this {chance} of the time, and the {other} {instead}.</source>
        <translation>شانس اینکه یارتان این را ببُرد {chance} است، و {other} را {instead}.</translation>
    </message>
    <message>
        <source>Leading this, and not the {other}, lets partner trump more often later.</source>
        <translation>اگر به‌جای {other} با این شروع کنید، یارتان بعداً بیشتر می‌بُرد.</translation>
    </message>
    <message>
        <source>The {other} would be trumped {instead} of the time, most likely by {name}.</source>
        <translation>{other} به احتمال {instead} بریده می‌شود، و بیشتر به دست {name}.</translation>
    </message>
    <message>
        <source>Leading the {other} would let the opponents win more tricks by trumping.</source>
        <translation>با {other} حریفان دست‌های بیشتری را با بریدن می‌برند.</translation>
    </message>
    <message>
        <source>{name} will probably spend a trump on this, and have one fewer for later.</source>
        <translation>{name} احتمالاً یک حکم خرج این می‌کند و برای بعد یکی کمتر دارد.</translation>
    </message>
    <message>
        <source>This draws trumps, so the opponents trump less often than if you lead the {other}.</source>
        <translation>این حکم‌ها را می‌کشد، پس حریفان کمتر از وقتی می‌بُرند که با {other} شروع کنید.</translation>
    </message>
    <message>
        <source>Leading the {other} would draw trumps that your team needs for trumping.</source>
        <translation>{other} حکم‌هایی را می‌کشد که تیم شما برای بریدن لازم دارد.</translation>
    </message>
    <message>
        <source>This is your last card in {suit}, so you can trump that suit next time.</source>
        <translation>این آخرین برگ {suit} شماست، پس بار بعد می‌توانید این خال را ببُرید.</translation>
    </message>
    <message>
        <source>Partner led {suit} first, so lead them back.</source>
        <translation>یارتان اول با {suit} شروع کرد، پس همان را برگردانید.</translation>
    </message>
    <message>
        <source>Partner called and led trumps, so lead them back to draw the rest.</source>
        <translation>یارتان حکم کرد و حکم کشید، پس شما هم حکم بکشید تا بقیه بیرون بیاید.</translation>
    </message>
    <message>
        <source>Partner’s high discard asked for {suit}.</source>
        <translation>یارتان با رد دادن برگ بزرگ، {suit} خواست.</translation>
    </message>
    <message>
        <source>Partner wins this trick {chance} of the time, against {instead} after the {other}.</source>
        <translation>شانس اینکه یارتان این دست را ببرد {chance} است، و با {other} {instead}.</translation>
    </message>
    <message>
        <source>Take this winner while it lasts: it wins {chance} of the time now, and {instead} if the {other} goes first.</source>
        <translation>تا دیر نشده با این برگ سر ببرید: شانسش حالا {chance} است، و پس از {other} {instead}.</translation>
    </message>
    <message>
        <source>This draws out higher cards and sets up your {card}. The {other} does less for it.</source>
        <translation>این برگ‌های بالاتر را می‌کشد و {card} شما را سر می‌کند. {other} کمتر کمک می‌کند.</translation>
    </message>
    <message>
        <source>Let others lead {suit}: your {card} wins less often if you lead the {other}.</source>
        <translation>بگذارید دیگران {suit} بیاورند: اگر با {other} شروع کنید، {card} شما کمتر می‌برد.</translation>
    </message>
    <message>
        <source>Neither beats the {card}, so keep the {other}, which is worth more.</source>
        <translation>هیچ‌کدام از {card} بالاتر نیست، پس {other} را که باارزش‌تر است نگه دارید.</translation>
    </message>
    <message>
        <source>You play last and this is enough to win, so keep the {other}.</source>
        <translation>نفر آخرید و همین برای بردن بس است، پس {other} را نگه دارید.</translation>
    </message>
    <message>
        <source>Partner is winning the trick so far, so spend nothing on it.</source>
        <translation>تا اینجا دست مال یارتان است، پس چیزی خرجش نکنید.</translation>
    </message>
    <message>
        <source>With this your team wins the trick {chance} of the time, and with the {other} {instead}.</source>
        <translation>شانس تیم شما برای این دست با این {chance} است و با {other} {instead}.</translation>
    </message>
    <message>
        <source>This wins the trick, and with it the lead. The {other} does not.</source>
        <translation>این دست را می‌برد و شروع بعدی را هم. {other} نمی‌برد.</translation>
    </message>
    <message>
        <source>Your ten wins this trick by itself, and may not get such a chance again.</source>
        <translation>ده‌لوی شما خودش این دست را می‌برد و شاید دیگر چنین فرصتی پیش نیاید.</translation>
    </message>
    <message>
        <source>Trump it. Your team then wins the trick {chance} of the time, and only {instead} if you throw the {other}.</source>
        <translation>ببُرید. شانس بردن دست این‌طور {chance} است، و با رد دادن {other} فقط {instead}.</translation>
    </message>
    <message>
        <source>The {other} is too easily beaten. It wins the trick for your team {instead} of the time, and this {chance}.</source>
        <translation>{other} راحت می‌بازد. شانس بردن دست با آن {instead} است و با این {chance}.</translation>
    </message>
    <message>
        <source>Partner’s card is not safe. Playing over it wins the trick {chance} of the time, against {instead}.</source>
        <translation>برگ یارتان مطمئن نیست. با برگ بالاتر شانس بردن دست {chance} است، وگرنه {instead}.</translation>
    </message>
    <message>
        <source>Let this one go. Kept back, the {other} wins a later trick {chance} of the time.</source>
        <translation>از این دست بگذرید. {other} اگر بماند به احتمال {chance} دست دیگری را می‌برد.</translation>
    </message>
    <message>
        <source>This is usually enough to win the trick, and leaves you the {other} to win another.</source>
        <translation>همین معمولاً برای بردن دست بس است، و {other} برای بردن دستی دیگر می‌ماند.</translation>
    </message>
    <message>
        <source>Try the lower card first. Kept back, the {other} still wins a later trick {chance} of the time.</source>
        <translation>اول برگ کوچک‌تر را امتحان کنید. {other} اگر بماند باز هم به احتمال {chance} دست دیگری را می‌برد.</translation>
    </message>
    <message>
        <source>This trick is not worth a trump. Keep the {other} for when more is at stake.</source>
        <translation>این دست ارزش یک حکم را ندارد. {other} را برای وقتی مهم‌تر نگه دارید.</translation>
    </message>
    <message>
        <source>There is no ten in this trick yet, so keep the {other} to catch a ten.</source>
        <translation>در این دست هنوز ده‌لویی نیست، پس {other} را برای گرفتن یک ده‌لو نگه دارید.</translation>
    </message>
    <message>
        <source>Partner has yet to play, and wins this trick {chance} of the time. Keep the {other}.</source>
        <translation>یارتان هنوز بازی نکرده و به احتمال {chance} این دست را می‌برد. {other} را نگه دارید.</translation>
    </message>
    <message>
        <source>Get this high card out of the way, so that partner can keep winning in {suit}.</source>
        <translation>این برگ بزرگ را از سر راه بردارید تا یارتان در {suit} به بردن ادامه دهد.</translation>
    </message>
    <message>
        <source>Keep the {other}: it wins a trick {chance} of the time later, and {instead} now.</source>
        <translation>{other} را نگه دارید: شانس بردنش بعداً {chance} است و حالا {instead}.</translation>
    </message>
    <message>
        <source>Throwing {suit} leaves you able to trump them sooner.</source>
        <translation>با رد دادن {suit} زودتر می‌توانید آن را ببُرید.</translation>
    </message>
    <message>
        <source>Keep the {other} as a guard, or your {card} may fall under a higher card.</source>
        <translation>{other} را برای محافظت نگه دارید، وگرنه {card} شما ممکن است زیر برگ بالاتری بیفتد.</translation>
    </message>
    <message>
        <source>Keep your {suit}: they go on to win more tricks than this card would.</source>
        <translation>برگ‌های {suit} را نگه دارید: بعداً بیشتر از این برگ دست می‌برند.</translation>
    </message>
    <message>
        <source>This high discard costs little, and asks partner to lead {suit}.</source>
        <translation>رد دادن این برگ بزرگ خرجی ندارد و از یارتان {suit} می‌خواهد.</translation>
    </message>
    <message>
        <source>Partner is likely to win this trick, so it is a good home for your ten.</source>
        <translation>این دست احتمالاً مال یارتان است، پس جای خوبی برای ده‌لوی شماست.</translation>
    </message>
    <message>
        <source>Played now, the {other} would too often go to the opponents.</source>
        <translation>{other} اگر حالا بازی شود، خیلی وقت‌ها به حریفان می‌رسد.</translation>
    </message>
    <message>
        <source>There is a ten in this trick. With this your team wins it {chance} of the time, and with the {other} {instead}.</source>
        <translation>در این دست ده‌لو هست. شانس بردنش با این {chance} است و با {other} {instead}.</translation>
    </message>
    <message>
        <source>This trick can win you the deal. It does so {chance} of the time with this card, and {instead} with the {other}.</source>
        <translation>این دست می‌تواند دور را به شما بدهد. شانس آن با این برگ {chance} است و با {other} {instead}.</translation>
    </message>
    <message>
        <source>The opponents can win the deal with this trick. This stops them {chance} of the time, and the {other} {instead}.</source>
        <translation>حریفان با این دست می‌توانند دور را ببرند. شانس جلوگیری با این برگ {chance} است و با {other} {instead}.</translation>
    </message>
    <message>
        <source>It leaves your team more chances to trump than the {other} does.</source>
        <translation>این نسبت به {other} فرصت بیشتری برای بریدن به تیم شما می‌دهد.</translation>
    </message>
    <message>
        <source>It leaves the opponents fewer chances to trump than the {other} does.</source>
        <translation>این نسبت به {other} فرصت کمتری برای بریدن به حریفان می‌دهد.</translation>
    </message>
    <message>
        <source>Your team then wins more tricks in {suit} than it does after the {other}.</source>
        <translation>آن‌وقت تیم شما در {suit} دست‌های بیشتری می‌برد تا بعد از {other}.</translation>
    </message>
    <message>
        <source>Your {card} then wins a trick {chance} of the time, and after the {other} only {instead}.</source>
        <translation>آن‌وقت شانس دست بردن {card} شما {chance} است، و بعد از {other} فقط {instead}.</translation>
    </message>
    <message>
        <source>The last trick takes whatever is in the pile. This leaves your team the cards to win it {chance} of the time, and the {other} {instead}.</source>
        <translation>دست آخر همه‌ی دست‌های وسط را می‌برد. شانس تیم شما برای آن بعد از این برگ {chance} است و بعد از {other} {instead}.</translation>
    </message>
    <message>
        <source>There is no other choice.</source>
        <translation>راه دیگری نیست.</translation>
    </message>
    <message>
        <source>All the cards that you can play do just the same.</source>
        <translation>همه‌ی برگ‌هایی که می‌توانید بازی کنید یکسان‌اند.</translation>
    </message>
    <message>
        <source>The best choices are level here, and this is the natural one.</source>
        <translation>اینجا بهترین انتخاب‌ها برابرند و این طبیعی‌ترین است.</translation>
    </message>
    <message>
        <source>This makes the court {chance} of the time, against {instead}.</source>
        <translation>شانس کوت کردن با این {chance} است، وگرنه {instead}.</translation>
    </message>
    <message>
        <source>This saves the court {chance} of the time, against {instead}.</source>
        <translation>شانس کوت نشدن با این {chance} است، وگرنه {instead}.</translation>
    </message>
    <message>
        <source>At this score, all thirteen tricks bring the match no nearer.</source>
        <translation>با این نتیجه، سیزده دست شما را به بردن مسابقه نزدیک‌تر نمی‌کند.</translation>
    </message>
    <message>
        <source>The court is yours whatever happens, so it costs nothing to try.</source>
        <translation>کوت در هر حال مال شماست، پس امتحانش ضرری ندارد.</translation>
    </message>
    <message>
        <source>Your team wins every trick {chance} of the time. At this score, {instead} is enough.</source>
        <translation>شانس تیم شما برای بردن همه‌ی دست‌ها {chance} است. با این نتیجه {instead} کافی است.</translation>
    </message>
    <message>
        <source>Your team wins every trick {chance} of the time. At this score, it would take {instead}.</source>
        <translation>شانس تیم شما برای بردن همه‌ی دست‌ها {chance} است. با این نتیجه {instead} لازم است.</translation>
    </message>
    <message>
        <source>A revoke always comes to light, and costs the deal and a court.</source>
        <translation>بازی نکردن خالی که دارید همیشه لو می‌رود و بهایش این دور و یک کوت است.</translation>
    </message>
    <message>
        <source>This did best over the ways that the unseen cards may lie.</source>
        <translation>در میان حالت‌های ممکنِ برگ‌های ندیده، این از همه بهتر بود.</translation>
    </message>
    <message>
        <source>There is little between this and the {other}, so play the natural card.</source>
        <translation>این و {other} فرق چندانی ندارند، پس برگ طبیعی را بازی کنید.</translation>
    </message>
    <message>
        <source>At this score, go for the court.</source>
        <translation>با این امتیاز، دنبال کوت بروید.</translation>
    </message>
    <message>
        <source>At this score, saving the court comes first.</source>
        <translation>با این امتیاز، کوت نشدن از همه مهم‌تر است.</translation>
    </message>
    <message>
        <source>An ace led now would be low, so keep it a trick.</source>
        <translation>اگر الان با آس شروع کنید پایین حساب می‌شود، پس یک دست نگهش دارید.</translation>
    </message>
    <message>
        <source>best</source>
        <translation>بهترین</translation>
    </message>
    <message>
        <source>as good</source>
        <translation>هم‌ارز</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>بدتر</translation>
    </message>
    <message>
        <source>a mistake</source>
        <translation>اشتباه</translation>
    </message>
    <message>
        <source>Overall, this wins the deal {chance} of the time, against {instead}.</source>
        <translation>با این انتخاب، شانس تیم شما برای بردن دور {chance} است، در برابر {instead}.</translation>
    </message>
    <message>
        <source>Overall, this wins all thirteen {chance} of the time, against {instead}.</source>
        <translation>با این انتخاب، شانس تیم شما برای بردن هر سیزده دست {chance} است، در برابر {instead}.</translation>
    </message>
    <message>
        <source>That keeps the opponents from all thirteen {chance} of the time, against {instead}.</source>
        <translation>شانس اینکه حریفان هر سیزده دست را نبرند {chance} است، در برابر {instead}.</translation>
    </message>
    <message>
        <source>It is better than the {other}.</source>
        <translation>این از {other} بهتر است.</translation>
    </message>
    <message>
        <source>Play the {card}</source>
        <translation>{card} را بازی کنید</translation>
    </message>
    <message>
        <source>Call {suit}</source>
        <translation>{suit} را حکم کنید</translation>
    </message>
    <message>
        <source>Hide the {card}</source>
        <translation>{card} را پنهان کنید</translation>
    </message>
    <message>
        <source>Take a redeal</source>
        <translation>پخش دوباره بخواهید</translation>
    </message>
    <message>
        <source>You shuffle</source>
        <translation>شما بُر می‌زنید</translation>
    </message>
    <message>
        <source>{name} shuffles</source>
        <translation>{name} بُر می‌زند</translation>
    </message>
    <message>
        <source>You cut</source>
        <translation>شما کوپ می‌کنید</translation>
    </message>
    <message>
        <source>{name} cuts</source>
        <translation>{name} کوپ می‌کند</translation>
    </message>
    <message>
        <source>You deal</source>
        <translation>شما پخش می‌کنید</translation>
    </message>
    <message>
        <source>{name} deals</source>
        <translation>{name} پخش می‌کند</translation>
    </message>
    <message>
        <source>You call {suit}</source>
        <translation>شما {suit} را حکم کردید</translation>
    </message>
    <message>
        <source>{name} calls {suit}</source>
        <translation>{name} {suit} را حکم کرد</translation>
    </message>
    <message>
        <source>The first ace makes the caller</source>
        <translation>اولین آس حاکم را تعیین می‌کند</translation>
    </message>
    <message>
        <source>You have the first ace, and are the caller</source>
        <translation>اولین آس به شما رسید و حاکم شدید</translation>
    </message>
    <message>
        <source>{name} has the first ace, and is the caller</source>
        <translation>اولین آس به {name} رسید و حاکم شد</translation>
    </message>
    <message>
        <source>You play on for all thirteen</source>
        <translation>برای هر سیزده دست ادامه دادید</translation>
    </message>
    <message>
        <source>{name} plays on for all thirteen</source>
        <translation>{name} برای هر سیزده دست ادامه داد</translation>
    </message>
    <message>
        <source>You stop and take the court</source>
        <translation>ایستادید و کوت را گرفتید</translation>
    </message>
    <message>
        <source>{name} stops and takes the court</source>
        <translation>{name} ایستاد و کوت را گرفت</translation>
    </message>
    <message>
        <source>You lay the rung face down</source>
        <translation>شما حکم را به پشت گذاشتید</translation>
    </message>
    <message>
        <source>{name} lays the rung face down</source>
        <translation>{name} حکم را به پشت گذاشت</translation>
    </message>
    <message>
        <source>You call blind, and your seventh card makes it {suit}</source>
        <translation>ندیده حکم کردید، و با برگ هفتمتان حکم {suit} شد</translation>
    </message>
    <message>
        <source>{name} calls blind, and the seventh card makes it {suit}</source>
        <translation>{name} ندیده حکم کرد، و با برگ هفتم حکم {suit} شد</translation>
    </message>
    <message>
        <source>You have the rung revealed: it is {suit}!</source>
        <translation>به خواست شما حکم رو شد: {suit}!</translation>
    </message>
    <message>
        <source>{name} has the rung revealed: it is {suit}!</source>
        <translation>به خواست {name} حکم رو شد: {suit}!</translation>
    </message>
    <message>
        <source>You show your five cards and take a redeal</source>
        <translation>پنج برگتان را رو کردید و پخش دوباره خواستید</translation>
    </message>
    <message>
        <source>{name} shows five poor cards and takes a redeal</source>
        <translation>{name} پنج برگ ضعیف رو کرد و پخش دوباره خواست</translation>
    </message>
    <message>
        <source>You show a hand with no picture and take a redeal</source>
        <translation>برگ‌های بی‌صورتتان را رو کردید و پخش دوباره خواستید</translation>
    </message>
    <message>
        <source>{name} shows a hand with no picture and takes a redeal</source>
        <translation>{name} برگ‌های بی‌صورتش را رو کرد و پخش دوباره خواست</translation>
    </message>
    <message>
        <source>A second ace running is low: it ranks below the two</source>
        <translation>آس دومِ پشت هم پایین است: حتی از دولو</translation>
    </message>
    <message>
        <source>Your {card} sets the rung!</source>
        <translation>{card} شما حکم را معلوم کرد!</translation>
    </message>
    <message>
        <source>{name} sets the rung with the {card}!</source>
        <translation>{name} با {card} حکم را معلوم کرد!</translation>
    </message>
    <message>
        <source>You win the trick</source>
        <translation>دست را شما بردید</translation>
    </message>
    <message>
        <source>{name} wins the trick</source>
        <translation>دست را {name} برد</translation>
    </message>
    <message>
        <source>You pick up {count} tricks</source>
        <translation>شما {count} دست جمع کردید</translation>
    </message>
    <message>
        <source>{name} picks up {count} tricks</source>
        <translation>{name} وسط را جمع کرد: {count} دست</translation>
    </message>
    <message>
        <source>No pick-up before trick {number}</source>
        <translation>وسط قبل از دست {number} جمع نمی‌شود</translation>
    </message>
    <message>
        <source>No pick-up on the twelfth trick</source>
        <translation>وسط در دست دوازدهم جمع نمی‌شود</translation>
    </message>
    <message>
        <source>No pick-up with two aces</source>
        <translation>وسط با دو آس جمع نمی‌شود</translation>
    </message>
    <message>
        <source>No pick-up until both wins come after the rung is known</source>
        <translation>وسط فقط با دو برد بعد از معلوم شدن حکم جمع می‌شود</translation>
    </message>
    <message>
        <source>You held {suit} in trick {number}, and did not follow suit.</source>
        <translation>شما در دست {number}، {suit} داشتید و خال ندادید.</translation>
    </message>
    <message>
        <source>{name} held {suit} in trick {number}, and did not follow suit.</source>
        <translation>{name} در دست {number}، {suit} داشت و خال نداد.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>حریف راست</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>یار</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>حریف چپ</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>توقف</translation>
    </message>
    <message>
        <source>Saras</source>
        <translation>سرس</translation>
    </message>
    <message>
        <source>No trumps: aces are high</source>
        <translation>بی‌حکم: آس سر است</translation>
    </message>
    <message>
        <source>Naras</source>
        <translation>نرس</translation>
    </message>
    <message>
        <source>No trumps: twos are high, aces low</source>
        <translation>بی‌حکم: دولو سر است و آس ته</translation>
    </message>
    <message>
        <source>Tak-naras</source>
        <translation>تک‌نرس</translation>
    </message>
    <message>
        <source>No trumps: ace, then 2, 3, down to king</source>
        <translation>بی‌حکم: آس، بعد 2، 3، تا شاه</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>پیک</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>پیک</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>دل</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>دل</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>خشت</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>خشت</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>گشنیز</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>گشنیز</translation>
    </message>
    <message>
        <source>ace of {suit}</source>
        <translation>آس {suit}</translation>
    </message>
    <message>
        <source>king of {suit}</source>
        <translation>شاه {suit}</translation>
    </message>
    <message>
        <source>queen of {suit}</source>
        <translation>بی‌بی {suit}</translation>
    </message>
    <message>
        <source>jack of {suit}</source>
        <translation>سرباز {suit}</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>تازه‌کار</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>معمولی</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>حرفه‌ای</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{rank} {suit}</translation>
    </message>
    <message>
        <source>{level} bot</source>
        <translation>ربات {level}</translation>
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
        <translation>باونی برای حریف</translation>
    </message>
    <message>
        <source>Sweep!</source>
        <translation>جارو!</translation>
    </message>
    <message>
        <source>Their sweep</source>
        <translation>جارو برای حریف</translation>
    </message>
    <message>
        <source>Goon court!</source>
        <translation>حاکم‌کوت!</translation>
    </message>
    <message>
        <source>Their goon court</source>
        <translation>حاکم‌کوت شدیم</translation>
    </message>
    <message>
        <source>We win all thirteen</source>
        <translation>هر سیزده دست مال ما</translation>
    </message>
    <message>
        <source>We make a court</source>
        <translation>ما کوت کردیم</translation>
    </message>
    <message>
        <source>We win the deal</source>
        <translation>دور را ما بردیم</translation>
    </message>
    <message>
        <source>They win the deal</source>
        <translation>دور را حریف برد</translation>
    </message>
    <message>
        <source>They make a court</source>
        <translation>حریف کوت کرد</translation>
    </message>
    <message>
        <source>They win all thirteen</source>
        <translation>هر سیزده دست مال حریف</translation>
    </message>
    <message>
        <source>The pile in the middle goes to nobody.</source>
        <translation>دست‌های وسط به کسی نمی‌رسد.</translation>
    </message>
    <message>
        <source>A streak of {count} is a court.</source>
        <translation>{count} برد پیاپی یعنی کوت.</translation>
    </message>
    <message>
        <source>A bavney counts {count}.</source>
        <translation>باونی {count} حساب می‌شود.</translation>
    </message>
    <message>
        <source>A court for the dealer&apos;s team counts {count}.</source>
        <translation>کوت برای تیم پخش‌کننده {count} تا حساب می‌شود.</translation>
    </message>
    <message>
        <source>That is 1 point.</source>
        <translation>می‌شود 1 امتیاز.</translation>
    </message>
    <message>
        <source>That is {count} points.</source>
        <translation>می‌شود {count} امتیاز.</translation>
    </message>
    <message>
        <source>You deal next.</source>
        <translation>دور بعد شما پخش می‌کنید.</translation>
    </message>
    <message>
        <source>{name} deals next.</source>
        <translation>دور بعد {name} پخش می‌کند.</translation>
    </message>
    <message>
        <source>The match is drawn</source>
        <translation>مسابقه مساوی شد</translation>
    </message>
    <message>
        <source>We win the match!</source>
        <translation>مسابقه را بردیم!</translation>
    </message>
    <message>
        <source>They win the match</source>
        <translation>مسابقه را حریف برد</translation>
    </message>
    <message>
        <source>Points decide it, {most} to {least}.</source>
        <translation>امتیازها برنده را معلوم کرد: {most} به {least}.</translation>
    </message>
    <message>
        <source>Courts decide it, {most} to {least}.</source>
        <translation>کوت‌ها برنده را معلوم کرد: {most} به {least}.</translation>
    </message>
    <message>
        <source>With courts level, deals decide it, {most} to {least}.</source>
        <translation>کوت‌ها مساوی بود و دورها برنده را معلوم کرد: {most} به {least}.</translation>
    </message>
    <message>
        <source>Our bavney</source>
        <translation>باونی برای ما</translation>
    </message>
    <message>
        <source>Our sweep</source>
        <translation>جارو برای ما</translation>
    </message>
    <message>
        <source>Our court, by revoke</source>
        <translation>کوت برای ما، با جریمه</translation>
    </message>
    <message>
        <source>Their court, by revoke</source>
        <translation>کوت برای حریف، با جریمه</translation>
    </message>
    <message>
        <source>Our court, by streak</source>
        <translation>کوت برای ما، با برد پیاپی</translation>
    </message>
    <message>
        <source>Their court, by streak</source>
        <translation>کوت برای حریف، با برد پیاپی</translation>
    </message>
    <message>
        <source>Our goon court</source>
        <translation>حاکم‌کوت کردیم</translation>
    </message>
    <message>
        <source>We won</source>
        <translation>ما بردیم</translation>
    </message>
    <message>
        <source>They won</source>
        <translation>حریف برد</translation>
    </message>
    <message>
        <source>They conceded.</source>
        <translation>آن‌ها واگذار کردند.</translation>
    </message>
    <message>
        <source>We conceded.</source>
        <translation>ما واگذار کردیم.</translation>
    </message>
    <message>
        <source>We won the first seven tricks.</source>
        <translation>هفت دست اول را ما بردیم.</translation>
    </message>
    <message>
        <source>They won the first seven tricks.</source>
        <translation>هفت دست اول را حریف برد.</translation>
    </message>
    <message>
        <source>We took all thirteen tricks.</source>
        <translation>هر سیزده دست را ما گرفتیم.</translation>
    </message>
    <message>
        <source>They took all thirteen tricks.</source>
        <translation>هر سیزده دست را حریف گرفت.</translation>
    </message>
    <message>
        <source>We caught all four tens.</source>
        <translation>هر چهار ده‌لو را ما گرفتیم.</translation>
    </message>
    <message>
        <source>They caught all four tens.</source>
        <translation>هر چهار ده‌لو را حریف گرفت.</translation>
    </message>
    <message>
        <source>They played on, and we took a trick.</source>
        <translation>حریف ادامه داد و ما یک دست گرفتیم.</translation>
    </message>
    <message>
        <source>We played on, and they took a trick.</source>
        <translation>ما ادامه دادیم و حریف یک دست گرفت.</translation>
    </message>
    <message>
        <source>We took {we} tricks to their {they}.</source>
        <translation>ما {we} دست گرفتیم و حریف {they} دست.</translation>
    </message>
    <message>
        <source>They took {they} tricks to our {we}.</source>
        <translation>حریف {they} دست گرفت و ما {we} دست.</translation>
    </message>
    <message>
        <source>Two tens are enough for the team with seven tricks.</source>
        <translation>برای تیمی که هفت دست دارد دو ده‌لو کافی است.</translation>
    </message>
    <message>
        <source>Two tens are enough for the caller&apos;s team.</source>
        <translation>دو ده‌لو برای تیم حاکم بس است.</translation>
    </message>
    <message>
        <source>We caught {we} tens to their {they}.</source>
        <translation>ما {we} ده‌لو گرفتیم و حریف {they} تا.</translation>
    </message>
    <message>
        <source>They caught {they} tens to our {we}.</source>
        <translation>حریف {they} ده‌لو گرفت و ما {we} تا.</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>دست {number}</translation>
    </message>
    <message>
        <source>On what you knew, nothing was clearly better.</source>
        <translation>با آنچه می‌دانستید، هیچ انتخابی آشکارا بهتر نبود.</translation>
    </message>
    <message>
        <source>You sit where {name} sat, and see no more.</source>
        <translation>جای {name} نشسته‌اید و بیشتر از او نمی‌بینید.</translation>
    </message>
    <message>
        <source>The analysis was stopped.</source>
        <translation>بررسی متوقف شد.</translation>
    </message>
    <message>
        <source>Better: {instruction}.</source>
        <translation>بهتر: {instruction}.</translation>
    </message>
    <message>
        <source>No choice cost you much.</source>
        <translation>هیچ انتخابی برایتان گران تمام نشد.</translation>
    </message>
    <message>
        <source>Accuracy {share}.</source>
        <translation>دقت {share}.</translation>
    </message>
    <message>
        <source>By the old measure it was {share}.</source>
        <translation>با معیار قدیمی {share} بود.</translation>
    </message>
    <message>
        <source>A little better: {instruction}.</source>
        <translation>کمی بهتر: {instruction}.</translation>
    </message>
    <message>
        <source>{ending} ({taken}).</source>
        <translation>{ending} ({taken}).</translation>
    </message>
    <message>
        <source>No one trick turned it.</source>
        <translation>هیچ دستی به‌تنهایی ورق را برنگرداند.</translation>
    </message>
    <message>
        <source>It turned at trick {number}, when we picked up {count} tricks.</source>
        <translation>ورق در دست {number} برگشت، وقتی {count} دست را جمع کردیم.</translation>
    </message>
    <message>
        <source>It turned at trick {number}, when they picked up {count} tricks.</source>
        <translation>ورق در دست {number} برگشت، وقتی حریف {count} دست را جمع کرد.</translation>
    </message>
    <message>
        <source>It turned at trick {number}, which we trumped with the {card}.</source>
        <translation>ورق در دست {number} برگشت، که آن را با {card} بریدیم.</translation>
    </message>
    <message>
        <source>It turned at trick {number}, which they trumped with the {card}.</source>
        <translation>ورق در دست {number} برگشت، که حریف آن را با {card} برید.</translation>
    </message>
    <message>
        <source>It turned at trick {number}, which we won with the {card}.</source>
        <translation>ورق در دست {number} برگشت، که آن را با {card} بردیم.</translation>
    </message>
    <message>
        <source>It turned at trick {number}, which they won with the {card}.</source>
        <translation>ورق در دست {number} برگشت، که حریف آن را با {card} برد.</translation>
    </message>
    <message>
        <source>Your costliest choice was the call.</source>
        <translation>پرهزینه‌ترین انتخاب شما در تعیین حکم بود.</translation>
    </message>
    <message>
        <source>Your costliest choice came at trick {number}.</source>
        <translation>پرهزینه‌ترین انتخاب شما در دست {number} بود.</translation>
    </message>
    <message>
        <source>You play the {thing}.</source>
        <translation>شما {thing} را بازی کردید.</translation>
    </message>
    <message>
        <source>{name} plays the {thing}.</source>
        <translation>{name} {thing} را بازی کرد.</translation>
    </message>
    <message>
        <source>You hide the {thing}.</source>
        <translation>شما {thing} را پنهان کردید.</translation>
    </message>
    <message>
        <source>{name} hides the {thing}.</source>
        <translation>{name} {thing} را پنهان کرد.</translation>
    </message>
    <message>
        <source>You call {thing}.</source>
        <translation>شما {thing} را حکم کردید.</translation>
    </message>
    <message>
        <source>{name} calls {thing}.</source>
        <translation>{name} {thing} را حکم کرد.</translation>
    </message>
    <message>
        <source>You stop.</source>
        <translation>شما ایستادید.</translation>
    </message>
    <message>
        <source>{name} stops.</source>
        <translation>{name} ایستاد.</translation>
    </message>
    <message>
        <source>You play on.</source>
        <translation>شما ادامه دادید.</translation>
    </message>
    <message>
        <source>{name} plays on.</source>
        <translation>{name} ادامه داد.</translation>
    </message>
    <message>
        <source>You have the rung revealed.</source>
        <translation>به خواست شما حکم رو شد.</translation>
    </message>
    <message>
        <source>{name} has the rung revealed.</source>
        <translation>به خواست {name} حکم رو شد.</translation>
    </message>
    <message>
        <source>You call blind.</source>
        <translation>شما ندیده حکم کردید.</translation>
    </message>
    <message>
        <source>{name} calls blind.</source>
        <translation>{name} ندیده حکم کرد.</translation>
    </message>
    <message>
        <source>You take a redeal.</source>
        <translation>شما پخش دوباره خواستید.</translation>
    </message>
    <message>
        <source>{name} takes a redeal.</source>
        <translation>{name} پخش دوباره خواست.</translation>
    </message>
    <message>
        <source>You did not follow suit. Left to stand, it costs a court.</source>
        <translation>خال ندادید. اگر اصلاحش نکنید، یک کوت جریمه دارد.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>یک لحظه…</translation>
    </message>
    <message>
        <source>Playing out the deal</source>
        <translation>بقیه‌ی دور دارد بازی می‌شود</translation>
    </message>
    <message>
        <source>{name} is deciding whether to play on</source>
        <translation>{name} دارد تصمیم می‌گیرد ادامه دهد یا نه</translation>
    </message>
    <message>
        <source>{name} is choosing the rung</source>
        <translation>{name} دارد حکم را انتخاب می‌کند</translation>
    </message>
    <message>
        <source>{name} to play</source>
        <translation>نوبت {name}</translation>
    </message>
    <message>
        <source>Choose a card to lay face down: its suit is the rung</source>
        <translation>یک برگ را به پشت بگذارید: خالش حکم می‌شود</translation>
    </message>
    <message>
        <source>The last trick: turn up your rung</source>
        <translation>دست آخر است: حکمتان را رو کنید</translation>
    </message>
    <message>
        <source>You have no {suit}, so the rung must be revealed</source>
        <translation>{suit} ندارید، پس حکم باید رو شود</translation>
    </message>
    <message>
        <source>No picture card: lead, or take a redeal</source>
        <translation>صورت ندارید: شروع کنید یا پخش دوباره بخواهید</translation>
    </message>
    <message>
        <source>You asked for the rung, so you must play {suit}</source>
        <translation>خودتان حکم را خواستید، پس باید {suit} بازی کنید</translation>
    </message>
    <message>
        <source>You hold no trump, so play any card</source>
        <translation>حکم ندارید، پس هر برگی خواستید بازی کنید</translation>
    </message>
    <message>
        <source>Your lead</source>
        <translation>شما شروع کنید</translation>
    </message>
    <message>
        <source>Your turn: follow {suit}</source>
        <translation>نوبت شماست: {suit} بدهید</translation>
    </message>
    <message>
        <source>No {suit}: discard, or reveal and trump</source>
        <translation>{suit} ندارید: رد بدهید، یا حکم را رو کنید و ببُرید</translation>
    </message>
    <message>
        <source>You have no {suit}: the suit you play becomes the rung</source>
        <translation>{suit} ندارید: هر خالی بازی کنید حکم می‌شود</translation>
    </message>
    <message>
        <source>You have no {suit}: play any card</source>
        <translation>{suit} ندارید: هر برگی خواستید بازی کنید</translation>
    </message>
    <message>
        <source>You still hold {suit}, so you must follow suit</source>
        <translation>هنوز {suit} دارید، پس باید همان را بدهید</translation>
    </message>
    <message>
        <source>No rung yet</source>
        <translation>هنوز حکم نداریم</translation>
    </message>
    <message>
        <source>The first card off suit sets it</source>
        <translation>با اولین برگ از خال دیگر</translation>
    </message>
    <message>
        <source>You laid it face down</source>
        <translation>شما به پشت گذاشتید</translation>
    </message>
    <message>
        <source>{name} laid it face down</source>
        <translation>{name} به پشت گذاشت</translation>
    </message>
    <message>
        <source>Hidden rung</source>
        <translation>حکم پنهان</translation>
    </message>
    <message>
        <source>You are the caller</source>
        <translation>شما حاکمید</translation>
    </message>
    <message>
        <source>{name} is the caller</source>
        <translation>{name} حاکم است</translation>
    </message>
    <message>
        <source>Rung, set by you</source>
        <translation>حکم، با برگ شما</translation>
    </message>
    <message>
        <source>Rung, set by {name}</source>
        <translation>حکم، با برگ {name}</translation>
    </message>
    <message>
        <source>Rung, hidden by you</source>
        <translation>حکم پنهانِ شما</translation>
    </message>
    <message>
        <source>Rung, hidden by {name}</source>
        <translation>حکم پنهانِ {name}</translation>
    </message>
    <message>
        <source>Rung, called blind by you</source>
        <translation>حکم ندیده‌ی شما</translation>
    </message>
    <message>
        <source>Rung, called blind by {name}</source>
        <translation>حکم ندیده‌ی {name}</translation>
    </message>
    <message>
        <source>Rung, called by you</source>
        <translation>حکمِ شما</translation>
    </message>
    <message>
        <source>Rung, called by {name}</source>
        <translation>حکمِ {name}</translation>
    </message>
    <message>
        <source>The last trick takes it</source>
        <translation>مال برنده‌ی دست آخر است</translation>
    </message>
    <message>
        <source>Win two in a row to take it, but not with two aces</source>
        <translation>دو دست پشت هم ببرید تا جمعش کنید، اما نه با دو آس</translation>
    </message>
    <message>
        <source>Win two in a row to take it</source>
        <translation>دو دست پشت هم ببرید تا جمعش کنید</translation>
    </message>
    <message>
        <source>You take it by winning this trick, but not with an ace</source>
        <translation>با بردن این دست جمعش می‌کنید، ولی نه با آس</translation>
    </message>
    <message>
        <source>{name} takes it by winning this trick, but not with an ace</source>
        <translation>{name} با بردن این دست جمعش می‌کند، ولی نه با آس</translation>
    </message>
    <message>
        <source>You take it by winning this trick</source>
        <translation>با بردن این دست جمعش می‌کنید</translation>
    </message>
    <message>
        <source>{name} takes it by winning this trick</source>
        <translation>{name} با بردن این دست جمعش می‌کند</translation>
    </message>
    <message>
        <source>The {card} made the rung.</source>
        <translation>{card} حکم را معلوم کرد.</translation>
    </message>
    <message>
        <source>A second ace running is low.</source>
        <translation>آس دومِ پشت هم پایین است.</translation>
    </message>
    <message>
        <source>Trick {number} was a second win. {rule}.</source>
        <translation>دست {number} برد دوم بود. {rule}.</translation>
    </message>
    <message>
        <source>{game} · {progress}</source>
        <translation>{game} · {progress}</translation>
    </message>
    <message>
        <source>Points {0} – {1}</source>
        <translation>امتیاز {0} – {1}</translation>
    </message>
    <message>
        <source>Deals {0} – {1}, courts {2} – {3}</source>
        <translation>دورها {0} – {1}، کوت‌ها {2} – {3}</translation>
    </message>
    <message>
        <source>first court wins</source>
        <translation>تا اولین کوت</translation>
    </message>
    <message>
        <source>first to {target} courts</source>
        <translation>تا {target} کوت</translation>
    </message>
    <message>
        <source>first point wins</source>
        <translation>تا اولین امتیاز</translation>
    </message>
    <message>
        <source>first to {target} points</source>
        <translation>تا {target} امتیاز</translation>
    </message>
    <message>
        <source>deal {number} of {target}</source>
        <translation>دور {number} از {target}</translation>
    </message>
    <message>
        <source>deciding deal</source>
        <translation>دور سرنوشت‌ساز</translation>
    </message>
    <message>
        <source>{number} min left</source>
        <translation>{number} دقیقه مانده</translation>
    </message>
    <message>
        <source>time is up</source>
        <translation>وقت تمام شد</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>پیش‌نمایش</translation>
    </message>
    <message>
        <source>Text is this size</source>
        <translation>نوشته‌ها این اندازه‌اند</translation>
    </message>
    <message>
        <source>Table and cards</source>
        <translation>میز و برگ‌ها</translation>
    </message>
    <message>
        <source>Emerald</source>
        <translation>زمردی</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>نیلی</translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation>لاکی</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>میز</translation>
    </message>
    <message>
        <source>The prizes: a cup, this table for any match, and the card back {back}.</source>
        <translation>جایزه‌ها: یک جام، این میز برای هر مسابقه، و پشت برگ «{back}».</translation>
    </message>
    <message>
        <source>The prizes: a cup, this table for any match, and a stronger partner, {partner}.</source>
        <translation>جایزه‌ها: یک جام، این میز برای هر مسابقه، و یاری قوی‌تر، {partner}.</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>قالی</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>کاشی</translation>
    </message>
    <message>
        <source>Phulkari</source>
        <translation>گل‌دوزی</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>فیروزه‌ای</translation>
    </message>
    <message>
        <source>Truck art</source>
        <translation>نقاشی کامیونی</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>مرواریدی</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>مسی</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>نیمه‌شب</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>پشت برگ</translation>
    </message>
    <message>
        <source>More can be won on the tour.</source>
        <translation>طرح‌های بیشتر را در سفر ببرید.</translation>
    </message>
    <message>
        <source>F11 switches it too.</source>
        <translation>با F11 هم عوض می‌شود.</translation>
    </message>
    <message>
        <source>Easier on the eyes</source>
        <translation>راحت‌تر برای چشم</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>برگ‌های چهاررنگ</translation>
    </message>
    <message>
        <source>Diamonds are blue and clubs are green.</source>
        <translation>خشت آبی است و گشنیز سبز.</translation>
    </message>
    <message>
        <source>Large-index deck</source>
        <translation>برگ‌های درشت‌نویس</translation>
    </message>
    <message>
        <source>Ranks and suits that can be read across a room.</source>
        <translation>عددها و خال‌هایی که از آن سر اتاق هم خوانده می‌شوند.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>عادی</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>درشت</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>درشت‌تر</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>اندازه‌ی نوشته</translation>
    </message>
    <message>
        <source>Baize, block print, brocade, or a place that you won on the tour.</source>
        <translation>ماهوت، قلمکار، زربفت، یا جایی که در سفر برده‌اید.</translation>
    </message>
    <message>
        <source>The window grows to fit it.</source>
        <translation>پنجره هم به اندازه‌اش بزرگ می‌شود.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>حرکت کمتر</translation>
    </message>
    <message>
        <source>Nothing flies, flips or fades. Each trick still waits to be read.</source>
        <translation>چیزی پرواز نمی‌کند، نمی‌چرخد و محو نمی‌شود. هر دست باز هم کمی می‌ماند تا ببینیدش.</translation>
    </message>
    <message>
        <source>Concede this deal</source>
        <translation>واگذاری این دور</translation>
    </message>
    <message>
        <source>They win the deal. No court can be made in it any more.</source>
        <translation>دور را آن‌ها می‌برند. دیگر کوت ممکن نیست.</translation>
    </message>
    <message>
        <source>They could still make a bavney, so they get one with the deal.</source>
        <translation>هنوز می‌توانستند باونی کنند، پس همراه دور آن را هم می‌گیرند.</translation>
    </message>
    <message>
        <source>They could still make a sweep, so they get one with the deal.</source>
        <translation>هنوز می‌توانستند جارو کنند، پس همراه دور آن را هم می‌گیرند.</translation>
    </message>
    <message>
        <source>They could still make a court, so they get one with the deal.</source>
        <translation>هنوز می‌توانستند کوت کنند، پس همراه دور آن را هم می‌گیرند.</translation>
    </message>
    <message>
        <source>Concede this deal?</source>
        <translation>این دور را واگذار می‌کنید؟</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>واگذار کن</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>ادامه‌ی بازی</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>صدا وصل است</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>صدا قطع است</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>جزئیات</translation>
    </message>
    <message>
        <source>You play the {card}</source>
        <translation>شما {card} را بازی کردید</translation>
    </message>
    <message>
        <source>{name} plays the {card}</source>
        <translation>{name} {card} را بازی کرد</translation>
    </message>
    <message>
        <source>Shown to all: {cards}</source>
        <translation>برای همه رو شد: {cards}</translation>
    </message>
    <message>
        <source>The play is taken back</source>
        <translation>حرکت پس گرفته شد</translation>
    </message>
    <message>
        <source>{card}, cannot be played</source>
        <translation>{card}، نمی‌شود بازی کرد</translation>
    </message>
    <message>
        <source>Card {number} of {count}</source>
        <translation>برگ {number} از {count}</translation>
    </message>
    <message>
        <source>You hold no cards</source>
        <translation>برگی ندارید</translation>
    </message>
    <message>
        <source>You hold: {cards}</source>
        <translation>برگ‌های شما: {cards}</translation>
    </message>
    <message>
        <source>Your hidden card is the {card}</source>
        <translation>برگ پنهان شما {card} است</translation>
    </message>
    <message>
        <source>{name}: {card}</source>
        <translation>{name}: {card}</translation>
    </message>
    <message>
        <source>No card has been led</source>
        <translation>هنوز کسی دست را شروع نکرده</translation>
    </message>
    <message>
        <source>Tricks in the pile: {count}</source>
        <translation>دست‌های وسط: {count}</translation>
    </message>
    <message>
        <source>Tricks: we have {0}, they have {1}</source>
        <translation>دست‌ها: ما {0}، حریف {1}</translation>
    </message>
    <message>
        <source>Tens: we have {0}, they have {1}</source>
        <translation>ده‌لوها: ما {0}، حریف {1}</translation>
    </message>
    <message>
        <source>Deals: we have {0}, they have {1}</source>
        <translation>دورها: ما {0}، حریف {1}</translation>
    </message>
    <message>
        <source>Streak: we have {0}, they have {1}</source>
        <translation>برد پیاپی: ما {0}، حریف {1}</translation>
    </message>
    <message>
        <source>Courts: we have {0}, they have {1}</source>
        <translation>کوت‌ها: ما {0}، حریف {1}</translation>
    </message>
    <message>
        <source>Points: we have {0}, they have {1}</source>
        <translation>امتیاز: ما {0}، حریف {1}</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>پس گرفتن</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>از نو</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>برش</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>کپی</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>چسباندن</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>انتخاب همه</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>انتخاب همه</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>افزایش</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>کاهش</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>پوشه:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>نام فایل:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>نوع فایل:</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>کامپیوتر</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>نام</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>اندازه</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>نوع</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>تاریخ تغییر</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>جلو</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>پوشه‌ی بالاتر</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>ساختن پوشه‌ی تازه</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>نمای فهرست</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>نمای جزئیات</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>نمایش فایل‌های پنهان</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>تغییر نام</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>پوشه‌ی تازه</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>باز کردن</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>ذخیره</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>بله</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>نه</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 از پیش وجود دارد.
جایگزین شود؟</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
فایل پیدا نشد.
ببینید نام درست باشد.</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>تغییر کرده</translation>
    </message>
    <message>
        <source>This differs from the standard game.</source>
        <translation>این با بازی معمول فرق دارد.</translation>
    </message>
    <message>
        <source>Lead back my suit</source>
        <translation>خال مرا برگرداند</translation>
    </message>
    <message>
        <source>Partner returns the suit you led first, and trumps if you called and led them.</source>
        <translation>یار خالی را که اول بازی کردید برمی‌گرداند، و حکم را هم، اگر حکم کرده و با آن شروع کرده باشید.</translation>
    </message>
    <message>
        <source>Lead back the suit that partner led first. If partner called and then led trumps, lead trumps back.</source>
        <translation>خالی را که یارتان اول بازی کرد برگردانید. اگر یار حکم کرد و بعد حکم زد، شما هم حکم بزنید.</translation>
    </message>
    <message>
        <source>Give me a ruff</source>
        <translation>به من فرصت بریدن بدهد</translation>
    </message>
    <message>
        <source>Partner leads a suit that you can trump, and not one that an opponent can.</source>
        <translation>یار خالی را بازی می‌کند که شما بتوانید ببُرید، نه خالی که حریف می‌بُرد.</translation>
    </message>
    <message>
        <source>Lead a suit that partner has run out of, so that partner can trump it. Avoid one that an opponent has run out of.</source>
        <translation>خالی را بازی کنید که یارتان تمام کرده، تا ببُرد. سراغ خالی که حریف تمام کرده نروید.</translation>
    </message>
    <message>
        <source>Mind the pick-up</source>
        <translation>حواسش به وسط باشد</translation>
    </message>
    <message>
        <source>Partner leaves your pick-up alone, and takes a large pile when that is sure.</source>
        <translation>یار می‌گذارد وسط را جمع کنید، و اگر جمع کردنِ دست‌های زیاد قطعی باشد خودش جمع می‌کند.</translation>
    </message>
    <message>
        <source>When partner is about to pick up, do not overtake. When you are sure of a pile of five or more, take it.</source>
        <translation>وقتی یار دارد وسط را جمع می‌کند، بالاتر نزنید. اگر جمع کردن پنج دست یا بیشتر قطعی است، جمع کنید.</translation>
    </message>
    <message>
        <source>Signal with discards</source>
        <translation>علامت دادن با برگ رد</translation>
    </message>
    <message>
        <source>A needlessly high discard asks for that suit. Partner gives and reads this signal.</source>
        <translation>رد دادنِ برگی بالاتر از لازم یعنی آن خال را می‌خواهید. یار این علامت را می‌دهد و می‌فهمد.</translation>
    </message>
    <message>
        <source>To ask for a suit whose top card you hold, discard a needlessly high card of it: the seven, eight, nine or ten. The opponents see the signal too.</source>
        <translation>برای خواستن خالی که برگ سرش را دارید، برگی بالاتر از لازم از همان خال رد بدهید: هفت، هشت، نُه یا ده. حریف‌ها هم این علامت را می‌بینند.</translation>
    </message>
    <message>
        <source>The play so far</source>
        <translation>بازی تا اینجا</translation>
    </message>
    <message>
        <source>A dot marks the lead, and gold the winner.</source>
        <translation>نقطه برگ اول را نشان می‌دهد و طلایی برگ برنده را.</translation>
    </message>
    <message>
        <source>No card has been played yet.</source>
        <translation>هنوز برگی بازی نشده است.</translation>
    </message>
    <message>
        <source>The rung became known.</source>
        <translation>حکم معلوم شد.</translation>
    </message>
    <message>
        <source>Picked up: {count}.</source>
        <translation>جمع شد: {count}.</translation>
    </message>
    <message>
        <source>Random cards</source>
        <translation>برگ تصادفی</translation>
    </message>
    <message>
        <source>Now you try. What is best here?</source>
        <translation>حالا نوبت شماست. اینجا بهترین کار چیست؟</translation>
    </message>
    <message>
        <source>An easy puzzle</source>
        <translation>معمای آسان</translation>
    </message>
    <message>
        <source>A fair puzzle</source>
        <translation>معمای متوسط</translation>
    </message>
    <message>
        <source>A hard puzzle</source>
        <translation>معمای سخت</translation>
    </message>
    <message>
        <source>One choice is clearly best. Which?</source>
        <translation>یک انتخاب آشکارا بهترین است. کدام؟</translation>
    </message>
    <message>
        <source>You were here before, and there was a better choice. Which?</source>
        <translation>قبلاً اینجا بوده‌اید و انتخاب بهتری وجود داشت. کدام؟</translation>
    </message>
    <message>
        <source>From your own game</source>
        <translation>از بازی خودتان</translation>
    </message>
    <message>
        <source>{instruction}: {chance}.</source>
        <translation>{instruction}: {chance}.</translation>
    </message>
    <message>
        <source>Winning the trick</source>
        <translation>بردن دست</translation>
    </message>
    <message>
        <source>Play just high enough to win. If you cannot win, or partner is winning, play low.</source>
        <translation>فقط به اندازه‌ی بردن بالا بازی کنید. اگر نمی‌برید یا دست مال یارتان است، کوچک بازی کنید.</translation>
    </message>
    <message>
        <source>Playing too high or too low for the trick</source>
        <translation>بازی کردن برگِ زیادی بزرگ یا کوچک</translation>
    </message>
    <message>
        <source>Leading a singleton</source>
        <translation>شروع با تک‌برگ</translation>
    </message>
    <message>
        <source>A singleton is your only card of a suit. Lead it while you hold trumps, and you can trump the next round.</source>
        <translation>تک‌برگ تنها برگ شما از یک خال است. تا حکم دارید با آن شروع کنید تا بار بعد ببُرید.</translation>
    </message>
    <message>
        <source>Missing the lead of a singleton</source>
        <translation>شروع نکردن با تک‌برگ</translation>
    </message>
    <message>
        <source>Returning partner’s suit</source>
        <translation>برگرداندن خال یار</translation>
    </message>
    <message>
        <source>Partner led that suit for a reason: winners, or a wish to trump it. Lead it back when you get in.</source>
        <translation>یارتان آن خال را بی‌دلیل نیاورده: یا برگ سر دارد یا می‌خواهد ببُرد. نوبتتان که شد برگردانید.</translation>
    </message>
    <message>
        <source>Not leading the suit that partner wants</source>
        <translation>نیاوردن خالی که یار می‌خواهد</translation>
    </message>
    <message>
        <source>Drawing trumps</source>
        <translation>حکم کشیدن</translation>
    </message>
    <message>
        <source>With strong trumps, lead them, so that your winners are not trumped. With weak ones, keep them for trumping.</source>
        <translation>با حکم قوی حکم بکشید تا برگ‌های سرتان بریده نشود. حکم ضعیف را برای بریدن نگه دارید.</translation>
    </message>
    <message>
        <source>Leading trumps at the wrong time</source>
        <translation>حکم کشیدن بی‌موقع</translation>
    </message>
    <message>
        <source>Who can trump?</source>
        <translation>چه کسی می‌بُرد؟</translation>
    </message>
    <message>
        <source>Remember who has run out of which suit. Lead what partner can trump, and not what an opponent can.</source>
        <translation>یادتان باشد چه کسی کدام خال را ندارد. خالی را بیاورید که یارتان می‌بُرد، نه حریف.</translation>
    </message>
    <message>
        <source>Overlooking who can trump</source>
        <translation>فراموش کردن اینکه چه کسی می‌بُرد</translation>
    </message>
    <message>
        <source>Making your winners</source>
        <translation>بردن با برگ‌های سر</translation>
    </message>
    <message>
        <source>Take a top card before it can be trumped. A card that is nearly top wins once the higher ones have gone.</source>
        <translation>برگ سر را پیش از آنکه بریده شود بازی کنید. برگِ نزدیک به سر وقتی می‌برد که بالاترها رفته باشند.</translation>
    </message>
    <message>
        <source>Letting winners go to waste</source>
        <translation>هدر دادن برگ‌های سر</translation>
    </message>
    <message>
        <source>The pick-up</source>
        <translation>جمع کردن وسط</translation>
    </message>
    <message>
        <source>Two wins running take the pile. So watch who won the last trick: help partner to win again, and stop an opponent.</source>
        <translation>دو برد پیاپی وسط را جمع می‌کند. ببینید دست قبل را چه کسی برد: به یار کمک کنید و جلوی حریف را بگیرید.</translation>
    </message>
    <message>
        <source>Missing a pick-up, or allowing one</source>
        <translation>از دست دادن وسط یا واگذار کردنش</translation>
    </message>
    <message>
        <source>Holding a winner</source>
        <translation>نگه داشتن برگ سر</translation>
    </message>
    <message>
        <source>With a pile, one win alone takes nothing. Keep a winner until it makes a pair, or for the last trick.</source>
        <translation>وقتی وسط هست، یک برد تنها چیزی نمی‌دهد. برگ سر را برای دو برد پیاپی یا دست آخر نگه دارید.</translation>
    </message>
    <message>
        <source>Spending winners before they can take the pile</source>
        <translation>خرج کردن برگ‌های سر پیش از وقتِ جمع کردن</translation>
    </message>
    <message>
        <source>Ducking</source>
        <translation>گذشتن از دست</translation>
    </message>
    <message>
        <source>You need not win every trick that you can. Let a cheap one go, and your high card may win a better one.</source>
        <translation>لازم نیست هر دستی را ببرید. از دست کم‌ارزش بگذرید تا برگ بزرگتان دست بهتری را ببرد.</translation>
    </message>
    <message>
        <source>Taking tricks that are better left</source>
        <translation>بردن دست‌هایی که بهتر بود رها شوند</translation>
    </message>
    <message>
        <source>Unblocking</source>
        <translation>باز کردن راه</translation>
    </message>
    <message>
        <source>Your high card can stand in the way of partner’s long suit. Play it early, so that partner stays on lead.</source>
        <translation>برگ بزرگ شما ممکن است راه خال بلند یارتان را ببندد. زود بازی‌اش کنید تا شروع با یار بماند.</translation>
    </message>
    <message>
        <source>Blocking partner’s suit</source>
        <translation>بستن راه خال یار</translation>
    </message>
    <message>
        <source>What to discard</source>
        <translation>چه برگی رد بدهیم</translation>
    </message>
    <message>
        <source>Throw from a short, weak suit that you could then trump. Keep long suits, and the small cards that guard a king.</source>
        <translation>از خال کوتاه و ضعیف رد بدهید تا بعد آن را ببُرید. خال‌های بلند و برگ‌های محافظ شاه را نگه دارید.</translation>
    </message>
    <message>
        <source>Discarding from the wrong suit</source>
        <translation>رد دادن از خال اشتباه</translation>
    </message>
    <message>
        <source>So play your tens to tricks that your team will take, and fight for any trick or pile that holds one.</source>
        <translation>پس ده‌لوهایتان را در دست‌های تیم خودتان بیندازید و برای هر دست یا وسطی که ده‌لو دارد بجنگید.</translation>
    </message>
    <message>
        <source>Giving tens away</source>
        <translation>واگذار کردن ده‌لوها</translation>
    </message>
    <message>
        <source>Calling and redeals</source>
        <translation>حکم کردن و پخش دوباره</translation>
    </message>
    <message>
        <source>Make your longest suit the rung, and between equals the higher. If five low cards allow a redeal, take it unless a suit is long.</source>
        <translation>بلندترین خال را حکم کنید، و میان برابرها بالاتر را. اگر با پنج برگ کوچک پخش دوباره مجاز است بخواهید، مگر خالی بلند باشد.</translation>
    </message>
    <message>
        <source>Choosing the wrong rung</source>
        <translation>انتخاب حکم اشتباه</translation>
    </message>
    <message>
        <source>So have the rung shown when your team is ready to take the pile, and leave it hidden when it is not.</source>
        <translation>پس وقتی حکم را رو کنید که تیمتان آماده‌ی جمع کردن وسط است، وگرنه بگذارید پنهان بماند.</translation>
    </message>
    <message>
        <source>Mistiming the hidden rung</source>
        <translation>رو کردن بی‌موقع حکم پنهان</translation>
    </message>
    <message>
        <source>Playing for the court</source>
        <translation>بازی برای کوت</translation>
    </message>
    <message>
        <source>Courts decide a match before deals do. Look at the score: it may pay to risk the deal for a court, or to give it up to save one.</source>
        <translation>سرنوشت مسابقه را اول کوت تعیین می‌کند. به امتیاز نگاه کنید: گاهی می‌ارزد دور را برای کوت کردن یا کوت نشدن فدا کنید.</translation>
    </message>
    <message>
        <source>Ignoring the court</source>
        <translation>نادیده گرفتن کوت</translation>
    </message>
    <message>
        <source>In Hidden Rung the caller lays one card face down. Its suit is the rung, and nobody else knows it.</source>
        <translation>در حکم پنهان، حاکم یک برگ را به پشت می‌گذارد. خال آن حکم است و کس دیگری آن را نمی‌داند.</translation>
    </message>
    <message>
        <source>Until it is shown, nothing is trumped and nobody picks up, so the pile grows.</source>
        <translation>تا رو نشود، نه چیزی بریده می‌شود و نه کسی جمع می‌کند، پس وسط بزرگ می‌شود.</translation>
    </message>
    <message>
        <source>A player who cannot follow suit may have it shown, and must then trump if they can. The caller may also show it on lead.</source>
        <translation>هر که خال زمین را ندارد می‌تواند بخواهد رو شود، و بعد اگر حکم دارد باید ببُرد. حاکم هنگام شروع دست هم می‌تواند رو کند.</translation>
    </message>
    <message>
        <source>In Dehla Pakad tricks count for nothing. Only the four tens in them do.</source>
        <translation>در دهلا پکد دست‌ها حساب نمی‌شوند. فقط چهار ده‌لوی درون آن‌ها حساب است.</translation>
    </message>
    <message>
        <source>The caller’s team needs two tens to win the deal, and the other team three. All four are a court.</source>
        <translation>تیم حاکم برای بردن دور دو ده‌لو می‌خواهد و تیم دیگر سه تا. هر چهار تا کوت است.</translation>
    </message>
    <message>
        <source>New among your honours: {titles}</source>
        <translation>افتخار تازه: {titles}</translation>
    </message>
    <message>
        <source>Your best play: the {card}, at trick {trick} of deal {deal}.</source>
        <translation>بهترین بازی شما: {card}، در دست {trick} از دور {deal}.</translation>
    </message>
    <message>
        <source>Your rating is still provisional.</source>
        <translation>ریتینگ شما هنوز موقت است.</translation>
    </message>
    <message>
        <source>Your rating is {rating}, give or take {margin}.</source>
        <translation>ریتینگ شما {rating} است، {margin} کمتر یا بیشتر.</translation>
    </message>
    <message>
        <source>Your rating goes from {before} to {after}.</source>
        <translation>ریتینگ شما از {before} به {after} رسید.</translation>
    </message>
    <message>
        <source>Next, try opponents of level {level}.</source>
        <translation>حالا حریفان سطح {level} را امتحان کنید.</translation>
    </message>
    <message>
        <source>Next, try today’s challenge against Master.</source>
        <translation>حالا چالش امروز را برابر استاد امتحان کنید.</translation>
    </message>
    <message>
        <source>Next, try the lesson “{lesson}”.</source>
        <translation>حالا درس «{lesson}» را ببینید.</translation>
    </message>
    <message>
        <source>Next, take your revenge.</source>
        <translation>حالا وقت تلافی است.</translation>
    </message>
    <message>
        <source>Honours</source>
        <translation>افتخارات</translation>
    </message>
    <message>
        <source>Earned: {count} of {all}. Any deal against bots counts, if it had no undo or hint.</source>
        <translation>{count} از {all}. هر دوری برابر ربات‌ها حساب است، اگر پس گرفتن یا راهنمایی نداشته باشد.</translation>
    </message>
    <message>
        <source>The first team to {points} points wins the round, with no undo or hints.</source>
        <translation>تیمی که زودتر به {points} امتیاز برسد مرحله را می‌برد، بدون پس گرفتن و راهنمایی.</translation>
    </message>
    <message>
        <source>A round is five deals, with no undo or hints. Courts decide it, then deals.</source>
        <translation>هر مرحله پنج دور است، بدون پس گرفتن و راهنمایی. برنده را اول کوت‌ها معلوم می‌کنند، بعد دورها.</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>بازگشت به نقشه</translation>
    </message>
    <message>
        <source>They will be here whenever you want another try.</source>
        <translation>هر وقت خواستید دوباره امتحان کنید، همین‌جا هستند.</translation>
    </message>
    <message>
        <source>The next stop is {city}.</source>
        <translation>مقصد بعدی {city} است.</translation>
    </message>
    <message>
        <source>You are the national champions!</source>
        <translation>شما قهرمان کشورید!</translation>
    </message>
    <message>
        <source>{city} · {venue}</source>
        <translation>{city} · {venue}</translation>
    </message>
    <message>
        <source>You have won this cup.</source>
        <translation>این جام را برده‌اید.</translation>
    </message>
    <message>
        <source>Continue this round</source>
        <translation>ادامه‌ی این مرحله</translation>
    </message>
    <message>
        <source>Play this round</source>
        <translation>بازی در این مرحله</translation>
    </message>
    <message>
        <source>Win the stop before it first</source>
        <translation>اول مرحله‌ی قبل را ببرید</translation>
    </message>
    <message>
        <source>Tehran</source>
        <translation>تهران</translation>
    </message>
    <message>
        <source>The street corner</source>
        <translation>سر کوچه</translation>
    </message>
    <message>
        <source>Isfahan</source>
        <translation>اصفهان</translation>
    </message>
    <message>
        <source>The tea house</source>
        <translation>قهوه‌خانه</translation>
    </message>
    <message>
        <source>Shiraz</source>
        <translation>شیراز</translation>
    </message>
    <message>
        <source>The orange garden</source>
        <translation>نارنجستان</translation>
    </message>
    <message>
        <source>Karachi</source>
        <translation>کراچی</translation>
    </message>
    <message>
        <source>The harbour club</source>
        <translation>باشگاه بندر</translation>
    </message>
    <message>
        <source>Mumbai</source>
        <translation>بمبئی</translation>
    </message>
    <message>
        <source>The railway cup</source>
        <translation>جام راه‌آهن</translation>
    </message>
    <message>
        <source>Delhi</source>
        <translation>دهلی</translation>
    </message>
    <message>
        <source>The rooftop league</source>
        <translation>لیگ پشت‌بام</translation>
    </message>
    <message>
        <source>Peshawar</source>
        <translation>پیشاور</translation>
    </message>
    <message>
        <source>The storytellers’ bazaar</source>
        <translation>بازار قصه‌خوانی</translation>
    </message>
    <message>
        <source>Lahore</source>
        <translation>لاهور</translation>
    </message>
    <message>
        <source>The national final</source>
        <translation>فینال کشوری</translation>
    </message>
    <message>
        <source>Go for the court!</source>
        <translation>پیش به سوی کوت!</translation>
    </message>
    <message>
        <source>Save the court!</source>
        <translation>کوت نشوید!</translation>
    </message>
    <message>
        <source>There will be no bavney</source>
        <translation>باونی در کار نیست</translation>
    </message>
    <message>
        <source>There will be no sweep</source>
        <translation>دیگر جارو نمی‌شود</translation>
    </message>
    <message>
        <source>They save the court</source>
        <translation>آن‌ها کوت نشدند</translation>
    </message>
    <message>
        <source>We save the court!</source>
        <translation>کوت نشدیم!</translation>
    </message>
    <message>
        <source>We need {count} more for a bavney</source>
        <translation>{count} تای دیگر تا باونی ما</translation>
    </message>
    <message>
        <source>They need {count} more for a bavney</source>
        <translation>{count} تای دیگر تا باونی آن‌ها</translation>
    </message>
    <message>
        <source>We need {count} more for a sweep</source>
        <translation>{count} تای دیگر تا جارو برای ما</translation>
    </message>
    <message>
        <source>They need {count} more for a sweep</source>
        <translation>{count} تای دیگر تا جارو برای حریف</translation>
    </message>
    <message>
        <source>We need {count} more for a court</source>
        <translation>{count} تای دیگر تا کوت کنیم</translation>
    </message>
    <message>
        <source>They need {count} more for a court</source>
        <translation>{count} تای دیگر تا کوت کنند</translation>
    </message>
    <message>
        <source>Was that your ace?</source>
        <translation>آس شما بود؟</translation>
    </message>
    <message>
        <source>A court for a court!</source>
        <translation>کوت در برابر کوت!</translation>
    </message>
    <message>
        <source>A new face! Sit down. We bots never bite.</source>
        <translation>مهمان تازه! بفرمایید، ما ربات‌ها فقط برگ می‌بُریم.</translation>
    </message>
    <message>
        <source>Welcome. Whoever loses makes the tea.</source>
        <translation>خوش آمدید. بازنده چای می‌ریزد.</translation>
    </message>
    <message>
        <source>They tell me you can play. They tell me many things.</source>
        <translation>شنیدن کی بود مانند دیدن!</translation>
    </message>
    <message>
        <source>I was freshly wound this morning, just for you.</source>
        <translation>امروز مخصوص شما کوکم کرده‌اند.</translation>
    </message>
    <message>
        <source>You lead me {most} to {least}. I have been practising.</source>
        <translation>{most} به {least} جلویید. ولی جوجه را آخر پاییز می‌شمارند.</translation>
    </message>
    <message>
        <source>{most} to {least} for you. Not that I am counting.</source>
        <translation>{most} به {least} به نفع شما. البته من که نمی‌شمارم.</translation>
    </message>
    <message>
        <source>I lead you {most} to {least}. Come for another lesson?</source>
        <translation>{most} به {least} جلوام. باز آمدید کلاس؟</translation>
    </message>
    <message>
        <source>{most} to {least} for me. I do admire your courage.</source>
        <translation>{most} به {least} به نفع من. رویتان را بنازم!</translation>
    </message>
    <message>
        <source>We meet again, all square.</source>
        <translation>باز هم ما، برابر.</translation>
    </message>
    <message>
        <source>{most} each. Today we settle it.</source>
        <translation>هر دو {most}. امروز حساب را صاف می‌کنیم.</translation>
    </message>
    <message>
        <source>I have not forgotten our last match.</source>
        <translation>باخت دفعه‌ی پیش هنوز لای چرخ‌دنده‌هایم مانده.</translation>
    </message>
    <message>
        <source>Last time I let you win. It is called hospitality.</source>
        <translation>دفعه‌ی پیش را گذاشتم ببرید؛ مهمان حبیب خداست.</translation>
    </message>
    <message>
        <source>Back so soon? Last time was such fun.</source>
        <translation>چه زود برگشتید! مزه‌ی دفعه‌ی پیش هنوز زیر زبانم است.</translation>
    </message>
    <message>
        <source>I kept your chair warm, and the last score sheet too.</source>
        <translation>جایتان را نگه داشته‌ام، نتیجه‌ی قبلی را هم قاب کرده‌ام.</translation>
    </message>
    <message>
        <source>You have a long memory. I thought only bots did.</source>
        <translation>کینه‌ی شتری داشتید و ما خبر نداشتیم!</translation>
    </message>
    <message>
        <source>A lovely match. Do come and lose again.</source>
        <translation>خوش گذشت. شام با شماست.</translation>
    </message>
    <message>
        <source>No hard feelings? I have none. I am a bot.</source>
        <translation>به دل نگیرید. من را ببینید، اصلاً دل ندارم.</translation>
    </message>
    <message>
        <source>I shall be telling this one all week.</source>
        <translation>این را برای همه‌ی محل تعریف می‌کنم.</translation>
    </message>
    <message>
        <source>The match is yours. I blame the chair.</source>
        <translation>بردید. این صندلی آمد نداشت.</translation>
    </message>
    <message>
        <source>Well won. You cannot leave without a rematch.</source>
        <translation>نوش جان. ولی برنده که وسط مجلس نمی‌رود!</translation>
    </message>
    <message>
        <source>I shall have my springs looked at.</source>
        <translation>باید خودم را به ساعت‌ساز نشان بدهم.</translation>
    </message>
    <message>
        <source>We all saw that card, you know.</source>
        <translation>آن برگ توی آستین بود؟</translation>
    </message>
    <message>
        <source>Following suit is an old custom here.</source>
        <translation>ماه پشت ابر نمی‌ماند!</translation>
    </message>
    <message>
        <source>Giving up? I had such cards left!</source>
        <translation>به این زودی لُنگ انداختید؟</translation>
    </message>
    <message>
        <source>A wise retreat.</source>
        <translation>جلوی ضرر را هر جا بگیری منفعت است.</translation>
    </message>
    <message>
        <source>Here is your court back. It did not fit.</source>
        <translation>چیزی که عوض دارد گله ندارد!</translation>
    </message>
    <message>
        <source>On your side’s own call! Shall I frame it?</source>
        <translation>حکم از شما، کوت از ما!</translation>
    </message>
    <message>
        <source>A court, and we were only the dealers.</source>
        <translation>ما فقط آمده بودیم برگ پخش کنیم!</translation>
    </message>
    <message>
        <source>A court! Somebody hand round the sweets.</source>
        <translation>کوت! یکی شیرینی بیاورد!</translation>
    </message>
    <message>
        <source>Were you playing too? I hardly noticed.</source>
        <translation>شما هم بازی می‌کردید؟ ندیدیمتان!</translation>
    </message>
    <message>
        <source>Write that one down in large letters.</source>
        <translation>این یکی را درشت بنویسید.</translation>
    </message>
    <message>
        <source>We shall tell nobody. Only the whole street.</source>
        <translation>بین خودمان می‌ماند؛ خودمان و کل کوچه.</translation>
    </message>
    <message>
        <source>Who shuffled these? I want a word.</source>
        <translation>این‌ها را کی بُر زده بود؟ کارش دارم.</translation>
    </message>
    <message>
        <source>Let us agree that this never happened.</source>
        <translation>شتر دیدی، ندیدی.</translation>
    </message>
    <message>
        <source>With those cards, a toaster would have made a court.</source>
        <translation>با آن برگ‌ها سماور هم کوت می‌کرد.</translation>
    </message>
    <message>
        <source>Not so loud. The neighbours will hear.</source>
        <translation>یواش! جلوی در و همسایه آبرو داریم.</translation>
    </message>
    <message>
        <source>{count} tricks in one go. Thank you for stacking them.</source>
        <translation>{count} دست یک‌جا! ممنون که برایمان چیدید.</translation>
    </message>
    <message>
        <source>I shall need a cart for those {count} tricks.</source>
        <translation>برای بردن این {count} دست وانت لازم است.</translation>
    </message>
    <message>
        <source>You built that pile so nicely, too.</source>
        <translation>کاشتید و ما خوردیم.</translation>
    </message>
    <message>
        <source>{count} tricks! I had plans for that pile.</source>
        <translation>{count} دست! برای آن وسط نقشه‌ها داشتم.</translation>
    </message>
    <message>
        <source>You might have left us a little of the pile.</source>
        <translation>از آن وسط یک تعارف هم به ما می‌زدید!</translation>
    </message>
    <message>
        <source>I looked away, and the pile was gone.</source>
        <translation>تا سر برگرداندم وسط را بردید.</translation>
    </message>
    <message>
        <source>A handsome ace, that. Such a short life.</source>
        <translation>آس خوبی بود. حیف، جوان‌مرگ شد.</translation>
    </message>
    <message>
        <source>Bring more aces. We have more trumps.</source>
        <translation>باز هم آس بیاورید، قیچی ما تیز است.</translation>
    </message>
    <message>
        <source>My ace! I had been polishing it all deal.</source>
        <translation>آسم! لای پر قو بزرگش کرده بودم.</translation>
    </message>
    <message>
        <source>Trumping an ace! Is there no respect for elders?</source>
        <translation>آس را بریدید؟ بزرگ‌تری گفته‌اند، کوچک‌تری گفته‌اند!</translation>
    </message>
    <message>
        <source>That is {count} in a row. Shall we play with our eyes shut?</source>
        <translation>{count} تا پشت هم! می‌خواهید چشم‌بسته بازی کنیم؟</translation>
    </message>
    <message>
        <source>{count} running. I could get used to this.</source>
        <translation>شد {count} تا. یکی اسفند دود کند!</translation>
    </message>
    <message>
        <source>By one trick! I was never worried.</source>
        <translation>با یک دست! ولی برد، برد است.</translation>
    </message>
    <message>
        <source>So near. Shall I fetch you some water?</source>
        <translation>تا لب چشمه آمدید و تشنه برگشتید.</translation>
    </message>
    <message>
        <source>One trick! Count them again.</source>
        <translation>فقط یک دست؟ دوباره بشمارید!</translation>
    </message>
    <message>
        <source>You got through by a whisker.</source>
        <translation>از بیخ گوشتان گذشت.</translation>
    </message>
    <message>
        <source>Do call {suit} again. They suit us.</source>
        <translation>باز هم {suit} حکم کنید، به ما می‌سازد.</translation>
    </message>
    <message>
        <source>Thank you for {suit}. How did you know?</source>
        <translation>ممنون بابت {suit}. از کجا می‌دانستید؟</translation>
    </message>
    <message>
        <source>Next time, look at your cards before you call.</source>
        <translation>حکم را از روی برگ‌ها گفتید یا فال حافظ گرفتید؟</translation>
    </message>
    <message>
        <source>Your deal again. You do it so well.</source>
        <translation>باز هم شما پخش کنید. دستتان راه افتاده.</translation>
    </message>
    <message>
        <source>Keep shuffling. It is good for the wrists.</source>
        <translation>بُر بزنید، برای مچ دست خوب است.</translation>
    </message>
    <message>
        <source>Have you thought of dealing for a living?</source>
        <translation>استخدام رسمی‌تان در پخش برگ مبارک!</translation>
    </message>
    <message>
        <source>Must I deal again? My joints need oil.</source>
        <translation>باز من پخش کنم؟ اقلاً لولاهایم را روغن بزنید.</translation>
    </message>
    <message>
        <source>I came to play, and all I do is deal.</source>
        <translation>آمدیم بازی کنیم، شدیم پادوی میز.</translation>
    </message>
    <message>
        <source>Too easy. Are you warmed up yet?</source>
        <translation>مثل آب خوردن بود.</translation>
    </message>
    <message>
        <source>Some hold cards, and some play them.</source>
        <translation>کار هر بز نیست خرمن کوفتن.</translation>
    </message>
    <message>
        <source>Go on, blame the cards.</source>
        <translation>حالا لابد زمین کج بود!</translation>
    </message>
    <message>
        <source>Put that one on our account.</source>
        <translation>این را هم بزنید به حساب ما.</translation>
    </message>
    <message>
        <source>Your tea has gone cold, and so has your luck.</source>
        <translation>چایتان سرد شد، بختتان هم.</translation>
    </message>
    <message>
        <source>Like clockwork. Well, we are clockwork.</source>
        <translation>مثل ساعت کار کردیم. خب، کوکی هستیم دیگر.</translation>
    </message>
    <message>
        <source>Enjoy it. The night is young.</source>
        <translation>خوش باشید، شب دراز است.</translation>
    </message>
    <message>
        <source>Luck. Beautiful luck, but luck.</source>
        <translation>شانسی بود. قشنگ بود، ولی شانسی بود.</translation>
    </message>
    <message>
        <source>We were only studying your style.</source>
        <translation>داشتیم دستتان را می‌خواندیم.</translation>
    </message>
    <message>
        <source>Did somebody forget to wind my partner?</source>
        <translation>یار مرا کسی کوک نکرده بود؟</translation>
    </message>
    <message>
        <source>One deal does not make a champion.</source>
        <translation>با یک گل بهار نمی‌شود.</translation>
    </message>
    <message>
        <source>Nicely played. It hurts me to say so.</source>
        <translation>خوب بازی کردید. گفتنش برایم گران تمام شد.</translation>
    </message>
    <message>
        <source>You lead, I follow, and we both blame the cards.</source>
        <translation>بردیم، هنر ماست؛ باختیم، تقصیر برگ‌هاست.</translation>
    </message>
    <message>
        <source>Let them talk, partner. We shall play.</source>
        <translation>بگذارید کُری بخوانند، طبل توخالی صدایش بلند است.</translation>
    </message>
    <message>
        <source>No winking, partner. I have no eyelids.</source>
        <translation>چشمک نزنید، من که پلک ندارم جواب بدهم.</translation>
    </message>
    <message>
        <source>Oiled, wound and on your side.</source>
        <translation>روغن‌خورده و کوک‌شده، در خدمتم.</translation>
    </message>
    <message>
        <source>What a pair we make!</source>
        <translation>چه جفتی هستیم! چشم حسود کور.</translation>
    </message>
    <message>
        <source>The match is ours. You may have my share of the sweets.</source>
        <translation>بردیم! سهم شیرینی من هم مال شما.</translation>
    </message>
    <message>
        <source>Same seats next time, partner.</source>
        <translation>دفعه‌ی بعد هم یار خودمید، گفته باشم.</translation>
    </message>
    <message>
        <source>I would still pick you, partner.</source>
        <translation>فدای سرتان. باز هم یار من شمایید.</translation>
    </message>
    <message>
        <source>One more match. I know their tricks now.</source>
        <translation>در نومیدی بسی امید است. یکی دیگر؟</translation>
    </message>
    <message>
        <source>Let them have their day.</source>
        <translation>گهی پشت به زین و گهی زین به پشت.</translation>
    </message>
    <message>
        <source>A court, partner! Look at their faces.</source>
        <translation>کوت! قیافه‌هایشان را ببینید.</translation>
    </message>
    <message>
        <source>If I had a drum, I would beat it.</source>
        <translation>ساز و دهل خبر کنید!</translation>
    </message>
    <message>
        <source>That one goes in the family history.</source>
        <translation>این را برای نوه‌ها تعریف می‌کنیم.</translation>
    </message>
    <message>
        <source>Every spring in me is singing.</source>
        <translation>تک‌تک فنرهایم دارند بشکن می‌زنند.</translation>
    </message>
    <message>
        <source>Chin up. We shall return it with interest.</source>
        <translation>غصه نخورید، با سودش پس می‌دهیم.</translation>
    </message>
    <message>
        <source>Say nothing, partner. Just look dignified.</source>
        <translation>هیچ نگویید، صورت را با سیلی سرخ نگه دارید.</translation>
    </message>
    <message>
        <source>That one dented my paint.</source>
        <translation>از این ضربه رنگم پرید، رنگ واقعی‌ام!</translation>
    </message>
    <message>
        <source>We lost, but it was no court. Breathe.</source>
        <translation>باختیم، ولی کوت نشدیم. آبرو سر جایش است.</translation>
    </message>
    <message>
        <source>Just the one, and it saved our honour.</source>
        <translation>کاچی به از هیچی.</translation>
    </message>
    <message>
        <source>That ace you trumped was mine, you know.</source>
        <translation>آن آسی که بریدید مال من بود. از ماست که بر ماست!</translation>
    </message>
    <message>
        <source>My own partner, trumping my own ace!</source>
        <translation>من از بیگانگان هرگز ننالم؛ آسم را یار برید!</translation>
    </message>
    <message>
        <source>{count} tricks in one swoop! Well timed.</source>
        <translation>{count} دست با یک حرکت! چه به‌موقع.</translation>
    </message>
    <message>
        <source>The way you lifted that pile!</source>
        <translation>چه وسطی جمع کردید! دمتان گرم.</translation>
    </message>
    <message>
        <source>You waited, and the pile came to you.</source>
        <translation>صبر کردید و از غوره حلوا ساختید.</translation>
    </message>
    <message>
        <source>That was close. My spring nearly snapped.</source>
        <translation>وای! نزدیک بود فنرم در برود.</translation>
    </message>
    <message>
        <source>Seven is all we needed. More would be showing off.</source>
        <translation>هفت تا بس بود. بیشترش اسراف است.</translation>
    </message>
    <message>
        <source>One trick short. I shall lie awake over it.</source>
        <translation>فقط یک دست کم آوردیم. امشب خوابم نمی‌برد.</translation>
    </message>
    <message>
        <source>We gave them a fright, at least.</source>
        <translation>اقلاً عرقشان را درآوردیم.</translation>
    </message>
    <message>
        <source>Calling {suit} was just right, partner.</source>
        <translation>با حکم {suit} گل کاشتید.</translation>
    </message>
    <message>
        <source>You chose {suit}, and the rest was easy.</source>
        <translation>{suit} را که گفتید، باقی‌اش سرازیری بود.</translation>
    </message>
    <message>
        <source>You may call for me any day.</source>
        <translation>حکم کردن را باید از شما یاد گرفت.</translation>
    </message>
    <message>
        <source>I called {suit}. It looked so promising.</source>
        <translation>{suit} را من گفتم. اولش خوب به نظر می‌آمد.</translation>
    </message>
    <message>
        <source>My call, my fault. Put it on my bill.</source>
        <translation>حکم از من بود، شرمندگی‌اش هم با من.</translation>
    </message>
    <message>
        <source>That is the way, partner!</source>
        <translation>ایول! همین است.</translation>
    </message>
    <message>
        <source>They have gone very quiet over there.</source>
        <translation>آن طرف چه ساکت شد!</translation>
    </message>
    <message>
        <source>One more like that, please.</source>
        <translation>یکی دیگر از همین‌ها، لطفاً!</translation>
    </message>
    <message>
        <source>I shall take a little of the credit.</source>
        <translation>یک کمش هم هنر من بود ها!</translation>
    </message>
    <message>
        <source>Do not change seats. Do not even sneeze.</source>
        <translation>از جایتان تکان نخورید، روی شانسیم.</translation>
    </message>
    <message>
        <source>Two heads, and only one of them tin.</source>
        <translation>یک دست صدا ندارد، حتی اگر آن یکی حلبی باشد.</translation>
    </message>
    <message>
        <source>Never mind. Fresh cards, fresh luck.</source>
        <translation>عیبی ندارد. برگ نو، بخت نو.</translation>
    </message>
    <message>
        <source>Let them laugh. It makes them careless.</source>
        <translation>بگذارید بخندند، شاهنامه آخرش خوش است.</translation>
    </message>
    <message>
        <source>We were being polite. That stops now.</source>
        <translation>تعارف بس است. حالا بازی می‌کنیم.</translation>
    </message>
    <message>
        <source>Have a sip of tea. I shall have some oil.</source>
        <translation>شما یک قلپ چای بخورید، من یک قطره روغن.</translation>
    </message>
    <message>
        <source>I have already forgotten that deal.</source>
        <translation>گذشته‌ها گذشته.</translation>
    </message>
    <message>
        <source>The pack owes us one.</source>
        <translation>این ورق‌ها یکی به ما بدهکارند.</translation>
    </message>
    <message>
        <source>Thank you! My dials are blushing.</source>
        <translation>لطف دارید! عقربه‌هایم سرخ شد.</translation>
    </message>
    <message>
        <source>You noticed!</source>
        <translation>قدر زر زرگر شناسد!</translation>
    </message>
    <message>
        <source>I learnt it from you.</source>
        <translation>کمال همنشین در من اثر کرد.</translation>
    </message>
    <message>
        <source>Say it louder, so that they can hear.</source>
        <translation>بلندتر بگویید که آن‌ها هم بشنوند.</translation>
    </message>
    <message>
        <source>You are kind, but I do not deserve it.</source>
        <translation>شرمنده می‌کنید، ولی حقش نبود.</translation>
    </message>
    <message>
        <source>I wish I could accept that.</source>
        <translation>کاش لایقش بودم.</translation>
    </message>
    <message>
        <source>Hear me out first.</source>
        <translation>اول حرفم را بشنوید.</translation>
    </message>
    <message>
        <source>It is easy now, with all the cards face up.</source>
        <translation>معما چو حل گشت آسان شود.</translation>
    </message>
    <message>
        <source>Scold away, but I would play it again.</source>
        <translation>دعوایم کنید، ولی باز هم همان را می‌زنم.</translation>
    </message>
    <message>
        <source>Gently! I rattle.</source>
        <translation>یواش‌تر! پیچ‌هایم شل می‌شود.</translation>
    </message>
    <message>
        <source>I was hoping you had not seen that.</source>
        <translation>خدا خدا می‌کردم ندیده باشید.</translation>
    </message>
    <message>
        <source>Guilty, partner.</source>
        <translation>حق با شماست، گردنم از مو باریک‌تر.</translation>
    </message>
    <message>
        <source>Even a bot has its off days.</source>
        <translation>ربات هم جایزالخطاست.</translation>
    </message>
    <message>
        <source>Revenge at last!</source>
        <translation>بالاخره تلافی!</translation>
    </message>
    <message>
        <source>That was for last time.</source>
        <translation>این به آن در!</translation>
    </message>
    <message>
        <source>So you have your revenge.</source>
        <translation>پس تلافی کردید.</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>جغد</translation>
    </message>
    <message>
        <source>Forgets every card at once.</source>
        <translation>هر برگی را فوری فراموش می‌کند.</translation>
    </message>
    <message>
        <source>Oh! Was that ours?</source>
        <translation>اِ! مال ما بود؟</translation>
    </message>
    <message>
        <source>I knew that. I think.</source>
        <translation>می‌دانستم. فکر کنم.</translation>
    </message>
    <message>
        <source>I had forgotten what was gone. I always do.</source>
        <translation>یادم نبود چه برگ‌هایی رفته. هیچ‌وقت یادم نیست.</translation>
    </message>
    <message>
        <source>Parrot</source>
        <translation>طوطی</translation>
    </message>
    <message>
        <source>Repeats its partner’s suit.</source>
        <translation>خال یارش را تکرار می‌کند.</translation>
    </message>
    <message>
        <source>Ours! Ours!</source>
        <translation>مال ما! مال ما!</translation>
    </message>
    <message>
        <source>Oh dear! Oh dear!</source>
        <translation>ای وای! ای وای!</translation>
    </message>
    <message>
        <source>You led that suit, and I repeat whatever you do.</source>
        <translation>شما آن خال را آوردید و من هم که فقط تکرار می‌کنم.</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>خرگوش</translation>
    </message>
    <message>
        <source>Cannot wait to play a winner.</source>
        <translation>برای بازی کردن برگ سر صبر ندارد.</translation>
    </message>
    <message>
        <source>Too quick for you!</source>
        <translation>به من نمی‌رسید!</translation>
    </message>
    <message>
        <source>I only blinked!</source>
        <translation>فقط یک چرت زدم!</translation>
    </message>
    <message>
        <source>It was a winner, and I cannot bear to wait.</source>
        <translation>برگ سر که دستم باشد طاقت ندارم.</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>شتر</translation>
    </message>
    <message>
        <source>Hoards its trumps.</source>
        <translation>حکم‌هایش را انبار می‌کند.</translation>
    </message>
    <message>
        <source>One more for the hump.</source>
        <translation>یکی دیگر برای کوهان.</translation>
    </message>
    <message>
        <source>A long, dry road.</source>
        <translation>راهی دراز و خشک.</translation>
    </message>
    <message>
        <source>I hate to part with a trump.</source>
        <translation>دلم نمی‌آید حکم خرج کنم.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>گربه</translation>
    </message>
    <message>
        <source>Trumps whenever it can.</source>
        <translation>هر وقت بتواند می‌بُرد.</translation>
    </message>
    <message>
        <source>Purr.</source>
        <translation>میو.</translation>
    </message>
    <message>
        <source>I never wanted it.</source>
        <translation>اصلاً نمی‌خواستمش.</translation>
    </message>
    <message>
        <source>When I can trump, my paw moves by itself.</source>
        <translation>فرصت بریدن که باشد پنجه‌ام خودش می‌رود.</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>میمون</translation>
    </message>
    <message>
        <source>Leads its short suits.</source>
        <translation>با خال‌های کوتاهش شروع می‌کند.</translation>
    </message>
    <message>
        <source>Snatched it!</source>
        <translation>قاپیدمش!</translation>
    </message>
    <message>
        <source>My gears are rattling.</source>
        <translation>چرخ‌دنده‌هایم لرزید.</translation>
    </message>
    <message>
        <source>A short suit makes my fingers itch.</source>
        <translation>خال کم‌برگ که می‌بینم دستم می‌خارد.</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>طاووس</translation>
    </message>
    <message>
        <source>Shows off its high cards.</source>
        <translation>برگ‌های بزرگش را به رخ می‌کشد.</translation>
    </message>
    <message>
        <source>Do admire it.</source>
        <translation>تحسین بفرمایید.</translation>
    </message>
    <message>
        <source>My feathers!</source>
        <translation>پرهایم!</translation>
    </message>
    <message>
        <source>Such a fine card had to be seen.</source>
        <translation>حیف بود برگ به آن قشنگی دیده نشود.</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>فیل</translation>
    </message>
    <message>
        <source>Never forgets its partner’s suit.</source>
        <translation>خال یارش را هرگز از یاد نمی‌برد.</translation>
    </message>
    <message>
        <source>I shall remember this.</source>
        <translation>این یادم می‌ماند.</translation>
    </message>
    <message>
        <source>A heavy blow.</source>
        <translation>ضربه‌ی سنگینی بود.</translation>
    </message>
    <message>
        <source>You led that suit once, and I never forget.</source>
        <translation>یک بار آن خال را آوردید، و فیل فراموش نمی‌کند.</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>روباه</translation>
    </message>
    <message>
        <source>Lies low when it plays second.</source>
        <translation>نفر دوم که باشد کوچک بازی می‌کند.</translation>
    </message>
    <message>
        <source>All as planned.</source>
        <translation>همه طبق نقشه.</translation>
    </message>
    <message>
        <source>Sour grapes anyway.</source>
        <translation>انگورش ترش بود.</translation>
    </message>
    <message>
        <source>I like to lie low when I play second.</source>
        <translation>نفر دوم که باشم دوست دارم کمین کنم.</translation>
    </message>
    <message>
        <source>Falcon</source>
        <translation>شاهین</translation>
    </message>
    <message>
        <source>Gambles on courts.</source>
        <translation>برای کوت خطر می‌کند.</translation>
    </message>
    <message>
        <source>From a great height!</source>
        <translation>از اوج آسمان!</translation>
    </message>
    <message>
        <source>Clipped!</source>
        <translation>بالم شکست!</translation>
    </message>
    <message>
        <source>I had my eye on a court.</source>
        <translation>چشمم دنبال کوت بود.</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>شیر</translation>
    </message>
    <message>
        <source>Likes to lead trumps.</source>
        <translation>دوست دارد حکم بکشد.</translation>
    </message>
    <message>
        <source>The lion’s share.</source>
        <translation>سهم شیر.</translation>
    </message>
    <message>
        <source>You have woken me.</source>
        <translation>بیدارم کردید.</translation>
    </message>
    <message>
        <source>A lion leads trumps.</source>
        <translation>شیر با حکم شروع می‌کند.</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>لاک‌پشت</translation>
    </message>
    <message>
        <source>Will not risk a court against it.</source>
        <translation>خطر کوت شدن را نمی‌پذیرد.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>آهسته و پیوسته.</translation>
    </message>
    <message>
        <source>Back into my shell.</source>
        <translation>برگردم توی لاکم.</translation>
    </message>
    <message>
        <source>I was afraid of a court against us.</source>
        <translation>ترسیدم کوت شویم.</translation>
    </message>
    <message>
        <source>First court</source>
        <translation>نخستین کوت</translation>
    </message>
    <message>
        <source>Make a court.</source>
        <translation>یک بار کوت کنید.</translation>
    </message>
    <message>
        <source>Make a court as the dealer’s team.</source>
        <translation>در تیم پخش‌کننده باشید و کوت کنید.</translation>
    </message>
    <message>
        <source>Go on from a court to all thirteen tricks.</source>
        <translation>پس از کوت، هر سیزده دست را ببرید.</translation>
    </message>
    <message>
        <source>Catch every ten, in a game for the tens.</source>
        <translation>در بازیِ ده‌لوها همه‌ی ده‌لوها را بگیرید.</translation>
    </message>
    <message>
        <source>By a whisker</source>
        <translation>به مویی</translation>
    </message>
    <message>
        <source>Save a court at the last possible trick.</source>
        <translation>در آخرین دست ممکن از کوت بگریزید.</translation>
    </message>
    <message>
        <source>An armful</source>
        <translation>یک بغل</translation>
    </message>
    <message>
        <source>Pick up ten tricks or more at once.</source>
        <translation>ده دست یا بیشتر را یک‌جا جمع کنید.</translation>
    </message>
    <message>
        <source>The whole heap</source>
        <translation>همه‌ی وسط</translation>
    </message>
    <message>
        <source>Pick up all thirteen tricks at once.</source>
        <translation>هر سیزده دست را یک‌جا جمع کنید.</translation>
    </message>
    <message>
        <source>Small change</source>
        <translation>پول خرد</translation>
    </message>
    <message>
        <source>Pick up five tricks with two cards below the eight.</source>
        <translation>با دو برگ کوچک‌تر از هشت، پنج دست جمع کنید.</translation>
    </message>
    <message>
        <source>Giant killer</source>
        <translation>غول‌کش</translation>
    </message>
    <message>
        <source>Trump an opponent’s ace with the two.</source>
        <translation>آس حریف را با دولو ببُرید.</translation>
    </message>
    <message>
        <source>On a run</source>
        <translation>روی دور برد</translation>
    </message>
    <message>
        <source>Win six tricks in a row yourself.</source>
        <translation>خودتان شش دست پیاپی ببرید.</translation>
    </message>
    <message>
        <source>The last word</source>
        <translation>حرف آخر</translation>
    </message>
    <message>
        <source>Decide the deal by winning its last trick.</source>
        <translation>با بردن دست آخر، سرنوشت دور را تعیین کنید.</translation>
    </message>
    <message>
        <source>Never say die</source>
        <translation>تسلیم‌ناپذیر</translation>
    </message>
    <message>
        <source>Win a deal from five tricks behind.</source>
        <translation>با پنج دست عقب‌ماندگی، دور را ببرید.</translation>
    </message>
    <message>
        <source>Bare hands</source>
        <translation>دست خالی</translation>
    </message>
    <message>
        <source>Win a deal without being dealt a trump.</source>
        <translation>بدون حتی یک حکم، دور را ببرید.</translation>
    </message>
    <message>
        <source>Who needs aces?</source>
        <translation>آس به چه کار می‌آید؟</translation>
    </message>
    <message>
        <source>Win a deal in which the others have every ace.</source>
        <translation>دوری را ببرید که همه‌ی آس‌ها با حریفان است.</translation>
    </message>
    <message>
        <source>Eyes shut</source>
        <translation>چشم‌بسته</translation>
    </message>
    <message>
        <source>Call blind, and win the deal.</source>
        <translation>ندیده حکم کنید و دور را ببرید.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>پنج‌تا پشت هم</translation>
    </message>
    <message>
        <source>Win five deals running in one match.</source>
        <translation>در یک مسابقه پنج دور پیاپی ببرید.</translation>
    </message>
    <message>
        <source>Twice crowned</source>
        <translation>دو تاج</translation>
    </message>
    <message>
        <source>Make two courts in one match.</source>
        <translation>در یک مسابقه دو بار کوت کنید.</translation>
    </message>
    <message>
        <source>Clean sheet</source>
        <translation>بی‌باخت</translation>
    </message>
    <message>
        <source>Win every deal in a match of five or more.</source>
        <translation>در مسابقه‌ای با پنج دور یا بیشتر، همه را ببرید.</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>بازگشت بزرگ</translation>
    </message>
    <message>
        <source>Win a match from three deals behind.</source>
        <translation>با سه دور عقب‌ماندگی، مسابقه را ببرید.</translation>
    </message>
    <message>
        <source>Master of masters</source>
        <translation>استاد استادان</translation>
    </message>
    <message>
        <source>Beat two Master bots over five deals or more.</source>
        <translation>دو ربات استاد را در پنج دور یا بیشتر شکست دهید.</translation>
    </message>
    <message>
        <source>Show the rung to everybody? It cannot be hidden again.</source>
        <translation>حکم به همه نشان داده شود؟ دیگر پنهان نمی‌شود.</translation>
    </message>
    <message>
        <source>A game between cities goes through a free public service that a third party runs, or through one that the host has chosen.

It can see your internet address and when messages pass. It cannot see cards or names, which are sealed from one player’s device to the host’s.

Nobody promises that it works: it may be down, or blocked where you are.</source>
        <translation>بازی میان شهرها از یک سرویس عمومی رایگان می‌گذرد که شخص ثالثی آن را اداره می‌کند، یا از سرویسی که میزبان برگزیده است.

آن سرویس آدرس اینترنتی شما و زمان پیام‌ها را می‌بیند. برگ‌ها و نام‌ها را نمی‌بیند، چون از دستگاه بازیکن تا دستگاه میزبان مهروموم شده‌اند.

کسی کار کردنش را تضمین نمی‌کند: ممکن است از کار افتاده یا در محل شما مسدود باشد.</translation>
    </message>
    <message>
        <source>Before you play from anywhere</source>
        <translation>پیش از بازی از هر جا</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>ادامه</translation>
    </message>
    <message>
        <source>The relay settings have changed this game’s invitation. Send the new one to any friend who cannot get in. Their seat is kept.</source>
        <translation>تنظیمات رله دعوت‌نامه‌ی این بازی را عوض کرده است. دعوت‌نامه‌ی تازه را برای هر دوستی که نمی‌تواند وارد شود بفرستید. جایش محفوظ است.</translation>
    </message>
    <message>
        <source>A new invitation</source>
        <translation>دعوت‌نامه‌ی تازه</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>کپی دعوت‌نامه</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>نام کاربری</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>گذرواژه</translation>
    </message>
    <message>
        <source>Use the public broker</source>
        <translation>استفاده از کارگزار عمومی</translation>
    </message>
    <message>
        <source>The address of the page for phones. Without one, only this app can join.</source>
        <translation>آدرس صفحه‌ی گوشی‌ها. بدون آن فقط با همین برنامه می‌توان پیوست.</translation>
    </message>
    <message>
        <source>Your own MQTT brokers</source>
        <translation>کارگزارهای MQTT خودتان</translation>
    </message>
    <message>
        <source>Your login, never shared</source>
        <translation>حساب شما، که به کسی داده نمی‌شود</translation>
    </message>
    <message>
        <source>Guests’ login, in each invitation</source>
        <translation>حساب مهمان‌ها، در هر دعوت‌نامه</translation>
    </message>
    <message>
        <source>A game needs at least one broker.</source>
        <translation>بازی دست‌کم یک کارگزار می‌خواهد.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a broker’s address, such as wss://broker.example.org:8081.</source>
        <translation>«{text}» آدرس یک کارگزار، مانند wss://broker.example.org:8081، نیست.</translation>
    </message>
    <message>
        <source>A broker outside your own network must use wss://.</source>
        <translation>کارگزار بیرون از شبکه‌ی خودتان باید از wss:// استفاده کند.</translation>
    </message>
    <message>
        <source>A broker’s password needs a user name too.</source>
        <translation>گذرواژه‌ی کارگزار نام کاربری هم می‌خواهد.</translation>
    </message>
    <message>
        <source>That address and login are too long for an invitation.</source>
        <translation>این آدرس و اطلاعات ورود برای دعوت‌نامه بیش از حد بلند است.</translation>
    </message>
    <message>
        <source>A game can use at most four brokers.</source>
        <translation>هر بازی حداکثر چهار کارگزار می‌تواند داشته باشد.</translation>
    </message>
    <message>
        <source>That invitation is cut short or mistyped. Copy the whole of it.</source>
        <translation>این دعوت‌نامه ناقص است یا اشتباه نوشته شده. همه‌ی آن را کپی کنید.</translation>
    </message>
    <message>
        <source>This game goes through a third party’s free service. It sees addresses and timing, and never cards or names.</source>
        <translation>این بازی از سرویس رایگان شخص ثالثی می‌گذرد. آن سرویس آدرس‌ها و زمان‌ها را می‌بیند، ولی برگ‌ها و نام‌ها را هرگز.</translation>
    </message>
    <message>
        <source>Nobody answers. Either the host’s game is not open, or this invitation is not for it.</source>
        <translation>کسی پاسخ نمی‌دهد. یا بازی میزبان باز نیست، یا این دعوت‌نامه برای آن نیست.</translation>
    </message>
    <message>
        <source>The computer at that address is not the one that invited you. Ask the host for a new link.</source>
        <translation>کامپیوتری که در آن آدرس است، همانی نیست که شما را دعوت کرده. از میزبان لینک تازه‌ای بخواهید.</translation>
    </message>
    <message>
        <source>Phones cannot join, because the host’s Court Piece was installed without TweetNaCl.js. Installing it again while online mends that.</source>
        <translation>گوشی‌ها نمی‌توانند بپیوندند، چون برنامه‌ی میزبان بدون TweetNaCl.js نصب شده است. نصب دوباره با اتصال به اینترنت آن را درست می‌کند.</translation>
    </message>
    <message>
        <source>The relay service cannot be reached. It may be down, or blocked on this network.</source>
        <translation>سرویس رله در دسترس نیست. ممکن است از کار افتاده یا در این شبکه مسدود باشد.</translation>
    </message>
    <message>
        <source>The broker does not accept this invitation’s login. Ask the host for a new invitation.</source>
        <translation>کارگزار اطلاعات ورود این دعوت‌نامه را نمی‌پذیرد. از میزبان دعوت‌نامه‌ی تازه بخواهید.</translation>
    </message>
    <message>
        <source>A browser cannot use this game’s broker. Join from the app, or ask the host for a broker whose address starts with wss://.</source>
        <translation>مرورگر نمی‌تواند از کارگزار این بازی استفاده کند. از برنامه بپیوندید، یا از میزبان کارگزاری بخواهید که آدرسش با wss://‎ شروع شود.</translation>
    </message>
    <message>
        <source>The relay is down. The game waits for it.</source>
        <translation>رله قطع است. بازی منتظر آن می‌ماند.</translation>
    </message>
    <message>
        <source>The host’s phone is asleep or busy. The game waits for it.</source>
        <translation>صفحه‌ی گوشی میزبان خاموش یا گوشی مشغول است. بازی منتظر می‌ماند.</translation>
    </message>
    <message>
        <source>The broker {broker} refuses the user name or password.</source>
        <translation>کارگزار {broker} نام کاربری یا گذرواژه را نمی‌پذیرد.</translation>
    </message>
    <message>
        <source>The broker {broker} does not pass on the game’s messages. It must let this login read and write courtpiece/#.</source>
        <translation>کارگزار {broker} پیام‌های بازی را نمی‌رساند. این کاربر باید اجازه‌ی خواندن و نوشتن courtpiece/#‎ را داشته باشد.</translation>
    </message>
    <message>
        <source>The broker {broker} turns your friends away. They need a guests’ login that it accepts.</source>
        <translation>کارگزار {broker} دوستانتان را راه نمی‌دهد. آن‌ها برای مهمان‌ها حسابی لازم دارند که کارگزار بپذیرد.</translation>
    </message>
    <message>
        <source>The certificate of the broker {broker} is not trusted.</source>
        <translation>گواهی کارگزار {broker} معتبر نیست.</translation>
    </message>
    <message>
        <source>This computer’s proxy does not let the game through to the broker {broker}.</source>
        <translation>پراکسیِ این کامپیوتر نمی‌گذارد بازی به کارگزار {broker} برسد.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not an action; write a card, trump H, trump saras, redeal, blind, hide 7H, reveal, stop or play on.</source>
        <translation>«{text}» حرکت نیست؛ یک برگ، trump H، trump saras، redeal، blind، hide 7H، reveal، stop یا play on بنویسید.</translation>
    </message>
    <message>
        <source>Playing on!</source>
        <translation>تا آخر بازی!</translation>
    </message>
    <message>
        <source>The court is yours.</source>
        <translation>کوت مال شماست.</translation>
    </message>
    <message>
        <source>Win every trick for a bavney.</source>
        <translation>همه‌ی دست‌ها را ببرید تا باونی شود.</translation>
    </message>
    <message>
        <source>Win every trick for a sweep.</source>
        <translation>همه‌ی دست‌ها را ببرید تا جارو شود.</translation>
    </message>
    <message>
        <source>A sweep adds only points, which this match does not count.</source>
        <translation>جارو فقط امتیاز دارد، که در این مسابقه شمرده نمی‌شود.</translation>
    </message>
    <message>
        <source>Lose one, and they win the deal.</source>
        <translation>یکی را ببازید، دور مال حریف است.</translation>
    </message>
    <message>
        <source>Lose one, and you still have the court.</source>
        <translation>یکی را هم ببازید، کوت مال شماست.</translation>
    </message>
    <message>
        <source>Seven tricks running!</source>
        <translation>هفت دست پشت هم!</translation>
    </message>
    <message>
        <source>We would win the match.</source>
        <translation>مسابقه را می‌بریم.</translation>
    </message>
    <message>
        <source>They would win the match.</source>
        <translation>مسابقه را حریف می‌برد.</translation>
    </message>
    <message>
        <source>court=kot; courts=kots; caller=hakem; callers=hakems; rung=hokm; sweep=bam; Court Piece=Court Piece</source>
        <extracomment>Never shown. Each usual word, and the one that Hokm&apos;s players say. Only whole words are swapped, the longest first, so a phrase that is paired with itself stays as it is.</extracomment>
        <translation>جارو=بام</translation>
    </message>
    <message>
        <source>court=mendikot; courts=mendikots; rung=hukum; sweep=whitewash; Court Piece=Court Piece</source>
        <extracomment>Never shown. The same for Mendikot&apos;s players.</extracomment>
        <translation>کوت=مندی‌کوت; جارو=وایت‌واش</translation>
    </message>
    <message>
        <source>court=kap; courts=kaps; rung=troef; sweep=baunie; Court Piece=Court Piece</source>
        <extracomment>Never shown. The same for Troefcall&apos;s players.</extracomment>
        <translation>کوت=کاپ; جارو=باونی</translation>
    </message>
    <message>
        <source>Its key, {path}, is missing or damaged. It opens again once that is put back.</source>
        <translation>کلید آن، {path}، گم شده یا خراب است. با برگرداندن کلید، دوباره باز می‌شود.</translation>
    </message>
    <message>
        <source>It has been changed since it was sealed.</source>
        <translation>پس از مهروموم شدن تغییر کرده است.</translation>
    </message>
    <message>
        <source>January</source>
        <translation>ژانویه</translation>
    </message>
    <message>
        <source>February</source>
        <translation>فوریه</translation>
    </message>
    <message>
        <source>March</source>
        <translation>مارس</translation>
    </message>
    <message>
        <source>April</source>
        <translation>آوریل</translation>
    </message>
    <message>
        <source>May</source>
        <translation>مه</translation>
    </message>
    <message>
        <source>June</source>
        <translation>ژوئن</translation>
    </message>
    <message>
        <source>July</source>
        <translation>ژوئیه</translation>
    </message>
    <message>
        <source>August</source>
        <translation>اوت</translation>
    </message>
    <message>
        <source>September</source>
        <translation>سپتامبر</translation>
    </message>
    <message>
        <source>October</source>
        <translation>اکتبر</translation>
    </message>
    <message>
        <source>November</source>
        <translation>نوامبر</translation>
    </message>
    <message>
        <source>December</source>
        <translation>دسامبر</translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation>{day} {month} {year}</translation>
    </message>
    <message>
        <source>Court Piece is already open in another window. You can play here too, and all that you earn is kept, but a match that you leave here goes to the history.</source>
        <translation>کورت پیس در پنجره‌ی دیگری باز است. اینجا هم می‌توانید بازی کنید و هر چه به دست بیاورید می‌ماند، ولی مسابقه‌ای که اینجا نیمه‌کاره بگذارید به سابقه می‌رود.</translation>
    </message>
    <message>
        <source>The backup cannot be saved as {path}: {cause}.</source>
        <translation>نسخه‌ی پشتیبان در {path} ذخیره نمی‌شود: {cause}.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>اول یک نام بنویسید.</translation>
    </message>
    <message>
        <source>{name} was deleted. Bring that player back, or use another name.</source>
        <translation>بازیکنی به نام {name} حذف شده است. او را برگردانید، یا نام دیگری بنویسید.</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>بازیکنی به نام {name} از قبل هست.</translation>
    </message>
    <message>
        <source>The only player cannot be deleted.</source>
        <translation>تنها بازیکن را نمی‌شود حذف کرد.</translation>
    </message>
    <message>
        <source>{path} is damaged, and its readable part is kept. {cause}</source>
        <translation>{path} خراب است و بخش سالمش نگه داشته شد. {cause}</translation>
    </message>
    <message>
        <source>{path} cannot be restored. {cause}</source>
        <translation>{path} بازیابی نمی‌شود. {cause}</translation>
    </message>
    <message>
        <source>The disk refused part of the backup. Restore it again later.</source>
        <translation>بخشی از نسخه‌ی پشتیبان روی دیسک نوشته نشد. بعداً دوباره بازیابی‌اش کنید.</translation>
    </message>
    <message>
        <source>It is not a backup, or is cut short or damaged.</source>
        <translation>این نسخه‌ی پشتیبان نیست، یا ناقص یا خراب است.</translation>
    </message>
    <message>
        <source>It is over a limit: 1,000 MB unpacked, 200,000 files, or 16 MB for one file.</source>
        <translation>از یکی از این سقف‌ها بزرگ‌تر است: 1,000 مگابایت پس از باز شدن، 200,000 فایل، یا 16 مگابایت برای یک فایل.</translation>
    </message>
    <message>
        <source>It holds a path that leads outside: &quot;{name}&quot;.</source>
        <translation>مسیری در آن هست که به بیرون می‌رود: «{name}».</translation>
    </message>
    <message>
        <source>It is not a backup of Court Piece.</source>
        <translation>این نسخه‌ی پشتیبان کورت پیس نیست.</translation>
    </message>
    <message>
        <source>{cause} What you earn meanwhile is kept, and will be added to it.</source>
        <translation>{cause} هر چه در این مدت به دست بیاورید می‌ماند و بعداً به آن اضافه می‌شود.</translation>
    </message>
    <message>
        <source>{path} was damaged. Your progress has been restored from its copies and from the records of your matches.</source>
        <translation>{path} خراب شده بود. پیشرفت شما از روی رونوشت‌های آن و فایل مسابقه‌هایتان بازیابی شد.</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>روزهای پیاپی</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>ریتینگ</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>بازیکن {number}</translation>
    </message>
    <message>
        <source>The matches, cups and settings of {name} will be deleted. For {days} days you can still bring them back.</source>
        <translation>مسابقه‌ها، جام‌ها و تنظیمات {name} حذف می‌شود. تا {days} روز می‌توانید آن‌ها را برگردانید.</translation>
    </message>
    <message>
        <source>Deleted: {name}. Can be brought back until {day}.</source>
        <translation>حذف‌شده: {name}. تا {day} می‌شود برگرداند.</translation>
    </message>
    <message>
        <source>A backup is one file with every player’s settings, matches and progress.</source>
        <translation>نسخه‌ی پشتیبان یک فایل است با تنظیمات، مسابقه‌ها و پیشرفت همه‌ی بازیکن‌ها.</translation>
    </message>
    <message>
        <source>Restoring adds what is missing here, and overwrites nothing.</source>
        <translation>بازیابی هر چه اینجا نیست را اضافه می‌کند و روی چیزی نمی‌نویسد.</translation>
    </message>
    <message>
        <source>It holds no password or key.</source>
        <translation>نسخه‌ی پشتیبان هیچ رمز یا کلیدی ندارد.</translation>
    </message>
    <message>
        <source>Restored. Players: {players}. New matches: {matches}.</source>
        <translation>بازیابی شد. بازیکن‌ها: {players}. مسابقه‌های تازه: {matches}.</translation>
    </message>
    <message>
        <source>{lead} against Master</source>
        <translation>{lead} در برابر استاد</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} و {second}</translation>
    </message>
    <message>
        <source>{dealer} deals, and {caller} leads</source>
        <translation>{dealer} پخش می‌کند و {caller} شروع می‌کند</translation>
    </message>
    <message>
        <source>{dealer} deals, and {caller} hides the rung</source>
        <translation>{dealer} پخش می‌کند و {caller} حکم را به پشت می‌گذارد</translation>
    </message>
    <message>
        <source>{dealer} deals, and {caller} calls</source>
        <translation>{dealer} پخش می‌کند و {caller} حکم می‌کند</translation>
    </message>
    <message>
        <source>Won the deal</source>
        <translation>بردِ دور</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>جارو</translation>
    </message>
    <message>
        <source>Court by revoke</source>
        <translation>کوت با جریمه</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>کوت</translation>
    </message>
    <message>
        <source>The others failed to follow suit</source>
        <translation>حریف خال داشت و نداد</translation>
    </message>
    <message>
        <source>Seven tricks, or the others played on and failed</source>
        <translation>هفت دست، یا حریف ادامه داد و نتوانست</translation>
    </message>
    <message>
        <source>Three tens, or two with seven tricks</source>
        <translation>سه ده‌لو، یا دو تا با هفت دست</translation>
    </message>
    <message>
        <source>Three tens, or two for the caller&apos;s team</source>
        <translation>سه ده‌لو، یا دو تا برای تیم حاکم</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 امتیاز</translation>
    </message>
    <message>
        <source>{count} points</source>
        <translation>{count} امتیاز</translation>
    </message>
    <message>
        <source>{count} courts</source>
        <translation>{count} کوت</translation>
    </message>
    <message>
        <source>The players chose this dealer.</source>
        <translation>این پخش‌کننده را خود بازیکن‌ها انتخاب کردند.</translation>
    </message>
    <message>
        <source>The first dealer was drawn by lot: press a name to choose another.</source>
        <translation>اولین پخش‌کننده با قرعه معلوم شد؛ برای تغییر، روی یک اسم بزنید.</translation>
    </message>
    <message>
        <source>After a redeal, the same player deals again.</source>
        <translation>در پخش دوباره، همان بازیکن پخش می‌کند.</translation>
    </message>
    <message>
        <source>The dealer&apos;s team won, so the deal has passed to the next player.</source>
        <translation>تیم پخش‌کننده برد، پس پخش به نفر بعد رسید.</translation>
    </message>
    <message>
        <source>The dealer&apos;s team suffered a court, so the dealer&apos;s partner takes the deal.</source>
        <translation>تیم پخش‌کننده کوت شد، پس یارِ پخش‌کننده پخش می‌کند.</translation>
    </message>
    <message>
        <source>The dealer&apos;s team lost, so the same player deals again.</source>
        <translation>تیم پخش‌کننده باخت، پس همان بازیکن دوباره پخش می‌کند.</translation>
    </message>
    <message>
        <source>Nobody calls, and the player on the dealer&apos;s right leads.</source>
        <translation>کسی حکم نمی‌کند، و نفر سمت راست پخش‌کننده شروع می‌کند.</translation>
    </message>
    <message>
        <source>Nobody calls, and the player on the dealer&apos;s left leads.</source>
        <translation>کسی حکم نمی‌کند، و نفر سمت چپ پخش‌کننده شروع می‌کند.</translation>
    </message>
    <message>
        <source>The caller sits on the dealer&apos;s right.</source>
        <translation>حاکم سمت راست پخش‌کننده می‌نشیند.</translation>
    </message>
    <message>
        <source>The caller sits on the dealer&apos;s left.</source>
        <translation>حاکم سمت چپ پخش‌کننده می‌نشیند.</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>بازیابی پشتیبان…</translation>
    </message>
    <message>
        <source>Save a backup…</source>
        <translation>ذخیره‌ی پشتیبان…</translation>
    </message>
    <message>
        <source>The backup is saved as {path}.</source>
        <translation>نسخه‌ی پشتیبان در {path} ذخیره شد.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>چه کسی بازی می‌کند؟</translation>
    </message>
    <message>
        <source>New player’s name</source>
        <translation>نام بازیکن تازه</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>افزودن بازیکن</translation>
    </message>
    <message>
        <source>Play as {name}</source>
        <translation>بازی به نام {name}</translation>
    </message>
    <message>
        <source>Play as</source>
        <translation>تغییر بازیکن</translation>
    </message>
    <message>
        <source>Everybody in the family can have a page of their own.</source>
        <translation>هر عضو خانواده می‌تواند صفحه‌ی خودش را داشته باشد.</translation>
    </message>
    <message>
        <source>Delete {name}</source>
        <translation>حذف {name}</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>برگرداندن</translation>
    </message>
    <message>
        <source>Delete this player?</source>
        <translation>این بازیکن حذف شود؟</translation>
    </message>
    <message>
        <source>Choose any deal to correct it.</source>
        <translation>برای اصلاح هر دور، آن را انتخاب کنید.</translation>
    </message>
    <message>
        <source>No deal has been played yet.</source>
        <translation>هنوز دوری بازی نشده است.</translation>
    </message>
    <message>
        <source>Make this player the dealer</source>
        <translation>این بازیکن پخش کند</translation>
    </message>
    <message>
        <source>Take back the last deal</source>
        <translation>پس گرفتن دور آخر</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>مسابقه‌ی بعد</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>هم‌رسانی</translation>
    </message>
    <message>
        <source>Players and game</source>
        <translation>بازیکن‌ها و بازی</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>دورهمی تازه</translation>
    </message>
    <message>
        <source>Earlier trick</source>
        <translation>دست قبل‌تر</translation>
    </message>
    <message>
        <source>Later trick</source>
        <translation>دست بعدتر</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>نمونه</translation>
    </message>
    <message>
        <source>The true cards</source>
        <translation>برگ‌های واقعی</translation>
    </message>
    <message>
        <source>It was the only card that I could play.</source>
        <translation>برگ دیگری نمی‌توانستم بدهم.</translation>
    </message>
    <message>
        <source>Every card that I could play did just the same.</source>
        <translation>هر برگی می‌دادم فرقی نمی‌کرد.</translation>
    </message>
    <message>
        <source>From my seat there was little to choose between them.</source>
        <translation>از جای من فرق چندانی بینشان نبود.</translation>
    </message>
    <message>
        <source>I could not see the other hands, and over the ways that they might lie, it did well enough.</source>
        <translation>برگ‌های بقیه را نمی‌دیدم، و با همه‌ی حالت‌های ممکن، روی هم رفته انتخاب معقولی بود.</translation>
    </message>
    <message>
        <source>It gave us the better chance of a court: {chance} against {instead}.</source>
        <translation>با این، شانس کوت کردن {chance} بود، وگرنه {instead}.</translation>
    </message>
    <message>
        <source>It gave us the better chance to save the court: {chance} against {instead}.</source>
        <translation>با این، شانس کوت نشدن {chance} بود، وگرنه {instead}.</translation>
    </message>
    <message>
        <source>That card made {suit} the rung, and I was better off in them.</source>
        <translation>با آن برگ {suit} حکم شد، و دستم در آن بهتر بود.</translation>
    </message>
    <message>
        <source>With the rung still hidden, the pile was likelier to be ours.</source>
        <translation>با حکم پنهان، شانسمان برای وسط بیشتر بود.</translation>
    </message>
    <message>
        <source>Asking for the rung would have cost me a trump, and the trick was not worth one.</source>
        <translation>رو کردن حکم یک حکمم را می‌سوزاند، و آن دست نمی‌ارزید.</translation>
    </message>
    <message>
        <source>It was sure to pick up {count} tricks.</source>
        <translation>با آن، جمع کردن {count} دست حتمی بود.</translation>
    </message>
    <message>
        <source>I was trying for the pile. This picked it up {chance} of the time, and the {other} only {instead}.</source>
        <translation>چشمم به وسط بود. شانسش با این {chance} بود و با {other} فقط {instead}.</translation>
    </message>
    <message>
        <source>{name} was about to pick up {count} tricks, and I tried to stop it.</source>
        <translation>{name} داشت {count} دست را جمع می‌کرد و خواستم جلویش را بگیرم.</translation>
    </message>
    <message>
        <source>You were picking up {count} tricks, and I kept out of your way.</source>
        <translation>داشتید {count} دست را جمع می‌کردید و نخواستم خرابش کنم.</translation>
    </message>
    <message>
        <source>If I won that trick, one more would take the pile.</source>
        <translation>اگر آن دست را می‌بردم، با یکی دیگر وسط مال ما بود.</translation>
    </message>
    <message>
        <source>I did not want them to win that trick, and be one away from the pile.</source>
        <translation>نمی‌خواستم آن دست را ببرند و یک‌قدمی وسط باشند.</translation>
    </message>
    <message>
        <source>It made the pile ours {chance} of the time, and the {other} {instead}.</source>
        <translation>شانس بردن وسط با این {chance} بود و با {other} {instead}.</translation>
    </message>
    <message>
        <source>Nobody could pick up yet, so I saved the {other} for the pile.</source>
        <translation>هنوز نمی‌شد جمع کرد، پس {other} را برای وسط نگه داشتم.</translation>
    </message>
    <message>
        <source>I held the {other} back, to pick up more with it later.</source>
        <translation>{other} را نگه داشتم تا بعداً بیشتر جمع کند.</translation>
    </message>
    <message>
        <source>I was playing for the last trick, which takes the pile.</source>
        <translation>برای دست آخر بازی می‌کردم، که دست‌های وسط را می‌برد.</translation>
    </message>
    <message>
        <source>I was saving the {other} for the last trick, which takes the pile.</source>
        <translation>{other} را برای دست آخر نگه داشته بودم که وسط را می‌برد.</translation>
    </message>
    <message>
        <source>An ace led just then would have been low.</source>
        <translation>اگر آن موقع با آس شروع می‌کردم پایین حساب می‌شد.</translation>
    </message>
    <message>
        <source>I was trying to give you a chance to trump.</source>
        <translation>می‌خواستم فرصت بریدن به شما بدهم.</translation>
    </message>
    <message>
        <source>I feared that {name} would trump the {other}.</source>
        <translation>ترسیدم {name} {other} را ببُرد.</translation>
    </message>
    <message>
        <source>Leading the {other} would have let them trump more often.</source>
        <translation>اگر با {other} شروع می‌کردم بیشتر می‌بُریدند.</translation>
    </message>
    <message>
        <source>I wanted to make {name} spend a trump.</source>
        <translation>می‌خواستم {name} یک حکم خرج کند.</translation>
    </message>
    <message>
        <source>I was drawing their trumps, so that they could trump less.</source>
        <translation>داشتم حکم‌هایشان را می‌کشیدم تا کمتر ببُرند.</translation>
    </message>
    <message>
        <source>We needed our trumps for trumping, so I did not lead one.</source>
        <translation>حکم‌هایمان را برای بریدن لازم داشتیم، پس با حکم شروع نکردم.</translation>
    </message>
    <message>
        <source>I was getting rid of my {suit}, so that I could trump them.</source>
        <translation>داشتم {suit} را رد می‌کردم تا بعد ببُرم.</translation>
    </message>
    <message>
        <source>You led {suit} first, so I led them back.</source>
        <translation>شما اول با {suit} شروع کردید، من هم برگرداندم.</translation>
    </message>
    <message>
        <source>You called and led trumps, so I led them back.</source>
        <translation>حکم کردید و حکم کشیدید، من هم برگرداندم.</translation>
    </message>
    <message>
        <source>I took your high discard as asking for {suit}.</source>
        <translation>برگ بزرگ که رد دادید، فکر کردم {suit} می‌خواهید.</translation>
    </message>
    <message>
        <source>That high discard was to ask you for {suit}.</source>
        <translation>با رد دادن آن برگ بزرگ، از شما {suit} خواستم.</translation>
    </message>
    <message>
        <source>I was leading towards you. I put your chance of the trick at {chance}.</source>
        <translation>برای شما بازی کردم. به حساب من شانستان برای آن دست {chance} بود.</translation>
    </message>
    <message>
        <source>You had yet to play, so I left the trick to you and kept the {other}.</source>
        <translation>نوبت شما مانده بود، پس دست را به شما سپردم و {other} را نگه داشتم.</translation>
    </message>
    <message>
        <source>It was the top card, and I played it while it could still win.</source>
        <translation>برگ سر بود و تا می‌بُرد بازی‌اش کردم.</translation>
    </message>
    <message>
        <source>I was drawing out higher cards, to set up my {card}.</source>
        <translation>داشتم بالاترها را می‌کشیدم تا {card} من سر شود.</translation>
    </message>
    <message>
        <source>My {card} stood a better chance if somebody else led {suit}.</source>
        <translation>اگر دیگری با {suit} شروع می‌کرد، {card} من شانس بیشتری داشت.</translation>
    </message>
    <message>
        <source>The {other} would not have beaten the {card} either, so I kept it.</source>
        <translation>{other} هم از {card} سر نبود، پس نگهش داشتم.</translation>
    </message>
    <message>
        <source>I played last, and it was enough to win.</source>
        <translation>نفر آخر بودم و همین برای بردن بس بود.</translation>
    </message>
    <message>
        <source>Your card was winning, so I spent nothing on the trick.</source>
        <translation>برگ شما سر بود، پس چیزی خرجش نکردم.</translation>
    </message>
    <message>
        <source>The deal hung on that trick, so I went for it.</source>
        <translation>دور به همان دست بند بود، پس دنبالش رفتم.</translation>
    </message>
    <message>
        <source>It promised us more tricks in {suit}.</source>
        <translation>با آن در {suit} دست‌های بیشتری نصیبمان می‌شد.</translation>
    </message>
    <message>
        <source>It gave my {card} a better chance.</source>
        <translation>به {card} من شانس بیشتری می‌داد.</translation>
    </message>
    <message>
        <source>It left us more chances to trump.</source>
        <translation>فرصت بیشتری برای بریدن به ما می‌داد.</translation>
    </message>
    <message>
        <source>It left them fewer chances to trump.</source>
        <translation>فرصت کمتری برای بریدن به حریف می‌داد.</translation>
    </message>
    <message>
        <source>It made the trick ours {chance} of the time, and the {other} only {instead}.</source>
        <translation>شانس بردن آن دست با این {chance} بود و با {other} فقط {instead}.</translation>
    </message>
    <message>
        <source>It won the trick and the lead, and the {other} would not have.</source>
        <translation>دست را برد و شروع را گرفت؛ {other} نمی‌برد.</translation>
    </message>
    <message>
        <source>Your card did not look safe, so I played over it.</source>
        <translation>به برگ شما مطمئن نبودم، پس بالاتر زدم.</translation>
    </message>
    <message>
        <source>I kept the {other}, to win a later trick with it.</source>
        <translation>{other} را نگه داشتم تا بعداً با آن دستی ببرم.</translation>
    </message>
    <message>
        <source>I got it out of your way, so that you could keep winning in {suit}.</source>
        <translation>از سر راهتان برش داشتم تا در {suit} پشت هم ببرید.</translation>
    </message>
    <message>
        <source>I needed the {other} to guard my {card}.</source>
        <translation>{other} را برای محافظت از {card} لازم داشتم.</translation>
    </message>
    <message>
        <source>I kept my {suit}, which promised more tricks.</source>
        <translation>{suit} را نگه داشتم که امید دست‌های بیشتری داشت.</translation>
    </message>
    <message>
        <source>The trick looked like yours, so I gave you my ten.</source>
        <translation>دست مال شما به نظر می‌آمد، پس ده‌لویم را به شما سپردم.</translation>
    </message>
    <message>
        <source>The {other} would too often have gone to them.</source>
        <translation>ترسیدم {other} دست آن‌ها بیفتد.</translation>
    </message>
    <message>
        <source>There was a ten in that trick, and I went after it.</source>
        <translation>در آن دست ده‌لو بود و دنبالش رفتم.</translation>
    </message>
    <message>
        <source>My ten could win by itself, and I took the chance.</source>
        <translation>ده‌لویم خودش می‌توانست ببرد و فرصت را از دست ندادم.</translation>
    </message>
    <message>
        <source>I tried it against a few guesses at the other hands, and they misled me.</source>
        <translation>چند حدس درباره‌ی برگ‌های بقیه زدم و گمراهم کردند.</translation>
    </message>
    <message>
        <source>I think only of the trick on the table.</source>
        <translation>من فقط به دست روی میز فکر می‌کنم.</translation>
    </message>
    <message>
        <source>I go by rules of thumb, and this time they misled me.</source>
        <translation>من سرانگشتی حساب می‌کنم و این بار اشتباه درآمد.</translation>
    </message>
    <message>
        <source>Praise partner</source>
        <translation>تشویق یار</translation>
    </message>
    <message>
        <source>Well played, partner!</source>
        <translation>آفرین یار، چه برگی!</translation>
    </message>
    <message>
        <source>Scold partner</source>
        <translation>گله از یار</translation>
    </message>
    <message>
        <source>Partner, what was that?</source>
        <translation>یار، این چه برگی بود؟</translation>
    </message>
    <message>
        <source>Trick {number}: the {card}</source>
        <translation>دست {number}: {card}</translation>
    </message>
    <message>
        <source>Even from my seat, the {card} was better.</source>
        <translation>از جای من هم {card} بهتر بود.</translation>
    </message>
    <message>
        <source>Even from my seat, there was a better move.</source>
        <translation>از جای من هم حرکت بهتری بود.</translation>
    </message>
    <message>
        <source>Friends join by a link. This phone holds the cards, so keep the game open.</source>
        <translation>دوستان با یک پیوند وارد می‌شوند. برگ‌ها در همین گوشی است، پس بازی را باز نگه دارید.</translation>
    </message>
    <message>
        <source>Your own broker</source>
        <translation>کارگزار خودتان</translation>
    </message>
    <message>
        <source>It takes the place of that service. Your guests get any login in it.</source>
        <translation>جای آن سرویس را می‌گیرد. اطلاعات ورودی که در آن باشد به مهمان‌هایتان هم می‌رسد.</translation>
    </message>
    <message>
        <source>A new version is ready</source>
        <translation>نسخه‌ی تازه آماده است</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>به‌روزرسانی</translation>
    </message>
    <message>
        <source>Keep your progress safe</source>
        <translation>پیشرفتتان را حفظ کنید</translation>
    </message>
    <message>
        <source>The whole game is on this phone, and plays with no connection.</source>
        <translation>همه‌ی بازی روی این گوشی است و بدون اینترنت کار می‌کند.</translation>
    </message>
    <message>
        <source>The game is not kept on this phone yet, so it needs a connection to start.</source>
        <translation>بازی هنوز روی این گوشی نگه داشته نشده، پس برای شروع اینترنت می‌خواهد.</translation>
    </message>
    <message>
        <source>On the Home Screen</source>
        <translation>روی صفحه‌ی اصلی</translation>
    </message>
    <message>
        <source>Safari erases your progress after seven days without a visit.</source>
        <translation>اگر هفت روز سر نزنید، سافاری پیشرفتتان را پاک می‌کند.</translation>
    </message>
    <message>
        <source>To keep it, save a backup, tap Share and then Add to Home Screen, and restore the backup there.</source>
        <translation>برای نگه داشتنش نسخه‌ی پشتیبان بگیرید، هم‌رسانی و سپس «افزودن به صفحه‌ی اصلی» را بزنید، و پشتیبان را آن‌جا بازیابی کنید.</translation>
    </message>
    <message>
        <source>A browser may erase your progress when it is short of room, and a private window always does. Add the game to your Home Screen from the browser’s menu.</source>
        <translation>مرورگر وقتی جا کم بیاورد شاید پیشرفتتان را پاک کند، و پنجره‌ی ناشناس همیشه پاک می‌کند. بازی را از منوی مرورگر به صفحه‌ی اصلی بیفزایید.</translation>
    </message>
    <message>
        <source>Add to Home Screen</source>
        <translation>افزودن به صفحه‌ی اصلی</translation>
    </message>
    <message>
        <source>A phone cannot restore a backup of more than {number} MB.</source>
        <translation>گوشی نمی‌تواند پشتیبان بزرگ‌تر از {number} مگابایت را بازیابی کند.</translation>
    </message>
    <message>
        <source>How the deal ends</source>
        <translation>سرانجام دور</translation>
    </message>
    <message>
        <source>These are the true cards, played on by bots. One deal proves nothing.</source>
        <translation>این‌ها برگ‌های واقعی‌اند و ربات‌ها بازی را ادامه می‌دهند. یک دور چیزی را ثابت نمی‌کند.</translation>
    </message>
    <message>
        <source>An example: one likely way that the unseen cards lie, and not the true one.</source>
        <translation>یک نمونه: یکی از حالت‌های محتملِ برگ‌های ندیده، نه حالت واقعی.</translation>
    </message>
    <message>
        <source>They part at trick {number}</source>
        <translation>در دست {number} از هم جدا می‌شوند</translation>
    </message>
    <message>
        <source>In the end: {ending}.</source>
        <translation>در پایان: {ending}.</translation>
    </message>
    <message>
        <source>You win with the {card}, and pick up {count} tricks.</source>
        <translation>با {card} می‌برید و {count} دست را جمع می‌کنید.</translation>
    </message>
    <message>
        <source>{name} wins with the {card}, and picks up {count} tricks.</source>
        <translation>{name} با {card} می‌برد و {count} دست را جمع می‌کند.</translation>
    </message>
    <message>
        <source>You trump with the {card}.</source>
        <translation>با {card} می‌بُرید.</translation>
    </message>
    <message>
        <source>{name} trumps with the {card}.</source>
        <translation>{name} با {card} می‌بُرد.</translation>
    </message>
    <message>
        <source>You win with the {card}.</source>
        <translation>دست را با {card} می‌برید.</translation>
    </message>
    <message>
        <source>{name} wins with the {card}.</source>
        <translation>{name} دست را با {card} می‌برد.</translation>
    </message>
</context>
</TS>
