<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hi_IN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>You</source>
        <translation>आप</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>उस्ताद</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>बाज़ी {number}</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>अब इसकी बारी</translation>
    </message>
    <message>
        <source>Replay deal {number}</source>
        <translation>बाज़ी {number} देखें</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>खेल जारी…</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>सटीकता नापी जा रही है…</translation>
    </message>
    <message>
        <source>Five deals, with the same cards for everyone. Can you do better than Master?</source>
        <translation>पाँच बाज़ियाँ, सबके लिए वही पत्ते। उस्ताद से बेहतर खेलकर दिखाएँगे?</translation>
    </message>
    <message>
        <source>Your challenges</source>
        <translation>आपके चैलेंज</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करें</translation>
    </message>
    <message>
        <source>Play today’s</source>
        <translation>आज का खेलें</translation>
    </message>
    <message>
        <source>See today’s result</source>
        <translation>आज का नतीजा देखें</translation>
    </message>
    <message>
        <source>A different game every day.</source>
        <translation>हर दिन एक अलग खेल।</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>रोज़ का चैलेंज</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>पिछला</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>अगला</translation>
    </message>
    <message>
        <source>Days in a row: {count}. A star marks a win over Master.</source>
        <translation>लगातार दिन: {count}। सितारा उस्ताद पर जीत का निशान है।</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>कैलेंडर</translation>
    </message>
    <message>
        <source>In your own game</source>
        <translation>आपके अपने खेल में</translation>
    </message>
    <message>
        <source>Your rules, and new cards every day.</source>
        <translation>आपके नियम, और हर दिन नए पत्ते।</translation>
    </message>
    <message>
        <source>Play your own</source>
        <translation>अपना खेल खेलें</translation>
    </message>
    <message>
        <source>See your result</source>
        <translation>अपना नतीजा देखें</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>दोस्त को चैलेंज दें</translation>
    </message>
    <message>
        <source>Your rules, fresh cards and a code to send.</source>
        <translation>आपके नियम, नए पत्ते और भेजने के लिए एक कोड।</translation>
    </message>
    <message>
        <source>New challenge</source>
        <translation>नया चैलेंज</translation>
    </message>
    <message>
        <source>Type or paste a code</source>
        <translation>कोड लिखें या पेस्ट करें</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>चैलेंज का कोड</translation>
    </message>
    <message>
        <source>Have a code?</source>
        <translation>कोड मिला है?</translation>
    </message>
    <message>
        <source>Open the code</source>
        <translation>कोड खोलें</translation>
    </message>
    <message>
        <source>{code} · {progress}</source>
        <translation>{code} · {progress}</translation>
    </message>
    <message>
        <source>Your page</source>
        <translation>आपका पन्ना</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>नया मैच</translation>
    </message>
    <message>
        <source>Near, far or with real cards</source>
        <translation>पास, दूर या असली ताश से</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>आज</translation>
    </message>
    <message>
        <source>New here? Start here</source>
        <translation>नए हैं? यहाँ से शुरू करें</translation>
    </message>
    <message>
        <source>Rules and lessons</source>
        <translation>नियम और पाठ</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>जारी रखें</translation>
    </message>
    <message>
        <source>{number} {unit}</source>
        <translation>{number} {unit}</translation>
    </message>
    <message>
        <source>Opponents: {level}</source>
        <translation>विरोधी: {level}</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>नतीजा</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>कोड कॉपी करें</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>नतीजा कॉपी करें</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>कैसे खेलें</translation>
    </message>
    <message>
        <source>Play deal {number}</source>
        <translation>बाज़ी {number} खेलें</translation>
    </message>
    <message>
        <source>Code copied</source>
        <translation>कोड कॉपी हुआ</translation>
    </message>
    <message>
        <source>Result copied</source>
        <translation>नतीजा कॉपी हुआ</translation>
    </message>
    <message>
        <source>Compare with Master</source>
        <translation>उस्ताद से तुलना</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>छोड़ें</translation>
    </message>
    <message>
        <source>This deal will start again from its first card, and be marked as restarted.</source>
        <translation>यह बाज़ी पहले पत्ते से फिर शुरू होगी, और उस पर दोबारा शुरू करने का निशान लगेगा।</translation>
    </message>
    <message>
        <source>Leave this deal?</source>
        <translation>यह बाज़ी छोड़ें?</translation>
    </message>
    <message>
        <source>{game} · deal {number} of {deals}</source>
        <translation>{game} · {deals} में से बाज़ी {number}</translation>
    </message>
    <message>
        <source>You did better</source>
        <translation>आप बेहतर रहे</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>बराबर</translation>
    </message>
    <message>
        <source>Master did better</source>
        <translation>उस्ताद बेहतर रहे</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>चाल वापस</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>सलाह</translation>
    </message>
    <message>
        <source>You, by accuracy</source>
        <translation>आप ज़्यादा सटीक रहे</translation>
    </message>
    <message>
        <source>Master, by accuracy</source>
        <translation>उस्ताद ज़्यादा सटीक रहे</translation>
    </message>
    <message>
        <source>Restarted</source>
        <translation>दोबारा शुरू</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>चैलेंज</translation>
    </message>
    <message>
        <source>{game} · {day}</source>
        <translation>{game} · {day}</translation>
    </message>
    <message>
        <source>Won {count} courts</source>
        <translation>{count} कोट किए</translation>
    </message>
    <message>
        <source>Lost {count} courts</source>
        <translation>{count} कोट खाए</translation>
    </message>
    <message>
        <source>Won a court</source>
        <translation>कोट किया</translation>
    </message>
    <message>
        <source>Lost a court</source>
        <translation>कोट खाया</translation>
    </message>
    <message>
        <source>Accuracy {number}%</source>
        <translation>सटीकता {number}%</translation>
    </message>
    <message>
        <source>Master plays your cards against the same bots. Wins and courts count, and accuracy decides a level deal.</source>
        <translation>उस्ताद आपके ही पत्तों से उन्हीं बॉट के खिलाफ़ खेलते हैं। जीत और कोट गिने जाते हैं, और बराबरी पर सटीकता फ़ैसला करती है।</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>जीत</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>हार</translation>
    </message>
    <message>
        <source>Tens {we} – {they}</source>
        <translation>दहले {we} – {they}</translation>
    </message>
    <message>
        <source>Tricks {we} – {they}</source>
        <translation>सर {we} – {they}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>{count} of {deals} deals played</source>
        <translation>पूरी बाज़ियाँ: {deals} में से {count}</translation>
    </message>
    <message>
        <source>Can you do better than Master?</source>
        <translation>उस्ताद से बेहतर खेलकर दिखाएँगे?</translation>
    </message>
    <message>
        <source>Master is still playing…</source>
        <translation>उस्ताद अभी खेल रहे हैं…</translation>
    </message>
    <message>
        <source>Level with Master</source>
        <translation>उस्ताद से बराबरी</translation>
    </message>
    <message>
        <source>You beat Master!</source>
        <translation>आपने उस्ताद को हरा दिया!</translation>
    </message>
    <message>
        <source>Master wins this one</source>
        <translation>इस बार उस्ताद जीते</translation>
    </message>
    <message>
        <source>Against Master: {better} better, {level} level, {worse} worse.</source>
        <translation>उस्ताद के मुकाबले: {better} में आगे, {level} में बराबर, {worse} में पीछे।</translation>
    </message>
    <message>
        <source>Your friend had the same cards, but met another version of the bots.</source>
        <translation>आपके दोस्त के पत्ते यही थे, पर उनका सामना बॉट के किसी और वर्शन से हुआ।</translation>
    </message>
    <message>
        <source>The bots were updated during this challenge, so their play differs.</source>
        <translation>इस चैलेंज के दौरान बॉट अपडेट हुए, इसलिए उनके खेल में फ़र्क है।</translation>
    </message>
    <message>
        <source>Court Piece challenge {code} ({subject}). Me: {yours}. Master: {masters}.</source>
        <translation>कोट पीस चैलेंज {code} ({subject})। मैं: {yours}। उस्ताद: {masters}।</translation>
    </message>
    <message>
        <source>Accuracy {yours}%, and Master’s {masters}%.</source>
        <translation>सटीकता {yours}%, और उस्ताद की {masters}%।</translation>
    </message>
    <message>
        <source>(* with undo, a hint or a restart)</source>
        <translation>(* चाल वापस लेकर, सलाह से या फिर से शुरू करके)</translation>
    </message>
    <message>
        <source>Days in a row: {count}</source>
        <translation>लगातार दिन: {count}</translation>
    </message>
    <message>
        <source>Our court</source>
        <translation>हमारा कोट</translation>
    </message>
    <message>
        <source>Their court</source>
        <translation>उनका कोट</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>सोच जारी है…</translation>
    </message>
    <message>
        <source>Our tricks: {count}</source>
        <translation>हमारे सर: {count}</translation>
    </message>
    <message>
        <source>Their tricks: {count}</source>
        <translation>उनके सर: {count}</translation>
    </message>
    <message>
        <source>In the pile: {count}</source>
        <translation>ढेर में: {count}</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>जाँच जारी…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रहने दें</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>यहाँ से फिर खेलें</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>क्यों?</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>दिखाएँ</translation>
    </message>
    <message>
        <source>All choices</source>
        <translation>सभी चालें</translation>
    </message>
    <message>
        <source>Your turn before</source>
        <translation>आपकी पिछली बारी</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>एक कदम पीछे</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>एक कदम आगे</translation>
    </message>
    <message>
        <source>Your next turn</source>
        <translation>आपकी अगली बारी</translation>
    </message>
    <message>
        <source>{number}: the call</source>
        <translation>{number}: बोली</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>रिव्यू</translation>
    </message>
    <message>
        <source>{number}: trick {trick}</source>
        <translation>{number}: सर {trick}</translation>
    </message>
    <message>
        <source>Trumps still out: {count}</source>
        <translation>तुरुप अभी बाकी: {count}</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>खत्म</translation>
    </message>
    <message>
        <source>Unseen: {cards}</source>
        <translation>अनदेखे: {cards}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>कोई नहीं</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>फिर कोशिश</translation>
    </message>
    <message>
        <source>About Court Piece</source>
        <translation>कोट पीस के बारे में</translation>
    </message>
    <message>
        <source>Court Piece is free software, under the MIT licence. It uses Qt {version} and PySide6, copyright The Qt Company Ltd. and others, under the GNU LGPL, version 3.</source>
        <translation>कोट पीस MIT लाइसेंस वाला फ़्री सॉफ़्टवेयर है। इसमें Qt {version} और PySide6 इस्तेमाल हुए हैं, जिनका कॉपीराइट The Qt Company Ltd. और दूसरों के पास है और जो GNU LGPL, वर्ज़न 3 के तहत हैं।</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>वर्ज़न {version}</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>लाइसेंस</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>पूरा लाइसेंस</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>भाषा</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>सिस्टम वाली</translation>
    </message>
    <message>
        <source>Urdu, Hindi and Persian are model-translated, and may hold mistakes.</source>
        <translation>उर्दू, हिंदी और फ़ारसी का अनुवाद AI मॉडल ने किया है, इसमें गलतियाँ हो सकती हैं।</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>आवाज़</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>आवाज़ें</translation>
    </message>
    <message>
        <source>For the shuffle, cards, pick-ups, your turn and courts.</source>
        <translation>फेंटने, पत्ता चलने, ढेर उठने, आपकी बारी और कोट पर।</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>वॉल्यूम</translation>
    </message>
    <message>
        <source>From 0 to 100.</source>
        <translation>0 से 100 तक।</translation>
    </message>
    <message>
        <source>How to play {game}</source>
        <translation>{game} कैसे खेलें</translation>
    </message>
    <message>
        <source>The basics</source>
        <translation>मोटी बातें</translation>
    </message>
    <message>
        <source>The rules at this table</source>
        <translation>इस मेज़ के नियम</translation>
    </message>
    <message>
        <source>Table advice</source>
        <translation>खेल के गुर</translation>
    </message>
    <message>
        <source>Playing with your partner</source>
        <translation>साथी के साथ मिलकर खेलना</translation>
    </message>
    <message>
        <source>A trick is one card from each player. Follow the suit that was led if you can; if not, play anything.</source>
        <translation>हर खिलाड़ी का एक-एक पत्ता मिलकर एक सर बनता है। जो रंग चला गया है, वही दें; न हो तो कुछ भी चलें।</translation>
    </message>
    <message>
        <source>One suit is trump, called the rung. Any card of it beats any card of another suit.</source>
        <translation>एक रंग तुरुप होता है। उसका हर पत्ता किसी भी दूसरे रंग के हर पत्ते पर भारी है।</translation>
    </message>
    <message>
        <source>In each suit the ace is highest. Then come king, queen, jack, and 10 down to 2.</source>
        <translation>हर रंग में इक्का सबसे बड़ा है। फिर बादशाह, बेगम, गुलाम, और 10 से 2 तक।</translation>
    </message>
    <message>
        <source>The highest trump wins the trick, or else the highest card of the suit led. The winner leads next.</source>
        <translation>जिसकी तुरुप सबसे बड़ी, सर उसका; तुरुप न पड़े, तो चले हुए रंग का सबसे बड़ा पत्ता जीतता है। अगली चाल जीतने वाले की।</translation>
    </message>
    <message>
        <source>You and the player opposite are a team. Everyone gets 13 cards.</source>
        <translation>आप और आपके सामने वाले एक टीम हैं। सबको 13 पत्ते मिलते हैं।</translation>
    </message>
    <message>
        <source>The caller, next after the dealer, leads first.</source>
        <translation>पहली चाल तुरुप बोलने वाले की होती है, जिसकी बारी डीलर के ठीक बाद आती है।</translation>
    </message>
    <message>
        <source>The team that loses a deal deals the next.</source>
        <translation>जो टीम बाज़ी हारे, अगली बार वही बाँटती है।</translation>
    </message>
    <message>
        <source>Make your longest suit the rung. Between equals, take the one with higher cards.</source>
        <translation>अपने सबसे लंबे रंग को तुरुप बनाइए। दो बराबर हों, तो बड़े पत्तों वाला चुनिए।</translation>
    </message>
    <message>
        <source>Cash aces and other top cards of plain suits before an opponent runs out of them.</source>
        <translation>तुरुप के अलावा बाकी रंगों के इक्के और बड़े पत्ते, विरोधियों का वह रंग खत्म होने से पहले चल लीजिए।</translation>
    </message>
    <message>
        <source>If partner is winning the trick, play low.</source>
        <translation>सर साथी का बन रहा हो, तो छोटा पत्ता डालिए।</translation>
    </message>
    <message>
        <source>Out of the suit led? Spend a trump only if the other team would take the trick.</source>
        <translation>चला हुआ रंग नहीं है? तुरुप तभी लगाइए जब सर दूसरी टीम को जा रहा हो।</translation>
    </message>
    <message>
        <source>Keep count of the trumps, and of who has run out of what.</source>
        <translation>तुरुप गिनते रहिए, और याद रखिए कि किसका कौन-सा रंग खत्म है।</translation>
    </message>
    <message>
        <source>Hold a high trump back for a trick that matters, but do not sit on them all.</source>
        <translation>एक बड़ी तुरुप काम के सर के लिए बचाइए, पर सारी दबाकर मत बैठिए।</translation>
    </message>
    <message>
        <source>When an opponent has just won, do all you can to stop them winning again.</source>
        <translation>विरोधी ने अभी सर जीता हो, तो अगला रोकने में पूरा ज़ोर लगा दीजिए।</translation>
    </message>
    <message>
        <source>Overtake partner if that picks up the pile.</source>
        <translation>ढेर उठता हो, तो साथी के पत्ते पर भी बड़ा पत्ता चल दीजिए।</translation>
    </message>
    <message>
        <source>An ace spent before trick {number} is usually wasted.</source>
        <translation>सर {number} से पहले चला इक्का अक्सर बेकार जाता है।</translation>
    </message>
    <message>
        <source>Ask for the rung when the trick is worth trumping: you must trump it if you can.</source>
        <translation>तुरुप तभी खुलवाइए जब सर काटने लायक हो: पास में तुरुप हुई तो काटना ही पड़ेगा।</translation>
    </message>
    <message>
        <source>When you are the first who cannot follow, play your longest suit: it becomes the rung.</source>
        <translation>सबसे पहले आपका रंग खत्म हो, तो अपना सबसे लंबा रंग चलिए: वही तुरुप बनेगा।</translation>
    </message>
    <message>
        <source>Play a ten when your team is likely to take the pile or the trick.</source>
        <translation>दहला तब डालिए जब ढेर या सर आपकी टीम को मिलता दिखे।</translation>
    </message>
    <message>
        <source>Without trumps, the long suit that you set up first wins the late tricks.</source>
        <translation>तुरुप न हो, तो आखिरी सर वही लंबा रंग जीतता है जो पहले तैयार हो जाए।</translation>
    </message>
    <message>
        <source>Play on only when every card you hold is a winner.</source>
        <translation>आगे तभी खेलिए जब आपका हर पत्ता जीतने वाला हो।</translation>
    </message>
    <message>
        <source>Put another winner between two aces.</source>
        <translation>दो इक्कों के बीच कोई और जीतने वाला पत्ता चलिए।</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Left, Right</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>पत्ता चुनें</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter, Space</translation>
    </message>
    <message>
        <source>Play it, hurry, or deal on</source>
        <translation>चलें, जल्दी करें, या आगे बाँटें</translation>
    </message>
    <message>
        <source>Call a suit, or go to it</source>
        <translation>रंग बोलें, या उस पर जाएँ</translation>
    </message>
    <message>
        <source>Go to the buttons</source>
        <translation>बटनों पर जाएँ</translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation>पिछला सर</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>स्कोर शीट</translation>
    </message>
    <message>
        <source>Pause and menu</source>
        <translation>रोकें और मेन्यू</translation>
    </message>
    <message>
        <source>Reveal the rung</source>
        <translation>तुरुप खोलें</translation>
    </message>
    <message>
        <source>Peek at your hidden card</source>
        <translation>अपना बंद पत्ता देखें</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>शॉर्टकट</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>आवाज़ चालू या बंद</translation>
    </message>
    <message>
        <source>Greet your friends</source>
        <translation>दोस्तों से दुआ-सलाम</translation>
    </message>
    <message>
        <source>Next or previous control</source>
        <translation>अगला या पिछला कंट्रोल</translation>
    </message>
    <message>
        <source>Close, or go back</source>
        <translation>बंद करें, या वापस जाएँ</translation>
    </message>
    <message>
        <source>All the keys</source>
        <translation>सारे शॉर्टकट</translation>
    </message>
    <message>
        <source>Praise or scold partner, after a deal</source>
        <translation>बाज़ी के बाद साथी को शाबाशी या डाँट</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>फ़ुल स्क्रीन</translation>
    </message>
    <message>
        <source>Read your hand</source>
        <translation>अपने पत्ते सुनें</translation>
    </message>
    <message>
        <source>Read the trick</source>
        <translation>सर के पत्ते सुनें</translation>
    </message>
    <message>
        <source>Read the rung and the pile</source>
        <translation>तुरुप और ढेर का हाल सुनें</translation>
    </message>
    <message>
        <source>Read the score</source>
        <translation>स्कोर सुनें</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>मेज़ पर</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>कहीं भी</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>स्क्रीन रीडर के साथ</translation>
    </message>
    <message>
        <source>The last trick</source>
        <translation>पिछला सर</translation>
    </message>
    <message>
        <source>Led and won</source>
        <translation>चाल और जीत</translation>
    </message>
    <message>
        <source>Led</source>
        <translation>पहली चाल</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>खेल रुका है</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>खेल चल रहा है</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>जारी रखें</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>मेज़ पर लौटें</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>रफ़्तार</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>धीमी</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>आम</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>तेज़</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>तुरंत</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>The bots react</source>
        <translation>बॉट की प्रतिक्रिया</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>आपके पत्ते</translation>
    </message>
    <message>
        <source>The trick</source>
        <translation>यह सर</translation>
    </message>
    <message>
        <source>Suit order</source>
        <translation>रंगों का क्रम</translation>
    </message>
    <message>
        <source>From left to right, with high cards first.</source>
        <translation>बाएँ से दाएँ, बड़े पत्ते पहले।</translation>
    </message>
    <message>
        <source>Trumps first</source>
        <translation>तुरुप पहले</translation>
    </message>
    <message>
        <source>Once the rung is known, it moves to the left.</source>
        <translation>तुरुप पता चलते ही बाईं तरफ़ आ जाती है।</translation>
    </message>
    <message>
        <source>One click</source>
        <translation>एक क्लिक</translation>
    </message>
    <message>
        <source>Two clicks</source>
        <translation>दो क्लिक</translation>
    </message>
    <message>
        <source>Playing a card</source>
        <translation>पत्ता चलना</translation>
    </message>
    <message>
        <source>With a look during a deal, and with a word after it.</source>
        <translation>बाज़ी के दौरान सिर्फ़ एक नज़र, और बाद में दो बोल।</translation>
    </message>
    <message>
        <source>With two, the first click only lifts it. Dragging always plays.</source>
        <translation>दो में, पहला क्लिक पत्ते को बस उठाता है। खींचने पर पत्ता हमेशा चल जाता है।</translation>
    </message>
    <message>
        <source>Play a sole legal card</source>
        <translation>इकलौती चाल अपने आप</translation>
    </message>
    <message>
        <source>When there is no choice, the card is played for you.</source>
        <translation>जब एक ही पत्ता चल सकता हो, तो वह अपने आप चल जाता है।</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>बेरोक</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>निष्पक्ष</translation>
    </message>
    <message>
        <source>No undo</source>
        <translation>बंद</translation>
    </message>
    <message>
        <source>A fair one never goes back past the rest of the deal, a reveal or the open hands.</source>
        <translation>निष्पक्ष वापसी बाक़ी पत्ते बँटने, तुरुप खुलने या सबके पत्ते खुलने से पीछे नहीं जाती।</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>पत्तों का हिसाब</translation>
    </message>
    <message>
        <source>Shows the cards gone, the trumps out, and who has run out of what.</source>
        <translation>दिखाता है कि कौन-से पत्ते निकल गए, कितनी तुरुप बाकी है, और किसका कौन-सा रंग खत्म है।</translation>
    </message>
    <message>
        <source>From Casual up, your partner keeps to these habits wherever they cost little.</source>
        <translation>शौकिया और उससे ऊपर का साथी इन आदतों पर चलता है, जहाँ इनसे खास नुकसान न हो।</translation>
    </message>
    <message>
        <source>The pace</source>
        <translation>खेल की रफ़्तार</translation>
    </message>
    <message>
        <source>A click on the table hurries any animation.</source>
        <translation>मेज़ पर क्लिक करने से कोई भी एनिमेशन जल्दी पूरा होता है।</translation>
    </message>
    <message>
        <source>Show all hands after the deal</source>
        <translation>बाज़ी के बाद सबके पत्ते दिखाएँ</translation>
    </message>
    <message>
        <source>See what everybody was dealt.</source>
        <translation>देखिए किसको क्या मिला था।</translation>
    </message>
    <message>
        <source>Deal on automatically</source>
        <translation>अगली बाज़ी अपने आप</translation>
    </message>
    <message>
        <source>The next deal starts a few seconds after the result.</source>
        <translation>नतीजे के कुछ सेकंड बाद अगली बाज़ी शुरू हो जाती है।</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>आपका नाम</translation>
    </message>
    <message>
        <source>The bots</source>
        <translation>बॉट</translation>
    </message>
    <message>
        <source>On your right</source>
        <translation>आपके दाएँ</translation>
    </message>
    <message>
        <source>{bot} · {rating}</source>
        <translation>{bot} · {rating}</translation>
    </message>
    <message>
        <source>You have won {won} and lost {lost}.</source>
        <translation>आपकी जीत {won}, हार {lost}।</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>आपके साथी</translation>
    </message>
    <message>
        <source>On your left</source>
        <translation>आपके बाएँ</translation>
    </message>
    <message>
        <source>Click for another portrait</source>
        <translation>दूसरी तस्वीर के लिए क्लिक करें</translation>
    </message>
    <message>
        <source>Change the portrait</source>
        <translation>तस्वीर बदलें</translation>
    </message>
    <message>
        <source>Open a record</source>
        <translation>रिकॉर्ड खोलें</translation>
    </message>
    <message>
        <source>Save this record</source>
        <translation>यह रिकॉर्ड सेव करें</translation>
    </message>
    <message>
        <source>Court Piece records (*.courtpiece)</source>
        <translation>कोट पीस रिकॉर्ड (*.courtpiece)</translation>
    </message>
    <message>
        <source>Backups (*.zip)</source>
        <translation>बैकअप (*.zip)</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>तस्वीरें (*.png)</translation>
    </message>
    <message>
        <source>Share the evening</source>
        <translation>महफ़िल का स्कोर भेजें</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>सभी फ़ाइलें (*)</translation>
    </message>
    <message>
        <source>Your saved sets</source>
        <translation>आपके सेव किए नियम</translation>
    </message>
    <message>
        <source>Reset to the standard game</source>
        <translation>आम नियम वापस लाएँ</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>नाम देकर रखें…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>टेक्स्ट कॉपी करें</translation>
    </message>
    <message>
        <source>{game} · {region}</source>
        <translation>{game} · {region}</translation>
    </message>
    <message>
        <source>Show every option</source>
        <translation>सारे विकल्प दिखाएँ</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>पेस्ट करें</translation>
    </message>
    <message>
        <source>No saved sets yet</source>
        <translation>अभी कुछ सेव नहीं है</translation>
    </message>
    <message>
        <source>{game}, with house rules</source>
        <translation>{game}, घर के नियमों से</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>कॉपी हो गया</translation>
    </message>
    <message>
        <source>These rules cannot be pasted</source>
        <translation>ये नियम पेस्ट नहीं हो सकते</translation>
    </message>
    <message>
        <source>Your game is {game}.</source>
        <translation>आपका खेल है: {game}।</translation>
    </message>
    <message>
        <source>Your other house rules for this game stay, where they fit these answers.</source>
        <translation>इस खेल के लिए आपके घर के बाक़ी नियम, जो इन जवाबों से मेल खाते हैं, बने रहेंगे।</translation>
    </message>
    <message>
        <source>Your house rules for {game} are not saved under a name, so they would be lost.</source>
        <translation>{game} के लिए आपके घर के नियम किसी नाम से सेव नहीं हैं, इसलिए वे मिट जाएँगे।</translation>
    </message>
    <message>
        <source>Replace your house rules?</source>
        <translation>घर के नियम बदल दें?</translation>
    </message>
    <message>
        <source>“{name}” will be deleted. This cannot be undone.</source>
        <translation>“{name}” मिटा दिया जाएगा। इसे वापस नहीं लाया जा सकता।</translation>
    </message>
    <message>
        <source>Delete this saved set?</source>
        <translation>ये सेव किए नियम मिटाएँ?</translation>
    </message>
    <message>
        <source>Name these rules</source>
        <translation>इन नियमों को नाम दें</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>बदल दें</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
    <message>
        <source>{game} · {result} · {reason}</source>
        <translation>{game} · {result} · {reason}</translation>
    </message>
    <message>
        <source>Each pair gives our score first.</source>
        <translation>हर जोड़ी में हमारा स्कोर पहले है।</translation>
    </message>
    <message>
        <source>No deal is finished yet.</source>
        <translation>अभी कोई बाज़ी पूरी नहीं हुई।</translation>
    </message>
    <message>
        <source>Review this deal</source>
        <translation>इस बाज़ी का रिव्यू</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>बाज़ी</translation>
    </message>
    <message>
        <source>{name} dealt</source>
        <translation>बाँट {name} की थी</translation>
    </message>
    <message>
        <source>Match over</source>
        <translation>मैच खत्म</translation>
    </message>
    <message>
        <source>How did it really end?</source>
        <translation>असल में क्या हुआ था?</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>डीलर</translation>
    </message>
    <message>
        <source>Add a missed deal before it</source>
        <translation>इससे पहले की छूटी बाज़ी लिखें</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>यह बाज़ी काट दें</translation>
    </message>
    <message>
        <source>How did the missed deal end?</source>
        <translation>जो बाज़ी छूट गई थी, उसमें क्या हुआ?</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>तस्वीर सेव करें…</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>तस्वीर कॉपी करें</translation>
    </message>
    <message>
        <source>The picture cannot be saved as {path}: {cause}.</source>
        <translation>तस्वीर {path} नाम से सेव नहीं हो सकी: {cause}।</translation>
    </message>
    <message>
        <source>The picture is saved.</source>
        <translation>तस्वीर सेव हो गई।</translation>
    </message>
    <message>
        <source>{title}: {first} {ours}, {second} {theirs}</source>
        <translation>{title}: {first} {ours}, {second} {theirs}</translation>
    </message>
    <message>
        <source>{team} win the match</source>
        <translation>मैच {team} ने जीत लिया</translation>
    </message>
    <message>
        <source>Match {number}</source>
        <translation>मैच {number}</translation>
    </message>
    <message>
        <source>After the end: not counted</source>
        <translation>मैच के बाद की बाज़ी: गिनी नहीं गई</translation>
    </message>
    <message>
        <source>Rung</source>
        <translation>तुरुप</translation>
    </message>
    <message>
        <source>{result} ({points})</source>
        <translation>{result} ({points})</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>दहले</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>सर</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>बाज़ियाँ</translation>
    </message>
    <message>
        <source>Courts</source>
        <translation>कोट</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>पॉइंट</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>सेटिंग</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>घर के नियम</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>खेलें</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>सजावट</translation>
    </message>
    <message>
        <source>Language and sound</source>
        <translation>भाषा और आवाज़</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
    <message>
        <source>What you changed here has not been saved.</source>
        <translation>आपने यहाँ जो बदला है वह सेव नहीं हुआ है।</translation>
    </message>
    <message>
        <source>Keep your changes?</source>
        <translation>बदलाव रखें?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>सेव न करें</translation>
    </message>
    <message>
        <source>Your match is saved up to the last card. If the table is stuck, close the game and open it again.

{cause}

The details are in {path}.</source>
        <translation>आपका मैच पिछले पत्ते तक सेव है। खेल अटक गया हो, तो उसे बंद करके फिर खोलें।

{cause}

पूरी जानकारी {path} में है।</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>कुछ गड़बड़ हो गई</translation>
    </message>
    <message>
        <source>The host cannot be reached. Check that the game is open there, that you are on the same network or VPN, and that no firewall is in the way.</source>
        <translation>होस्ट से जुड़ नहीं पा रहे। देख लें कि वहाँ खेल चालू है, आप उसी नेटवर्क या VPN पर हैं, और कोई फ़ायरवॉल नहीं रोक रही।</translation>
    </message>
    <message>
        <source>The host cannot be reached. Check that the game is open there, and that Court Piece is allowed under System Settings, Privacy &amp; Security, Local Network.</source>
        <translation>होस्ट से जुड़ नहीं पा रहे। देख लें कि वहाँ खेल चालू है, और System Settings में Privacy &amp; Security के नीचे Local Network में कोट पीस को अनुमति है।</translation>
    </message>
    <message>
        <source>This computer’s proxy does not let the game through to that server.</source>
        <translation>इस कंप्यूटर की प्रॉक्सी खेल को उस सर्वर तक नहीं जाने दे रही।</translation>
    </message>
    <message>
        <source>The server’s certificate is not trusted, so nothing was sent to it.</source>
        <translation>सर्वर का सर्टिफ़िकेट भरोसे का नहीं है, इसलिए उसे कुछ नहीं भेजा गया।</translation>
    </message>
    <message>
        <source>Something answers at that address, but not a Court Piece server.</source>
        <translation>उस पते से जवाब तो आ रहा है, पर वह कोट पीस का सर्वर नहीं है।</translation>
    </message>
    <message>
        <source>The server sent something that Court Piece cannot understand.</source>
        <translation>सर्वर ने कुछ ऐसा भेजा जो कोट पीस को समझ नहीं आया।</translation>
    </message>
    <message>
        <source>The network port for hosting is in use or blocked. Close any other copy of Court Piece, and try again.</source>
        <translation>होस्ट करने वाला नेटवर्क पोर्ट खाली नहीं है या ब्लॉक है। कोट पीस कहीं और खुला हो, तो उसे बंद करके फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>दोस्तों के साथ खेलें</translation>
    </message>
    <message>
        <source>The server’s address</source>
        <translation>सर्वर का पता</translation>
    </message>
    <message>
        <source>Code or link</source>
        <translation>कोड या लिंक</translation>
    </message>
    <message>
        <source>No sign-up. Friends join from this app or a phone, and bots fill the rest.</source>
        <translation>कोई साइन-अप नहीं। दोस्त इसी ऐप या फ़ोन से जुड़ते हैं, बाकी सीटों पर बॉट खेलते हैं।</translation>
    </message>
    <message>
        <source>Score pad for real cards</source>
        <translation>असली ताश के लिए स्कोर पैड</translation>
    </message>
    <message>
        <source>The game that you were hosting is saved</source>
        <translation>आपका होस्ट किया खेल सेव है</translation>
    </message>
    <message>
        <source>You still have a seat in a game</source>
        <translation>एक खेल में आपकी सीट अब भी है</translation>
    </message>
    <message>
        <source>Hosting or joining another game gives it up.</source>
        <translation>दूसरा खेल होस्ट करने या उसमें जुड़ने पर यह छूट जाएगा।</translation>
    </message>
    <message>
        <source>Return to the game</source>
        <translation>खेल में लौटें</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>इसी नेटवर्क पर</translation>
    </message>
    <message>
        <source>On a server</source>
        <translation>सर्वर पर</translation>
    </message>
    <message>
        <source>Relay settings</source>
        <translation>रिले की सेटिंग</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>होस्ट</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>खेल होस्ट करें</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>खेल में जुड़ें</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>जुड़ें</translation>
    </message>
    <message>
        <source>For friends on the same Wi-Fi or VPN, with nothing to set up. The game is encrypted, and this computer holds all the cards.</source>
        <translation>एक ही Wi-Fi या VPN वाले दोस्तों के लिए, बिना किसी सेटअप के। खेल एन्क्रिप्टेड है, और सबके पत्ते इसी कंप्यूटर में रहते हैं।</translation>
    </message>
    <message>
        <source>For friends far away. One of you runs “courtpiece-engine serve” on a machine that all can reach.</source>
        <translation>दूर बैठे दोस्तों के लिए। आप में से कोई ऐसी मशीन पर “courtpiece-engine serve” चलाए जिससे सब जुड़ सकें।</translation>
    </message>
    <message>
        <source>Type the code that the host reads out, or paste the code or link that they sent.</source>
        <translation>होस्ट जो कोड पढ़कर सुनाए उसे लिखें, या उसका भेजा कोड या लिंक पेस्ट करें।</translation>
    </message>
    <message>
        <source>For friends in other cities, by a link. The game is encrypted, and this computer holds all the cards.</source>
        <translation>दूसरे शहरों के दोस्तों के लिए, लिंक से। खेल एन्क्रिप्ट होता है, और सारे पत्ते इसी कंप्यूटर पर रहते हैं।</translation>
    </message>
    <message>
        <source>Type the server’s address, such as cards.example.org.</source>
        <translation>सर्वर का पता लिखें, जैसे cards.example.org।</translation>
    </message>
    <message>
        <source>Type the game’s code first, or paste its link.</source>
        <translation>पहले खेल का कोड लिखें, या उसका लिंक पेस्ट करें।</translation>
    </message>
    <message>
        <source>Type your name first, so that your friends know you.</source>
        <translation>पहले अपना नाम लिखें, ताकि दोस्त आपको पहचान लें।</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>बदलें</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>नियम बदलें</translation>
    </message>
    <message>
        <source>Greet</source>
        <translation>नमस्ते कहें</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>मैच शुरू करें</translation>
    </message>
    <message>
        <source>Waiting for {name} to let you in</source>
        <translation>{name} की इजाज़त का इंतज़ार</translation>
    </message>
    <message>
        <source>the host</source>
        <translation>होस्ट</translation>
    </message>
    <message>
        <source>The connection is lost. Reconnecting…</source>
        <translation>कनेक्शन टूट गया। फिर से जुड़ रहे हैं…</translation>
    </message>
    <message>
        <source>Finding the table…</source>
        <translation>मेज़ ढूँढ रहे हैं…</translation>
    </message>
    <message>
        <source>Choose your seats</source>
        <translation>अपनी-अपनी सीट चुनिए</translation>
    </message>
    <message>
        <source>Partners sit opposite. Bots play the seats that nobody takes.</source>
        <translation>साथी आमने-सामने बैठते हैं। खाली रही सीटों पर बॉट खेलेंगे।</translation>
    </message>
    <message>
        <source>Partners sit opposite. {name} starts the match.</source>
        <translation>साथी आमने-सामने बैठते हैं। मैच शुरू करना {name} के हाथ में है।</translation>
    </message>
    <message>
        <source>I’m back</source>
        <translation>मैं हाज़िर हूँ</translation>
    </message>
    <message>
        <source>The next deal in {seconds} s</source>
        <translation>अगली बाज़ी {seconds} सेकंड में</translation>
    </message>
    <message>
        <source>The trick leaves the table in {seconds} s</source>
        <translation>सर {seconds} सेकंड में उठेगा</translation>
    </message>
    <message>
        <source>The relay refuses this game. Check its login.</source>
        <translation>रिले इस खेल को मना कर रहा है। लॉगिन जाँचें।</translation>
    </message>
    <message>
        <source>A bot is playing for you</source>
        <translation>आपकी जगह बॉट खेल रहा है</translation>
    </message>
    <message>
        <source>The bot’s level</source>
        <translation>बॉट का लेवल</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
    <message>
        <source>Bot · {level}</source>
        <translation>बॉट · {level}</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>यहाँ नहीं</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>यहाँ बैठें</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>जगह बदलें</translation>
    </message>
    <message>
        <source>Greet the table</source>
        <translation>सबसे दुआ-सलाम</translation>
    </message>
    <message>
        <source>There is no chat, and no greeting during a deal: partners may not signal.</source>
        <translation>चैट नहीं है, और बाज़ी के बीच दुआ-सलाम भी नहीं: साथी को इशारा करना मना है।</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>यही नियम रखें</translation>
    </message>
    <message>
        <source>If friends on the same Wi-Fi cannot join, Windows Firewall may be keeping them out. Open Windows Security, Firewall &amp; network protection, Allow an app through firewall. Choose Change settings, and tick both Private and Public beside Court Piece.

A guest Wi-Fi may also keep devices apart. A phone’s hotspot usually works.</source>
        <translation>अगर उसी वाई-फ़ाई के दोस्त जुड़ नहीं पा रहे, तो शायद विंडोज़ की फ़ायरवॉल उन्हें रोक रही है। Windows Security खोलें, फिर Firewall &amp; network protection और फिर Allow an app through firewall पर जाएँ। Change settings दबाएँ, और Court Piece के सामने Private और Public दोनों पर निशान लगाएँ।

मेहमानों वाला वाई-फ़ाई भी डिवाइसों को अलग रख सकता है। फ़ोन का हॉटस्पॉट आम तौर पर चल जाता है।</translation>
    </message>
    <message>
        <source>Friends cannot join?</source>
        <translation>दोस्त जुड़ नहीं पा रहे?</translation>
    </message>
    <message>
        <source>Make host</source>
        <translation>होस्ट बनाएँ</translation>
    </message>
    <message>
        <source>Make {name} the host</source>
        <translation>{name} को होस्ट बनाएँ</translation>
    </message>
    <message>
        <source>This computer runs the game, so it stops for everybody. You can save it and bring it back later with the same code, or close it for good.</source>
        <translation>खेल इसी कंप्यूटर से चल रहा है, इसलिए सबके लिए रुक जाएगा। चाहें तो सेव करके बाद में इसी कोड से फिर खोलें, या हमेशा के लिए बंद कर दें।</translation>
    </message>
    <message>
        <source>If you keep your seat, a bot plays for you until you return. If you give it up, the bot stays.</source>
        <translation>सीट रखेंगे, तो आपके लौटने तक बॉट खेलेगा। छोड़ देंगे, तो सीट बॉट की हो जाएगी।</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>यह खेल छोड़ें?</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translation>खेल बंद करें</translation>
    </message>
    <message>
        <source>Give up my seat</source>
        <translation>सीट छोड़ दें</translation>
    </message>
    <message>
        <source>Save for later</source>
        <translation>सेव करके रखें</translation>
    </message>
    <message>
        <source>Keep my seat</source>
        <translation>सीट रखें</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>यहीं रहें</translation>
    </message>
    <message>
        <source>Who is waiting?</source>
        <translation>कौन इंतज़ार में है?</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>मैच ख़त्म करें</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>खेल छोड़ें</translation>
    </message>
    <message>
        <source>End the match for everybody, and go back to the lobby?</source>
        <translation>सबके लिए मैच ख़त्म करके लॉबी में वापस जाएँ?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>बाहर निकलें</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>मेन्यू</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>एक और मैच</translation>
    </message>
    <message>
        <source>Waiting for the host</source>
        <translation>होस्ट का इंतज़ार है</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>लॉबी में लौटें</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>अगली बाज़ी</translation>
    </message>
    <message>
        <source>Waiting for the others</source>
        <translation>बाकी सबका इंतज़ार है</translation>
    </message>
    <message>
        <source>The link as a QR code</source>
        <translation>लिंक का QR कोड</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>लिंक कॉपी करें</translation>
    </message>
    <message>
        <source>The network that your friends are on</source>
        <translation>वह नेटवर्क जिस पर आपके दोस्त हैं</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>दोस्तों को बुलाएँ</translation>
    </message>
    <message>
        <source>Phones scan the square.</source>
        <translation>फ़ोन से QR स्कैन करें।</translation>
    </message>
    <message>
        <source>{network} · {address}</source>
        <translation>{network} · {address}</translation>
    </message>
    <message>
        <source>This computer is on no network, so nobody else can join.</source>
        <translation>यह कंप्यूटर किसी नेटवर्क पर नहीं है, इसलिए और कोई नहीं जुड़ सकता।</translation>
    </message>
    <message>
        <source>Encrypted. The hosting computer holds all the cards.</source>
        <translation>एन्क्रिप्टेड है। सबके पत्ते होस्ट के कंप्यूटर में रहते हैं।</translation>
    </message>
    <message>
        <source>Encrypted. The server holds all the cards.</source>
        <translation>एन्क्रिप्टेड है। सबके पत्ते सर्वर में रहते हैं।</translation>
    </message>
    <message>
        <source>Not encrypted. The hosting computer holds all the cards.</source>
        <translation>एन्क्रिप्टेड नहीं है। सबके पत्ते होस्ट के कंप्यूटर में रहते हैं।</translation>
    </message>
    <message>
        <source>Connected. Friends can join from this app, but phones may not get in yet.</source>
        <translation>संपर्क हो गया। दोस्त इस ऐप से जुड़ सकते हैं, पर फ़ोन शायद अभी न जुड़ पाएँ।</translation>
    </message>
    <message>
        <source>Connected. Friends can join from anywhere.</source>
        <translation>जुड़ गया। दोस्त कहीं से भी शामिल हो सकते हैं।</translation>
    </message>
    <message>
        <source>Not connected to the relay yet. Still trying…</source>
        <translation>रिले से अभी संपर्क नहीं हुआ। कोशिश जारी है…</translation>
    </message>
    <message>
        <source>No page for phones is set under Relay settings, so friends join from this app, by the code.</source>
        <translation>रिले की सेटिंग में फ़ोन का पेज दर्ज नहीं है, इसलिए दोस्त इसी ऐप से, कोड के ज़रिए जुड़ेंगे।</translation>
    </message>
    <message>
        <source>Link copied</source>
        <translation>लिंक कॉपी हुआ</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>बॉट</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>मेहमान</translation>
    </message>
    <message>
        <source>{name} is asking to join</source>
        <translation>{name} की शामिल होने की गुज़ारिश</translation>
    </message>
    <message>
        <source>Give them the seat of {name}</source>
        <translation>उन्हें {name} की जगह दें</translation>
    </message>
    <message>
        <source>As your partner, from the next deal</source>
        <translation>अगली बाज़ी से, आपके साथी</translation>
    </message>
    <message>
        <source>As an opponent, from the next deal</source>
        <translation>अगली बाज़ी से, विरोधी</translation>
    </message>
    <message>
        <source>Turn them away</source>
        <translation>मना करें</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>अभी नहीं</translation>
    </message>
    <message>
        <source>You · host</source>
        <translation>आप · होस्ट</translation>
    </message>
    <message>
        <source>Your partner · host</source>
        <translation>आपके साथी · होस्ट</translation>
    </message>
    <message>
        <source>Opponent · host</source>
        <translation>विरोधी · होस्ट</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>विरोधी</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>{name} को हटाएँ</translation>
    </message>
    <message>
        <source>A bot is covering</source>
        <translation>बॉट सँभाल रहा है</translation>
    </message>
    <message>
        <source>Away · bot in {seconds} s</source>
        <translation>यहाँ नहीं · {seconds} से. में बॉट</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>तैयार</translation>
    </message>
    <message>
        <source>Bot takes over in {seconds} s</source>
        <translation>{seconds} से. में बॉट खेलेगा</translation>
    </message>
    <message>
        <source>{name}: {counts}, {share}.</source>
        <translation>{name}: {counts}, {share}।</translation>
    </message>
    <message>
        <source>From {first} on {first_day} to {last} on {last_day}.</source>
        <translation>{first_day} को {first} से {last_day} को {last} तक।</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>कुल</translation>
    </message>
    <message>
        <source>{name}: {seen}, where chance predicts {expected}, from {low} to {high}.</source>
        <translation>{name}: {seen}, जबकि उम्मीद {expected} की थी, {low} से {high} के बीच।</translation>
    </message>
    <message>
        <source>Are the cards fair?</source>
        <translation>क्या पत्ते ईमानदारी से बँटते हैं?</translation>
    </message>
    <message>
        <source>After a match, see your aces and trumps here beside what chance predicts.</source>
        <translation>मैच के बाद यहाँ देखिए कि आपको कितने इक्के और तुरुप मिले, और उम्मीद कितने की थी।</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>इक्के</translation>
    </message>
    <message>
        <source>Trumps when you called</source>
        <translation>तुरुप, जब आपने बोली</translation>
    </message>
    <message>
        <source>Trumps when another called</source>
        <translation>तुरुप, जब किसी और ने बोली</translation>
    </message>
    <message>
        <source>Gold is what you were dealt. Blue is the range that a fair shuffle keeps to about 19 times in 20, so now and then a count falls outside it.</source>
        <translation>सुनहरा वह है जो आपको मिला। नीला वह दायरा है जिसमें ईमानदार फेंट 20 में से करीब 19 बार रहती है, इसलिए कभी-कभार गिनती इससे बाहर भी जाती है।</translation>
    </message>
    <message>
        <source>Aces count every shuffle, even those redealt or left unfinished.</source>
        <translation>इक्के हर फेंट के गिने जाते हैं, चाहे पत्ते दोबारा बँटे हों या बाज़ी अधूरी रही हो।</translation>
    </message>
    <message>
        <source>A caller picks a long suit, so the cards that chose the rung are taken as given, and only the others as chance.</source>
        <translation>तुरुप बोलने वाले की पसंद लंबा रंग ही होता है, इसलिए जिन पत्तों से तुरुप चुनी गई उन्हें तय माना गया है, और सिर्फ़ बाकियों को किस्मत।</translation>
    </message>
    <message>
        <source>Where nobody calls, the play picks the rung, so only the aces count.</source>
        <translation>जहाँ कोई नहीं बोलता, वहाँ तुरुप खेल से बनती है, इसलिए सिर्फ़ इक्के गिने जाते हैं।</translation>
    </message>
    <message>
        <source>There is no such deal yet.</source>
        <translation>ऐसी कोई बाज़ी अभी नहीं हुई।</translation>
    </message>
    <message>
        <source>Hands: {hands}. Chance predicts {expected}.</source>
        <translation>हाथ: {hands}। उम्मीद {expected} की थी।</translation>
    </message>
    <message>
        <source>Hands by number held (and predicted)</source>
        <translation>कितने हाथों में कितने मिले (और उम्मीद)</translation>
    </message>
    <message>
        <source>Within the usual range</source>
        <translation>आम दायरे में</translation>
    </message>
    <message>
        <source>Above the usual range</source>
        <translation>आम दायरे से ऊपर</translation>
    </message>
    <message>
        <source>Below the usual range</source>
        <translation>आम दायरे से नीचे</translation>
    </message>
    <message>
        <source>Past matches</source>
        <translation>पुराने मैच</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>तारीख</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>खेल</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>विरोधी</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>स्कोर</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>मदद</translation>
    </message>
    <message>
        <source>Deals of this match</source>
        <translation>इस मैच की बाज़ियाँ</translation>
    </message>
    <message>
        <source>You were</source>
        <translation>आप थे</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>सटीकता</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>खोलें</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>एक्सपोर्ट</translation>
    </message>
    <message>
        <source>This record cannot be read</source>
        <translation>यह रिकॉर्ड पढ़ा नहीं जा सका</translation>
    </message>
    <message>
        <source>{file} is not counted. {cause}</source>
        <translation>{file} गिनती में नहीं है। {cause}</translation>
    </message>
    <message>
        <source>{game} · {result}</source>
        <translation>{game} · {result}</translation>
    </message>
    <message>
        <source>{date} · Deals {deals} · Courts {courts}</source>
        <translation>{date} · बाज़ियाँ {deals} · कोट {courts}</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>आगे खेला गया</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>खराब</translation>
    </message>
    <message>
        <source>{accuracy} »</source>
        <translation>{accuracy} »</translation>
    </message>
    <message>
        <source>Review »</source>
        <translation>रिव्यू »</translation>
    </message>
    <message>
        <source>{path} cannot be opened. {cause}</source>
        <translation>{path} को खोला नहीं जा सका। {cause}</translation>
    </message>
    <message>
        <source>Reading a long match…</source>
        <translation>लंबा मैच पढ़ रहे हैं…</translation>
    </message>
    <message>
        <source>The record cannot be saved as {path}: {cause}.</source>
        <translation>रिकॉर्ड {path} नाम से सेव नहीं हो सका: {cause}।</translation>
    </message>
    <message>
        <source>{path} cannot be deleted: {cause}.</source>
        <translation>{path} को मिटाया नहीं जा सका: {cause}।</translation>
    </message>
    <message>
        <source>The {game} match of {date} leaves the history and the statistics. This cannot be undone.</source>
        <translation>{date} का {game} मैच इतिहास और आँकड़ों से हट जाएगा। फिर यह वापस नहीं आएगा।</translation>
    </message>
    <message>
        <source>{path} will be deleted. This cannot be undone.</source>
        <translation>{path} को मिटा दिया जाएगा। फिर यह वापस नहीं आएगा।</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>यह मैच मिटाएँ?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>रहने दें</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>मैच</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>आँकड़े</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>ईमानदारी</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>सभी खेल</translation>
    </message>
    <message>
        <source>Without undo or hints</source>
        <translation>बिना चाल वापसी या सलाह</translation>
    </message>
    <message>
        <source>Reading past matches</source>
        <translation>पुराने मैच पढ़ रहे हैं</translation>
    </message>
    <message>
        <source>The history in {path} cannot be read: {cause}.</source>
        <translation>{path} में रखा इतिहास पढ़ा नहीं जा सका: {cause}।</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>एक नज़र</translation>
    </message>
    <message>
        <source>Reading past matches: {done} of {count}</source>
        <translation>पुराने मैच पढ़ रहे हैं: {count} में से {done}</translation>
    </message>
    <message>
        <source>Records that cannot be read: {count}. They head the list of matches.</source>
        <translation>जो रिकॉर्ड पढ़े नहीं जा सके: {count}। वे मैचों की लिस्ट में सबसे ऊपर हैं।</translation>
    </message>
    <message>
        <source>Your latest deals are being rated…</source>
        <translation>आपकी ताज़ा बाज़ियों की रेटिंग हो रही है…</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>एक पल</translation>
    </message>
    <message>
        <source>Each match needs to be read only once.</source>
        <translation>हर मैच बस एक ही बार पढ़ना पड़ता है।</translation>
    </message>
    <message>
        <source>No matches of this game yet</source>
        <translation>इस खेल का अभी कोई मैच नहीं</translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation>अभी कोई मैच नहीं</translation>
    </message>
    <message>
        <source>Each match that you finish or leave is kept here, to reopen and review.</source>
        <translation>आपका पूरा किया या छोड़ा हर मैच यहाँ रहता है, फिर खोलने और रिव्यू के लिए।</translation>
    </message>
    <message>
        <source>Nothing to count yet</source>
        <translation>अभी गिनने को कुछ नहीं</translation>
    </message>
    <message>
        <source>Every finished deal here had an undo or a hint.</source>
        <translation>यहाँ हर पूरी बाज़ी में चाल वापस हुई या सलाह ली गई।</translation>
    </message>
    <message>
        <source>Your wins, courts and streaks are charted here once a match is over.</source>
        <translation>मैच खत्म होने पर आपकी जीत, कोट और लगातार जीत के चार्ट यहाँ दिखेंगे।</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>जीते मैच</translation>
    </message>
    <message>
        <source>Deals won</source>
        <translation>जीती बाज़ियाँ</translation>
    </message>
    <message>
        <source>for and against</source>
        <translation>किए और खाए</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>सबसे लंबा सिलसिला</translation>
    </message>
    <message>
        <source>deals won in a row</source>
        <translation>बाज़ियाँ लगातार जीतीं</translation>
    </message>
    <message>
        <source>Undo or hints</source>
        <translation>चाल वापसी या सलाह</translation>
    </message>
    <message>
        <source>deals left out</source>
        <translation>बाज़ियाँ नहीं गिनीं</translation>
    </message>
    <message>
        <source>deals counted</source>
        <translation>बाज़ियाँ गिनीं</translation>
    </message>
    <message>
        <source>Deals by game</source>
        <translation>खेल के हिसाब से बाज़ियाँ</translation>
    </message>
    <message>
        <source>Deals by opponents&apos; level</source>
        <translation>विरोधियों के लेवल से बाज़ियाँ</translation>
    </message>
    <message>
        <source>As caller and as defender</source>
        <translation>तुरुप बोलकर और बचाव में</translation>
    </message>
    <message>
        <source>none finished yet</source>
        <translation>अभी कोई पूरा नहीं</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{played} में से {won}</translation>
    </message>
    <message>
        <source>{won} won, {lost} lost</source>
        <translation>{won} जीत, {lost} हार</translation>
    </message>
    <message>
        <source>Courts for and against</source>
        <translation>कोट किए और खाए</translation>
    </message>
    <message>
        <source>Neither side has made a court yet.</source>
        <translation>अभी किसी टीम ने कोट नहीं किया।</translation>
    </message>
    <message>
        <source>{won} for, {lost} against</source>
        <translation>किए: {won}, खाए: {lost}</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>समय के साथ सटीकता</translation>
    </message>
    <message>
        <source>None of these deals has been rated yet.</source>
        <translation>इनमें से किसी बाज़ी की अभी रेटिंग नहीं हुई है।</translation>
    </message>
    <message>
        <source>0% is no better than a random card. The line covers the latest ten deals.</source>
        <translation>शून्य का मतलब है कोई भी पत्ता चल देना। रेखा ताज़ा दस बाज़ियों की है।</translation>
    </message>
    <message>
        <source>Accuracy by the old measure</source>
        <translation>पुराने पैमाने से सटीकता</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>आपकी रेटिंग</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>अभी रेटिंग नहीं</translation>
    </message>
    <message>
        <source>It follows your choices, and not your cards.</source>
        <translation>यह आपके फ़ैसलों से बनती है, पत्तों से नहीं।</translation>
    </message>
    <message>
        <source>It takes more deals to tell. Deals counted: {count}.</source>
        <translation>अभी और बाज़ियाँ चाहिए। गिनी गई बाज़ियाँ: {count}।</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>अस्थायी</translation>
    </message>
    <message>
        <source>It follows your choices, and not your cards. Deals counted: {count}.</source>
        <translation>यह आपकी चालों से बनती है, पत्तों से नहीं। गिनी गई बाज़ियाँ: {count}।</translation>
    </message>
    <message>
        <source>Cups</source>
        <translation>कप</translation>
    </message>
    <message>
        <source>Times: {count}. Under Learn, see “{lesson}”.</source>
        <translation>{count} बार। “सीखें” में “{lesson}” देखें।</translation>
    </message>
    <message>
        <source>No mistake has become a habit.</source>
        <translation>कोई ग़लती आदत नहीं बनी है।</translation>
    </message>
    <message>
        <source>Your costliest habits</source>
        <translation>आपकी सबसे महँगी आदतें</translation>
    </message>
    <message>
        <source>Reviewed deals: {count}. Average: {mean}. The line averages the latest ten.</source>
        <translation>रिव्यू हुई बाज़ियाँ: {count}। औसत: {mean}। लाइन पिछली दस का औसत दिखाती है।</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>दोस्त</translation>
    </message>
    <message>
        <source>Caller</source>
        <translation>तुरुप बोलने वाला</translation>
    </message>
    <message>
        <source>Caller&apos;s partner</source>
        <translation>बोलने वाले के साथी</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>बचाव में</translation>
    </message>
    <message>
        <source>No caller</source>
        <translation>बिना बोली</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>बराबर</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>अधूरा</translation>
    </message>
    <message>
        <source>Points {score}</source>
        <translation>पॉइंट {score}</translation>
    </message>
    <message>
        <source>Courts {score}</source>
        <translation>कोट {score}</translation>
    </message>
    <message>
        <source>Deals {score}</source>
        <translation>बाज़ियाँ {score}</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>दोबारा बाँट</translation>
    </message>
    <message>
        <source>Undo, hint</source>
        <translation>वापसी, सलाह</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>तारीख नहीं</translation>
    </message>
    <message>
        <source>Leave this table</source>
        <translation>यह मेज़ छोड़ें</translation>
    </message>
    <message>
        <source>Court Piece</source>
        <translation>कोट पीस</translation>
    </message>
    <message>
        <source>deals</source>
        <translation>बाज़ियाँ</translation>
    </message>
    <message>
        <source>deal</source>
        <translation>बाज़ी</translation>
    </message>
    <message>
        <source>courts</source>
        <translation>कोट</translation>
    </message>
    <message>
        <source>court</source>
        <translation>कोट</translation>
    </message>
    <message>
        <source>points</source>
        <translation>पॉइंट</translation>
    </message>
    <message>
        <source>point</source>
        <translation>पॉइंट</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>मिनट</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>मिनट</translation>
    </message>
    <message>
        <source>Your saved rules.</source>
        <translation>आपके अपने सेव किए हुए नियम।</translation>
    </message>
    <message>
        <source>{name} · {level}</source>
        <translation>{name} · {level}</translation>
    </message>
    <message>
        <source>Learn it in five minutes.</source>
        <translation>पाँच मिनट में सीख लीजिए।</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>सिखाइए</translation>
    </message>
    <message>
        <source>This copy lacks the compiled kernel, so Expert and Master are slower and weaker.</source>
        <translation>इस कॉपी में कंपाइल किया हुआ कर्नेल नहीं है, इसलिए माहिर और उस्ताद धीमे और कमज़ोर खेलेंगे।</translation>
    </message>
    <message>
        <source>The file policy.bin is missing or damaged, so Expert and Master are weaker. Install the game again.</source>
        <translation>फ़ाइल policy.bin गायब या खराब है, इसलिए माहिर और उस्ताद कमज़ोर खेलेंगे। खेल फिर से इंस्टॉल करें।</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>आपका खेल</translation>
    </message>
    <message>
        <source>Which is ours?</source>
        <translation>हमारा कौन-सा है?</translation>
    </message>
    <message>
        <source>Find your family’s rules</source>
        <translation>अपने घर के नियम खोजें</translation>
    </message>
    <message>
        <source>Meet the bots</source>
        <translation>बॉट से मिलिए</translation>
    </message>
    <message>
        <source>With your house rules.</source>
        <translation>आपके घर के नियमों से।</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>मैच की लंबाई</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>विरोधी</translation>
    </message>
    <message>
        <source>Court Piece cannot save to {path}: {cause}. You can play on, and saving starts again as soon as it can.</source>
        <translation>कोट पीस {path} में सेव नहीं कर पा रहा: {cause}। आप खेलते रहिए, जैसे ही हो सकेगा, सेव होना फिर शुरू हो जाएगा।</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not one of the choices.</source>
        <translation>&quot;{value}&quot; दिए गए विकल्पों में नहीं है।</translation>
    </message>
    <message>
        <source>Setting &quot;{key}&quot;: {cause}</source>
        <translation>सेटिंग &quot;{key}&quot;: {cause}</translation>
    </message>
    <message>
        <source>{path} is left as it is. {cause}</source>
        <translation>{path} को जैसा था वैसा छोड़ दिया गया है। {cause}</translation>
    </message>
    <message>
        <source>{path} is damaged, and is left as it is. {cause}</source>
        <translation>{path} खराब है, और उसे वैसा ही छोड़ दिया गया है। {cause}</translation>
    </message>
    <message>
        <source>A damaged file was set aside as {path}. {cause}</source>
        <translation>एक खराब फ़ाइल {path} नाम से अलग रख दी गई। {cause}</translation>
    </message>
    <message>
        <source>A damaged file was set aside as {path}, and its readable part is kept. {cause}</source>
        <translation>एक खराब फ़ाइल {path} नाम से अलग रख दी गई, और जितना पढ़ा जा सका, बचा लिया गया। {cause}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>फिर खेलें</translation>
    </message>
    <message>
        <source>Change game</source>
        <translation>खेल बदलें</translation>
    </message>
    <message>
        <source>The last deal:</source>
        <translation>आखिरी बाज़ी:</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>सुधारें</translation>
    </message>
    <message>
        <source>Claim the rest</source>
        <translation>बाकी सर हमारे</translation>
    </message>
    <message>
        <source>Play the rest for me</source>
        <translation>बाकी मेरे लिए खेल दें</translation>
    </message>
    <message>
        <source>Call blind</source>
        <translation>ब्लाइंड बोलें</translation>
    </message>
    <message>
        <source>Call the rung</source>
        <translation>तुरुप बोलिए</translation>
    </message>
    <message>
        <source>Saras has no trumps. Nor has naras, where twos are high.</source>
        <translation>सरस और नरस में तुरुप नहीं। नरस में दुक्की बड़ी है।</translation>
    </message>
    <message>
        <source>These five are poor enough for a redeal.</source>
        <translation>ये पाँचों इतने कमज़ोर हैं कि आप दोबारा बँटवा सकते हैं।</translation>
    </message>
    <message>
        <source>A blind call leaves it to your seventh card.</source>
        <translation>ब्लाइंड बोलने पर तुरुप आपके सातवें पत्ते से बनेगी।</translation>
    </message>
    <message>
        <source>Your longest suit is usually best.</source>
        <translation>अक्सर सबसे लंबा रंग ही सबसे अच्छा रहता है।</translation>
    </message>
    <message>
        <source>The pile</source>
        <translation>ढेर</translation>
    </message>
    <message>
        <source>Click to peek</source>
        <translation>क्लिक करके देखें</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>स्कोर</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>बारी है</translation>
    </message>
    <message>
        <source>Trump</source>
        <translation>तुरुप</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>हम</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>वे</translation>
    </message>
    <message>
        <source>Progress through the match</source>
        <translation>मैच कहाँ तक पहुँचा</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>लगातार</translation>
    </message>
    <message>
        <source>The card table</source>
        <translation>ताश की मेज़</translation>
    </message>
    <message>
        <source>Left and Right choose a card. F1 lists the keys.</source>
        <translation>बाएँ और दाएँ तीर से पत्ता चुनें। F1 से सारे शॉर्टकट दिखते हैं।</translation>
    </message>
    <message>
        <source>Progress through the tutorial</source>
        <translation>अब तक कितना सीखा</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>अब तक</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>छोड़कर आगे</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>खत्म करें</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>सही!</translation>
    </message>
    <message>
        <source>There is better</source>
        <translation>इससे बेहतर चाल है</translation>
    </message>
    <message>
        <source>Now play it out to the last card.</source>
        <translation>अब इसे आख़िरी पत्ते तक खेलें।</translation>
    </message>
    <message>
        <source>{instruction}.</source>
        <translation>{instruction}।</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>आपकी टीम</translation>
    </message>
    <message>
        <source>You and Partner are a team. Left and Right play against you.</source>
        <translation>आप और आपके साथी एक टीम हैं। बाएँ वाले और दाएँ वाले आपके खिलाफ़ खेलते हैं।</translation>
    </message>
    <message>
        <source>Everyone plays one card in turn, and the four cards make a trick. Right goes first, or “leads”.</source>
        <translation>सब बारी-बारी एक पत्ता चलते हैं, और चार पत्तों का एक सर बनता है। पहली चाल दाएँ वाले की है।</translation>
    </message>
    <message>
        <source>Right led a diamond, so the highest diamond wins here. Click your ace to play it.</source>
        <translation>दाएँ वाले ने ईंट चली है, तो ईंट का सबसे बड़ा पत्ता जीतेगा। अपने इक्के पर क्लिक करके उसे चलिए।</translation>
    </message>
    <message>
        <source>That diamond is lower than the king. Play your ace to beat it.</source>
        <translation>ईंट का यह पत्ता बादशाह से छोटा है। उसे हराने के लिए इक्का चलिए।</translation>
    </message>
    <message>
        <source>Your trick!</source>
        <translation>सर आपका!</translation>
    </message>
    <message>
        <source>The ace is highest. Then come king, queen, jack, and 10 down to 2.</source>
        <translation>इक्का सबसे बड़ा है। फिर बादशाह, बेगम, गुलाम, और 10 से 2 तक।</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>जीतना कैसे है</translation>
    </message>
    <message>
        <source>A deal has thirteen tricks. The team that takes seven wins it.</source>
        <translation>एक बाज़ी में तेरह सर होते हैं। जो टीम सात बना ले, बाज़ी उसकी।</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>पहली चाल</translation>
    </message>
    <message>
        <source>Whoever wins a trick leads the next, with any card. Try your 3 of clubs.</source>
        <translation>जो सर जीते, अगली चाल उसी की, किसी भी पत्ते से। चिड़ी का 3 चलकर देखिए।</translation>
    </message>
    <message>
        <source>That is a fair lead too. This time play the 3 of clubs, and watch Partner.</source>
        <translation>यह चाल भी ठीक है। पर इस बार चिड़ी का 3 चलिए, और साथी को देखिए।</translation>
    </message>
    <message>
        <source>Teamwork</source>
        <translation>मिलकर खेलना</translation>
    </message>
    <message>
        <source>Partner’s ace wins. A team shares its tricks, so this is yours too.</source>
        <translation>साथी का इक्का जीता। टीम के सर साझे होते हैं, तो यह आपका भी हुआ।</translation>
    </message>
    <message>
        <source>Following suit</source>
        <translation>रंग पर रंग</translation>
    </message>
    <message>
        <source>Partner led a heart, and you must play one if you can. None beats the ace, so give up your lowest.</source>
        <translation>साथी ने पान चला है, और आपके पास पान हो तो वही देना होगा। इक्के से बड़ा कोई नहीं, इसलिए सबसे छोटा डाल दीजिए।</translation>
    </message>
    <message>
        <source>That follows suit, but the ace still wins. Keep your higher hearts: play the 4.</source>
        <translation>रंग तो सही है, पर जीतेगा इक्का ही। पान के बड़े पत्ते बचाइए: 4 चलिए।</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>बहुत बढ़िया</translation>
    </message>
    <message>
        <source>Left wins this one, but you have kept your king.</source>
        <translation>यह सर बाएँ वाले का हुआ, पर आपका बादशाह बच गया।</translation>
    </message>
    <message>
        <source>The rung</source>
        <translation>तुरुप</translation>
    </message>
    <message>
        <source>One suit is the rung, or trump, and beats the other three. In this deal it is spades.</source>
        <translation>एक रंग तुरुप होता है, जो बाकी तीनों पर भारी है। इस बाज़ी में तुरुप हुकुम है।</translation>
    </message>
    <message>
        <source>Trumping</source>
        <translation>तुरुप से काटना</translation>
    </message>
    <message>
        <source>You have no clubs left, so you may play any card. Which one beats the king?</source>
        <translation>आपकी चिड़ी खत्म है, तो कोई भी पत्ता चल सकते हैं। बादशाह को कौन-सा हराएगा?</translation>
    </message>
    <message>
        <source>Only a club or a trump can win this trick. Play your trump, the 2 of spades.</source>
        <translation>यह सर सिर्फ़ चिड़ी या तुरुप ही जीत सकती है। अपनी तुरुप चलिए: हुकुम का 2।</translation>
    </message>
    <message>
        <source>Trumped!</source>
        <translation>काट दिया!</translation>
    </message>
    <message>
        <source>Your little 2 beats a king. Only a higher spade would have beaten it.</source>
        <translation>आपकी छोटी-सी दुक्की ने बादशाह को हरा दिया। इसे हुकुम का बड़ा पत्ता ही हरा सकता था।</translation>
    </message>
    <message>
        <source>That was Single Sar. In Double Sar, those four tricks would wait in a pile, still nobody’s.</source>
        <translation>यह था सिंगल सर। डबल सर में ये चारों सर ढेर में पड़े रहते, अभी किसी के नहीं।</translation>
    </message>
    <message>
        <source>From the fifth trick on, the same player winning two in a row takes the pile.</source>
        <translation>पाँचवें सर से, जो खिलाड़ी खुद लगातार दो सर जीते, ढेर उसका।</translation>
    </message>
    <message>
        <source>Two in a row</source>
        <translation>लगातार दो</translation>
    </message>
    <message>
        <source>You won the last trick, so win this one too. The ace of hearts has gone, so lead the next best heart.</source>
        <translation>पिछला सर आपने जीता, अब यह भी जीतिए। पान का इक्का निकल चुका है, तो उसके बाद का सबसे बड़ा पान चलिए।</translation>
    </message>
    <message>
        <source>Someone holds a higher card of that suit. No heart beats your king, so lead it.</source>
        <translation>उस रंग का इससे बड़ा पत्ता किसी के पास है। आपके बादशाह से बड़ा कोई पान नहीं बचा, वही चलिए।</translation>
    </message>
    <message>
        <source>All yours!</source>
        <translation>सब आपके!</translation>
    </message>
    <message>
        <source>You won two in a row, so your team takes all five tricks.</source>
        <translation>आपने लगातार दो जीते, तो पाँचों सर आपकी टीम के हुए।</translation>
    </message>
    <message>
        <source>Calling the rung</source>
        <translation>तुरुप बोलना</translation>
    </message>
    <message>
        <source>The player after the dealer picks the rung from five cards. That is you: call the suit you hold most of.</source>
        <translation>डीलर के बाद वाले को पाँच पत्ते देखकर तुरुप चुननी होती है। इस बार वह आप हैं: जिस रंग के पत्ते सबसे ज़्यादा हों, वही बोलिए।</translation>
    </message>
    <message>
        <source>Three of your five cards are hearts. More trumps win more tricks, so call hearts.</source>
        <translation>आपके पाँच में से तीन पत्ते पान के हैं। जितनी ज़्यादा तुरुप, उतने ज़्यादा सर, तो पान बोलिए।</translation>
    </message>
    <message>
        <source>This is Single Sar again. A team that wins the first seven tricks makes a court, the great prize.</source>
        <translation>अब फिर सिंगल सर। जो टीम पहले सातों सर जीत ले, वह कोट करती है, और यही सबसे बड़ी जीत है।</translation>
    </message>
    <message>
        <source>Go for it</source>
        <translation>हो जाए!</translation>
    </message>
    <message>
        <source>What a hand! Aces, kings and the best trumps. Lead any card you like.</source>
        <translation>क्या पत्ते हैं! इक्के, बादशाह और सबसे बड़ी तुरुप। जो मन करे, चलिए।</translation>
    </message>
    <message>
        <source>Six to go</source>
        <translation>छह और</translation>
    </message>
    <message>
        <source>You won, so you lead again.</source>
        <translation>सर आपने जीता, तो चाल फिर आपकी।</translation>
    </message>
    <message>
        <source>Five to go</source>
        <translation>पाँच और</translation>
    </message>
    <message>
        <source>Play on. If you miss a card, Last trick shows it again.</source>
        <translation>खेलते रहिए। कोई पत्ता देखने से रह जाए, तो “पिछला सर” उसे फिर दिखा देगा।</translation>
    </message>
    <message>
        <source>Four to go</source>
        <translation>चार और</translation>
    </message>
    <message>
        <source>Play on. In a match, Hint suggests a card and Undo takes one back.</source>
        <translation>खेलते रहिए। मैच में “सलाह” पत्ता सुझाती है और “चाल वापस” से पत्ता लौट आता है।</translation>
    </message>
    <message>
        <source>Three to go</source>
        <translation>तीन और</translation>
    </message>
    <message>
        <source>Play on. In Double Sar, a court takes all thirteen tricks.</source>
        <translation>खेलते रहिए। डबल सर में कोट के लिए पूरे तेरह सर चाहिए।</translation>
    </message>
    <message>
        <source>Two to go</source>
        <translation>दो और</translation>
    </message>
    <message>
        <source>They cannot stop you now.</source>
        <translation>अब वे आपको नहीं रोक सकते।</translation>
    </message>
    <message>
        <source>One to go</source>
        <translation>बस एक और</translation>
    </message>
    <message>
        <source>Win this, and it is a court.</source>
        <translation>यह जीते, तो कोट पक्का।</translation>
    </message>
    <message>
        <source>You made a court!</source>
        <translation>आपने कोट कर दिया!</translation>
    </message>
    <message>
        <source>You are ready for a match.</source>
        <translation>अब आप मैच के लिए तैयार हैं।</translation>
    </message>
    <message>
        <source>Yours is {game}, where a court is the first seven tricks, as here.</source>
        <translation>आपका खेल {game} है, जिसमें यहाँ की तरह पहले सात सर कोट हैं।</translation>
    </message>
    <message>
        <source>Yours is {game}, where a court takes all thirteen tricks.</source>
        <translation>आपका खेल {game} है, जिसमें कोट के लिए पूरे तेरह सर चाहिए।</translation>
    </message>
    <message>
        <source>Yours is {game}, where the tens count, and a court takes all four.</source>
        <translation>आपका खेल {game} है, जिसमें दहले गिने जाते हैं और कोट के लिए चारों चाहिए।</translation>
    </message>
    <message>
        <source>Court!</source>
        <translation>कोट!</translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>पहेलियाँ हल करें</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>खेलना सीखें</translation>
    </message>
    <message>
        <source>Your own mistakes: {count}</source>
        <translation>आपकी अपनी ग़लतियाँ: {count}</translation>
    </message>
    <message>
        <source>Your own worst mistakes come back here after three days, until you solve them.</source>
        <translation>आपकी बड़ी ग़लतियाँ तीन दिन बाद यहाँ लौटती हैं, जब तक आप उन्हें हल न कर लें।</translation>
    </message>
    <message>
        <source>{count} of {puzzles} solved</source>
        <translation>{puzzles} में से {count} हल</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>पाठ</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>पहेलियाँ</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>दौरा</translation>
    </message>
    <message>
        <source>Today’s challenge</source>
        <translation>आज का चैलेंज</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>सीखें</translation>
    </message>
    <message>
        <source>About</source>
        <translation>जानकारी</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>पहली स्क्रीन</translation>
    </message>
    <message>
        <source>Start a new match</source>
        <translation>नया मैच शुरू करें</translation>
    </message>
    <message>
        <source>The match in progress ends here, and is kept in the history as unfinished.</source>
        <translation>चालू मैच यहीं खत्म हो जाएगा, और इतिहास में अधूरा दर्ज रहेगा।</translation>
    </message>
    <message>
        <source>Leave this match?</source>
        <translation>यह मैच छोड़ें?</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>बैकअप</translation>
    </message>
    <message>
        <source>Rules never change in the middle of a match. Keep them for the next match, or leave this one and start again now.</source>
        <translation>मैच के बीच नियम नहीं बदलते। इन्हें अगले मैच के लिए रखें, या यह मैच छोड़कर अभी नया शुरू करें।</translation>
    </message>
    <message>
        <source>When should the new rules apply?</source>
        <translation>नए नियम कब से लगें?</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>अभी नया मैच</translation>
    </message>
    <message>
        <source>From the next match</source>
        <translation>अगले मैच से</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>यहाँ से आगे खेलें</translation>
    </message>
    <message>
        <source>Next stop: {city}</source>
        <translation>अगला पड़ाव: {city}</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>चैंपियन</translation>
    </message>
    <message>
        <source>&quot;{word}&quot; is not a suit; write S, H, D or C.</source>
        <translation>&quot;{word}&quot; कोई रंग नहीं है; S, H, D या C लिखें।</translation>
    </message>
    <message>
        <source>&quot;{word}&quot; is not a card; write a rank and a suit, such as TH.</source>
        <translation>&quot;{word}&quot; कोई पत्ता नहीं है; नंबर और रंग लिखें, जैसे TH।</translation>
    </message>
    <message>
        <source>That code is from a newer version of Court Piece. Update to play it.</source>
        <translation>यह कोड कोट पीस के नए वर्ज़न का है। खेलने के लिए अपडेट करें।</translation>
    </message>
    <message>
        <source>That is not a challenge code.</source>
        <translation>यह चैलेंज का कोड नहीं है।</translation>
    </message>
    <message>
        <source>That is too short: a code has 12 letters and digits or more.</source>
        <translation>यह बहुत छोटा है: कोड में कम से कम 12 अक्षर और अंक होते हैं।</translation>
    </message>
    <message>
        <source>That code has a mistake in it. Check each letter and digit.</source>
        <translation>इस कोड में कोई गलती है। हर अक्षर और अंक मिला लें।</translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>फ़ाइल पढ़ी नहीं जा सकी: {cause}।</translation>
    </message>
    <message>
        <source>It is larger than the limit of 16 MB.</source>
        <translation>यह 16 MB की सीमा से बड़ी है।</translation>
    </message>
    <message>
        <source>It is not UTF-8 or UTF-16 text (byte {position}).</source>
        <translation>यह UTF-8 या UTF-16 टेक्स्ट नहीं है (बाइट {position})।</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>यह खाली है।</translation>
    </message>
    <message>
        <source>It is nested more than 32 levels deep.</source>
        <translation>इसमें एक के अंदर एक 32 से ज़्यादा परतें हैं।</translation>
    </message>
    <message>
        <source>It holds a number that is far too long.</source>
        <translation>इसमें एक संख्या बहुत ही लंबी है।</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>यह JSON ऑब्जेक्ट नहीं है।</translation>
    </message>
    <message>
        <source>Its &quot;format&quot; is not &quot;{name}&quot;.</source>
        <translation>इसका &quot;format&quot; &quot;{name}&quot; नहीं है।</translation>
    </message>
    <message>
        <source>Its &quot;version&quot; must be a whole number, 1 or more.</source>
        <translation>इसका &quot;version&quot; 1 या उससे बड़ी पूरी संख्या होना चाहिए।</translation>
    </message>
    <message>
        <source>It is version {version}, from a newer Court Piece; this one reads {newest}.</source>
        <translation>यह वर्ज़न {version} है, जो नए कोट पीस का है; यह वाला {newest} तक पढ़ता है।</translation>
    </message>
    <message>
        <source>A field is wrong: {cause}.</source>
        <translation>एक फ़ील्ड गलत है: {cause}।</translation>
    </message>
    <message>
        <source>It is not valid JSON: there is a comma too many at line {line}.</source>
        <translation>यह सही JSON नहीं है: लाइन {line} में एक कॉमा फ़ालतू है।</translation>
    </message>
    <message>
        <source>It is not valid JSON at line {line}, column {column} ({cause}).</source>
        <translation>लाइन {line}, कॉलम {column} पर JSON सही नहीं है ({cause})।</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is given twice, with two values.</source>
        <translation>&quot;{key}&quot; दो बार दिया गया है, अलग-अलग वैल्यू के साथ।</translation>
    </message>
    <message>
        <source>The rules name no preset; choose from {names}.</source>
        <translation>नियमों में किसी खेल (preset) का नाम नहीं है; इनमें से चुनें: {names}।</translation>
    </message>
    <message>
        <source>&quot;{preset}&quot; is not a preset; choose from {names}.</source>
        <translation>&quot;{preset}&quot; नाम का कोई खेल नहीं है; इनमें से चुनें: {names}।</translation>
    </message>
    <message>
        <source>The rule &quot;{key}&quot; is unknown.</source>
        <translation>&quot;{key}&quot; नाम का कोई नियम नहीं है।</translation>
    </message>
    <message>
        <source>The rules {key} = {value} and {other} = {theirs} do not go together.</source>
        <translation>नियम {key} = {value} और {other} = {theirs} साथ नहीं चल सकते।</translation>
    </message>
    <message>
        <source>The first court wins the match.</source>
        <translation>पहला कोट मैच जिता देता है।</translation>
    </message>
    <message>
        <source>The first point wins the match.</source>
        <translation>पहला पॉइंट मैच जिता देता है।</translation>
    </message>
    <message>
        <source>The deal before it is unfinished.</source>
        <translation>इससे पहले की बाज़ी अधूरी है।</translation>
    </message>
    <message>
        <source>The match is already over.</source>
        <translation>मैच पहले ही खत्म हो चुका है।</translation>
    </message>
    <message>
        <source>The dealer is seat {dealer}, but it is seat {due}&apos;s turn to deal.</source>
        <translation>डीलर सीट {dealer} है, पर बाँटने की बारी सीट {due} की है।</translation>
    </message>
    <message>
        <source>The cards have not been dealt.</source>
        <translation>पत्ते अभी बँटे नहीं हैं।</translation>
    </message>
    <message>
        <source>The rule {key} cannot be {value}; choose from {choices}.</source>
        <translation>नियम {key} में {value} नहीं चलेगा; इनमें से चुनें: {choices}।</translation>
    </message>
    <message>
        <source>The rule {key} cannot be {value}; write true or false.</source>
        <translation>नियम {key} में {value} नहीं चलेगा; true या false लिखें।</translation>
    </message>
    <message>
        <source>The rule {key} cannot be {value}; write a whole number from {low} to {high}.</source>
        <translation>नियम {key} में {value} नहीं चलेगा; {low} से {high} तक की कोई पूरी संख्या लिखें।</translation>
    </message>
    <message>
        <source>The rule {key} cannot be {value}; write two whole numbers from 1 to {high}.</source>
        <translation>नियम {key} में {value} नहीं चलेगा; 1 से {high} तक की दो पूरी संख्याएँ लिखें।</translation>
    </message>
    <message>
        <source>Pakistan and North India</source>
        <translation>पाकिस्तान और उत्तर भारत</translation>
    </message>
    <message>
        <source>India</source>
        <translation>भारत</translation>
    </message>
    <message>
        <source>Iran</source>
        <translation>ईरान</translation>
    </message>
    <message>
        <source>Suriname</source>
        <translation>सूरीनाम</translation>
    </message>
    <message>
        <source>Single Sar</source>
        <translation>सिंगल सर</translation>
    </message>
    <message>
        <source>The classic: first to seven tricks.</source>
        <translation>वही पुराना खेल: पहले सात सर बनाइए।</translation>
    </message>
    <message>
        <source>Double Sar</source>
        <translation>डबल सर</translation>
    </message>
    <message>
        <source>Win two in a row to take the pile.</source>
        <translation>लगातार दो सर जीतिए, ढेर उठाइए।</translation>
    </message>
    <message>
        <source>Hidden Rung</source>
        <translation>बंद तुरुप</translation>
    </message>
    <message>
        <source>The rung lies face down until asked for.</source>
        <translation>माँगे जाने तक तुरुप बंद रहती है।</translation>
    </message>
    <message>
        <source>Be-ranga</source>
        <translation>बे-रंगा</translation>
    </message>
    <message>
        <source>No call: the first card off suit sets the rung.</source>
        <translation>कोई नहीं बोलता: पहला बेरंग पत्ता ही तुरुप।</translation>
    </message>
    <message>
        <source>Hokm</source>
        <translation>होक्म</translation>
    </message>
    <message>
        <source>The Persian game: hakem, kot and points.</source>
        <translation>ईरानी खेल: हाकिम, कोट और पॉइंट।</translation>
    </message>
    <message>
        <source>Dehla Pakad</source>
        <translation>दहला पकड़</translation>
    </message>
    <message>
        <source>Catch the tens as they fall in the pile.</source>
        <translation>ढेर में गिरते दहले पकड़िए।</translation>
    </message>
    <message>
        <source>Mendikot</source>
        <translation>मेंडीकोट</translation>
    </message>
    <message>
        <source>Win the tens, with the hukum face down.</source>
        <translation>दहले जीतिए, तुरुप उलटी रखी है।</translation>
    </message>
    <message>
        <source>Troefcall</source>
        <translation>ट्रोफ़कॉल</translation>
    </message>
    <message>
        <source>Take the kap, or risk it for a baunie.</source>
        <translation>काप ले लीजिए, या बाउनी के लिए दाँव पर लगाइए।</translation>
    </message>
    <message>
        <source>It holds more than the limit of 10,000 deals.</source>
        <translation>इसमें 10,000 की सीमा से ज़्यादा बाज़ियाँ हैं।</translation>
    </message>
    <message>
        <source>Deal {deal}: {cause}</source>
        <translation>बाज़ी {deal}: {cause}</translation>
    </message>
    <message>
        <source>Deal {deal}, action {index} (&quot;{action}&quot;): {cause}</source>
        <translation>बाज़ी {deal}, चाल {index} (&quot;{action}&quot;): {cause}</translation>
    </message>
    <message>
        <source>Seat {seat} needs 13 cards, and has {count}.</source>
        <translation>सीट {seat} के पास 13 पत्ते होने चाहिए, पर {count} हैं।</translation>
    </message>
    <message>
        <source>{card} is dealt more than once.</source>
        <translation>यह पत्ता एक से ज़्यादा बार बँटा है: {card}।</translation>
    </message>
    <message>
        <source>In a record hide names a card; blind and reveal do not.</source>
        <translation>रिकॉर्ड में hide के साथ पत्ता लिखा जाता है; blind और reveal के साथ नहीं।</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not the address of a server.</source>
        <translation>&quot;{text}&quot; किसी सर्वर का पता नहीं है।</translation>
    </message>
    <message>
        <source>A six-character code needs its server&apos;s address. Paste the link instead.</source>
        <translation>छह अक्षर के कोड के साथ सर्वर का पता भी चाहिए। इसकी जगह लिंक पेस्ट करें।</translation>
    </message>
    <message>
        <source>That code is mistyped. Check each character, or paste the link.</source>
        <translation>कोड गलत टाइप हुआ है। हर अक्षर मिला लें, या लिंक पेस्ट करें।</translation>
    </message>
    <message>
        <source>You are the host until {away} is back.</source>
        <translation>{away} के लौटने तक होस्ट आप हैं।</translation>
    </message>
    <message>
        <source>You are the host.</source>
        <translation>होस्ट आप हैं।</translation>
    </message>
    <message>
        <source>{name} is the host until {away} is back.</source>
        <translation>{away} के लौटने तक होस्ट: {name}।</translation>
    </message>
    <message>
        <source>{name} is the host.</source>
        <translation>होस्ट: {name}।</translation>
    </message>
    <message>
        <source>Bot playing</source>
        <translation>बॉट खेल रहा है</translation>
    </message>
    <message>
        <source>One deal</source>
        <translation>एक बाज़ी</translation>
    </message>
    <message>
        <source>{count} deals</source>
        <translation>{count} बाज़ियाँ</translation>
    </message>
    <message>
        <source>First court wins</source>
        <translation>पहले कोट पर जीत</translation>
    </message>
    <message>
        <source>First to {count} courts</source>
        <translation>{count} कोट पर जीत</translation>
    </message>
    <message>
        <source>First point wins</source>
        <translation>पहले पॉइंट पर जीत</translation>
    </message>
    <message>
        <source>First to {count} points</source>
        <translation>{count} पॉइंट पर जीत</translation>
    </message>
    <message>
        <source>One minute</source>
        <translation>एक मिनट</translation>
    </message>
    <message>
        <source>{count} minutes</source>
        <translation>{count} मिनट</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>नमस्ते!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>गुड लक!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>वाह, क्या खेले!</translation>
    </message>
    <message>
        <source>Thanks for the game!</source>
        <translation>शुक्रिया, मज़ा आ गया!</translation>
    </message>
    <message>
        <source>Back in a moment.</source>
        <translation>बस, अभी आए।</translation>
    </message>
    <message>
        <source>No game has that code. Check it, or ask the host for a new one.</source>
        <translation>इस कोड का कोई खेल नहीं है। कोड मिला लें, या होस्ट से नया माँगें।</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried. Try again in a moment.</source>
        <translation>बहुत से ग़लत कोड आज़माए गए। ज़रा देर में फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>All four seats of that game are taken.</source>
        <translation>उस खेल की चारों सीटें भर चुकी हैं।</translation>
    </message>
    <message>
        <source>The host has another version of Court Piece. Update both.</source>
        <translation>होस्ट के पास कोट पीस का दूसरा वर्ज़न है। दोनों को अपडेट करें।</translation>
    </message>
    <message>
        <source>The server can take no more games for now.</source>
        <translation>सर्वर पर अभी और खेलों की जगह नहीं है।</translation>
    </message>
    <message>
        <source>Only the host can start a game here. Ask for a code.</source>
        <translation>यहाँ सिर्फ़ होस्ट को खेल शुरू करने की इजाज़त है। उनसे कोड माँगें।</translation>
    </message>
    <message>
        <source>You no longer have a seat in that game.</source>
        <translation>उस खेल में अब आपकी सीट नहीं है।</translation>
    </message>
    <message>
        <source>Your seat is now open in another window or on another device.</source>
        <translation>आपकी सीट अब किसी दूसरी विंडो या डिवाइस पर खुली है।</translation>
    </message>
    <message>
        <source>That game has been closed.</source>
        <translation>वह खेल बंद हो चुका है।</translation>
    </message>
    <message>
        <source>The server could not understand a message.</source>
        <translation>सर्वर को एक मैसेज समझ नहीं आया।</translation>
    </message>
    <message>
        <source>Too many messages were sent too quickly.</source>
        <translation>बहुत जल्दी-जल्दी बहुत सारे मैसेज भेजे गए।</translation>
    </message>
    <message>
        <source>The server lacks the key to that saved game. Your seat is kept.</source>
        <translation>सर्वर के पास उस सेव किए खेल की कुंजी नहीं है। आपकी सीट बनी हुई है।</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>यह अभी नहीं हो सकता।</translation>
    </message>
    <message>
        <source>Game code</source>
        <translation>खेल का कोड</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>खेल में जुड़ें</translation>
    </message>
    <message>
        <source>Or start your own</source>
        <translation>या अपना खेल शुरू करें</translation>
    </message>
    <message>
        <source>Play against bots</source>
        <translation>बॉट के खिलाफ़ खेलें</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>जुड़ रहे हैं…</translation>
    </message>
    <message>
        <source>The connection was lost. Getting your seat back…</source>
        <translation>कनेक्शन टूट गया। आपकी सीट वापस ले रहे हैं…</translation>
    </message>
    <message>
        <source>The host cannot be reached. Check that the game is still open, and that you are on the right network.</source>
        <translation>होस्ट से जुड़ नहीं पा रहे। देख लें कि खेल अभी चालू है और आप सही नेटवर्क पर हैं।</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>लिंक कॉपी करें</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>लिंक कॉपी हो गया।</translation>
    </message>
    <message>
        <source>Partners sit opposite. Empty seats are played by bots.</source>
        <translation>साथी आमने-सामने बैठते हैं। खाली सीटों पर बॉट खेलेंगे।</translation>
    </message>
    <message>
        <source>The other team</source>
        <translation>दूसरी टीम</translation>
    </message>
    <message>
        <source>The bot&apos;s level</source>
        <translation>बॉट का लेवल</translation>
    </message>
    <message>
        <source>Remove {name}? A bot takes the seat.</source>
        <translation>{name} को हटाएँ? सीट पर बॉट बैठेगा।</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>लंबाई</translation>
    </message>
    <message>
        <source>This phone runs the game. Close it for everybody?</source>
        <translation>खेल इसी फ़ोन पर चल रहा है। सबके लिए बंद कर दें?</translation>
    </message>
    <message>
        <source>Loading the game</source>
        <translation>खेल लोड हो रहा है</translation>
    </message>
    <message>
        <source>The game is not fully downloaded yet. Connect to the internet, and try again.</source>
        <translation>खेल अभी पूरा डाउनलोड नहीं हुआ है। इंटरनेट से जुड़कर फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>The game cannot start in this browser. Update it, or try another.</source>
        <translation>खेल इस ब्राउज़र में नहीं चल सकता। इसे अपडेट करें, या कोई दूसरा आज़माएँ।</translation>
    </message>
    <message>
        <source>The game is now open in another tab. Everything is saved.</source>
        <translation>खेल अब किसी दूसरे टैब में खुला है। सब कुछ सेव है।</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>यहाँ खेलें</translation>
    </message>
    <message>
        <source>This browser lets the game save nothing. Leave private browsing, or save a backup before you close it.</source>
        <translation>यह ब्राउज़र खेल को कुछ भी सेव नहीं करने दे रहा। प्राइवेट ब्राउज़िंग छोड़ें, या इसे बंद करने से पहले बैकअप सेव कर लें।</translation>
    </message>
    <message>
        <source>There is no room to save. Free some space, or save a backup before you close the game. Saving starts again by itself.</source>
        <translation>सेव करने की जगह नहीं बची। कुछ जगह खाली करें, या खेल बंद करने से पहले बैकअप सेव कर लें। जगह मिलते ही खेल अपने आप सेव होने लगेगा।</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>नियम</translation>
    </message>
    <message>
        <source>The house rules</source>
        <translation>घर के नियम</translation>
    </message>
    <message>
        <source>Waiting for {name} to start</source>
        <translation>{name} के शुरू करने का इंतज़ार है</translation>
    </message>
    <message>
        <source>{name}: {greeting}</source>
        <translation>{name}: {greeting}</translation>
    </message>
    <message>
        <source>Tap to peek</source>
        <translation>छूकर देखें</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>आपके पत्ते</translation>
    </message>
    <message>
        <source>Dealer: {name}</source>
        <translation>डीलर: {name}</translation>
    </message>
    <message>
        <source>Return to game {code}</source>
        <translation>खेल {code} में वापस</translation>
    </message>
    <message>
        <source>Usual length</source>
        <translation>आम लंबाई</translation>
    </message>
    <message>
        <source>Type a whole number from {low} to {high}.</source>
        <translation>{low} से {high} तक की कोई पूरी संख्या लिखें।</translation>
    </message>
    <message>
        <source>That was not sent, because the connection is lost.</source>
        <translation>यह भेजा नहीं जा सका, क्योंकि कनेक्शन टूट गया है।</translation>
    </message>
    <message>
        <source>Back to the standard game</source>
        <translation>आम नियमों पर वापस</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>सबके पत्ते</translation>
    </message>
    <message>
        <source>You play from the next deal. If the match ends first, you play in the next one.</source>
        <translation>आप अगली बाज़ी से खेलेंगे। अगर मैच पहले ख़त्म हो गया, तो अगले मैच में खेलेंगे।</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>जवाब दें</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>स्कोर</translation>
    </message>
    <message>
        <source>Leave for good? A bot takes your seat.</source>
        <translation>पक्का छोड़ना है? आपकी सीट पर बॉट बैठेगा।</translation>
    </message>
    <message>
        <source>A bot plays for you in {seconds} s</source>
        <translation>{seconds} सेकंड में आपकी जगह बॉट खेलेगा</translation>
    </message>
    <message>
        <source>A bot plays for {name} in {seconds} s</source>
        <translation>{seconds} सेकंड में {name} की जगह बॉट खेलेगा</translation>
    </message>
    <message>
        <source>A bot is playing for you.</source>
        <translation>आपकी जगह बॉट खेल रहा है।</translation>
    </message>
    <message>
        <source>Dealing and the rung</source>
        <translation>बाँट और तुरुप</translation>
    </message>
    <message>
        <source>Winning a deal</source>
        <translation>बाज़ी जीतना</translation>
    </message>
    <message>
        <source>Scoring the match</source>
        <translation>मैच का हिसाब</translation>
    </message>
    <message>
        <source>Direction of play</source>
        <translation>खेल की दिशा</translation>
    </message>
    <message>
        <source>Which neighbour plays after you.</source>
        <translation>आपके बाद किस तरफ़ वाले की बारी आएगी।</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>घड़ी से उल्टी</translation>
    </message>
    <message>
        <source>Play passes to the right.</source>
        <translation>बारी दाईं तरफ़ जाती है।</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>घड़ी की तरह</translation>
    </message>
    <message>
        <source>Play passes to the left.</source>
        <translation>बारी बाईं तरफ़ जाती है।</translation>
    </message>
    <message>
        <source>Choosing the rung</source>
        <translation>तुरुप चुनना</translation>
    </message>
    <message>
        <source>How the trump suit is decided.</source>
        <translation>तुरुप कैसे तय होगी।</translation>
    </message>
    <message>
        <source>Called aloud</source>
        <translation>बोलकर</translation>
    </message>
    <message>
        <source>A hidden card</source>
        <translation>बंद पत्ते से</translation>
    </message>
    <message>
        <source>First card off suit</source>
        <translation>पहले बेरंग पत्ते से</translation>
    </message>
    <message>
        <source>Nobody calls. The first card that does not follow suit sets the rung.</source>
        <translation>कोई नहीं बोलता। चले हुए रंग से अलग जो पहला पत्ता गिरे, उसी का रंग तुरुप बनता है।</translation>
    </message>
    <message>
        <source>Blind call</source>
        <translation>ब्लाइंड बोली</translation>
    </message>
    <message>
        <source>The caller may leave the rung to their seventh card.</source>
        <translation>तुरुप बोलने वाला चाहे तो तुरुप अपने सातवें पत्ते पर छोड़ दे।</translation>
    </message>
    <message>
        <source>The caller may leave the rung to their seventh card, shown to all.</source>
        <translation>तुरुप बोलने वाला चाहे तो तुरुप अपने सातवें पत्ते पर छोड़ दे, जो सबको दिखाया जाता है।</translation>
    </message>
    <message>
        <source>A blind call needs a rung that is called aloud.</source>
        <translation>ब्लाइंड बोली तभी हो सकती है जब तुरुप बोलकर तय हो।</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>कभी नहीं</translation>
    </message>
    <message>
        <source>Nothing above a ten</source>
        <translation>दहले से बड़ा कुछ नहीं</translation>
    </message>
    <message>
        <source>A caller with nothing above a ten may ask for a redeal.</source>
        <translation>दहले से बड़ा कोई पत्ता न हो, तो तुरुप बोलने वाले को दोबारा बँटवाने की छूट है।</translation>
    </message>
    <message>
        <source>Nothing above a nine</source>
        <translation>नहले से बड़ा कुछ नहीं</translation>
    </message>
    <message>
        <source>A caller with nothing above a nine may ask for a redeal.</source>
        <translation>नहले से बड़ा कोई पत्ता न हो, तो तुरुप बोलने वाले को दोबारा बँटवाने की छूट है।</translation>
    </message>
    <message>
        <source>No picture card</source>
        <translation>कोई तस्वीर नहीं</translation>
    </message>
    <message>
        <source>A caller with no jack, queen or king may ask for a redeal.</source>
        <translation>गुलाम, बेगम या बादशाह न हो, तो तुरुप बोलने वाले को दोबारा बँटवाने की छूट है।</translation>
    </message>
    <message>
        <source>No picture in thirteen</source>
        <translation>तेरह में कोई तस्वीर नहीं</translation>
    </message>
    <message>
        <source>A caller with no jack, queen or king among all thirteen cards may ask for a redeal instead of leading.</source>
        <translation>तेरहों पत्तों में गुलाम, बेगम या बादशाह न हो, तो तुरुप बोलने वाला पहली चाल के बजाय दोबारा बँटवा सकता है।</translation>
    </message>
    <message>
        <source>When nobody calls, nobody can ask for a redeal.</source>
        <translation>जब तुरुप कोई बोलता ही नहीं, तो दोबारा बँटवा भी नहीं सकता।</translation>
    </message>
    <message>
        <source>A redeal on thirteen cards needs a rung that is called aloud.</source>
        <translation>तेरह पत्तों पर दोबारा बँटवाना तभी हो सकता है जब तुरुप बोलकर तय हो।</translation>
    </message>
    <message>
        <source>A caller who sees all thirteen cards has no redeal on five.</source>
        <translation>तुरुप बोलने वाला तेरहों पत्ते देख ले, तो पाँच पर दोबारा नहीं बँटवा सकता।</translation>
    </message>
    <message>
        <source>Redeals in a row</source>
        <translation>लगातार दोबारा बाँट</translation>
    </message>
    <message>
        <source>After this many, the caller must play the cards.</source>
        <translation>इतनी बार के बाद तुरुप बोलने वाले को उन्हीं पत्तों से खेलना होगा।</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>कोई सीमा नहीं</translation>
    </message>
    <message>
        <source>Redeals in a row are limited to {redeal_limit}.</source>
        <translation>दोबारा बाँट लगातार {redeal_limit} बार तक ही हो सकती है।</translation>
    </message>
    <message>
        <source>Collecting tricks</source>
        <translation>सर उठाना</translation>
    </message>
    <message>
        <source>Whether tricks are taken at once or pile up in the middle.</source>
        <translation>सर तुरंत उठेंगे या बीच में उनका ढेर लगेगा।</translation>
    </message>
    <message>
        <source>Each trick</source>
        <translation>हर सर</translation>
    </message>
    <message>
        <source>Each trick goes to its winner&apos;s team.</source>
        <translation>हर सर जीतने वाले की टीम को मिलता है।</translation>
    </message>
    <message>
        <source>Tricks pile up until one player wins two in a row and picks them all up. The last trick takes what is left.</source>
        <translation>सरों का ढेर लगता रहता है, जब तक एक ही खिलाड़ी लगातार दो जीतकर सब न उठा ले। बचा हुआ ढेर आखिरी सर के साथ जाता है।</translation>
    </message>
    <message>
        <source>First pick-up</source>
        <translation>पहली बार ढेर उठना</translation>
    </message>
    <message>
        <source>The earliest trick that can end in a pick-up.</source>
        <translation>सबसे पहले किस सर पर ढेर उठ सकता है।</translation>
    </message>
    <message>
        <source>There is no pick-up before trick {first_pickup}.</source>
        <translation>सर {first_pickup} से पहले ढेर नहीं उठता।</translation>
    </message>
    <message>
        <source>Pick-up on the twelfth</source>
        <translation>बारहवें पर ढेर उठना</translation>
    </message>
    <message>
        <source>Turn this off to leave the pile for the last trick.</source>
        <translation>ढेर आखिरी सर के लिए छोड़ना हो, तो इसे बंद कर दें।</translation>
    </message>
    <message>
        <source>There is no pick-up on trick 12.</source>
        <translation>सर 12 पर ढेर नहीं उठता।</translation>
    </message>
    <message>
        <source>Two aces running</source>
        <translation>लगातार दो इक्के</translation>
    </message>
    <message>
        <source>Some tables think two aces too easy a way to take the pile.</source>
        <translation>कई घरों में दो इक्कों से ढेर उठाना ज़्यादा ही आसान माना जाता है।</translation>
    </message>
    <message>
        <source>Count as usual</source>
        <translation>हमेशा की तरह गिनें</translation>
    </message>
    <message>
        <source>Do not pick up</source>
        <translation>ढेर नहीं उठेगा</translation>
    </message>
    <message>
        <source>Two wins that are both made with aces do not pick up.</source>
        <translation>दोनों सर इक्कों से जीते हों, तो ढेर नहीं उठता।</translation>
    </message>
    <message>
        <source>Second ace is low</source>
        <translation>दूसरा इक्का छोटा</translation>
    </message>
    <message>
        <source>An ace led straight after winning with an ace ranks below the two, except in the last trick.</source>
        <translation>इक्के से जीतने के ठीक बाद चला गया इक्का दुक्की से भी छोटा होता है, सिवाय आखिरी सर के।</translation>
    </message>
    <message>
        <source>What a team must collect to win the deal.</source>
        <translation>बाज़ी जीतने के लिए टीम को क्या जुटाना है।</translation>
    </message>
    <message>
        <source>The caller sees</source>
        <translation>तुरुप बोलने वाला देखता है</translation>
    </message>
    <message>
        <source>How many cards are dealt before the rung is chosen.</source>
        <translation>तुरुप चुनने से पहले कितने पत्ते बँटते हैं।</translation>
    </message>
    <message>
        <source>Five cards</source>
        <translation>पाँच पत्ते</translation>
    </message>
    <message>
        <source>All thirteen</source>
        <translation>पूरे तेरह</translation>
    </message>
    <message>
        <source>Saras and naras</source>
        <translation>सरस और नरस</translation>
    </message>
    <message>
        <source>The caller may choose to play without trumps.</source>
        <translation>तुरुप बोलने वाला चाहे तो बिना तुरुप खेल सकता है।</translation>
    </message>
    <message>
        <source>The caller may play without trumps: saras (aces high), naras (twos high, aces low) or tak-naras (aces high, then twos, down to kings).</source>
        <translation>तुरुप बोलने वाला बिना तुरुप भी खेल सकता है: सरस (इक्का बड़ा), नरस (दुक्की बड़ी, इक्का छोटा) या तक-नरस (इक्का, फिर दुक्की, और बादशाह सबसे छोटा)।</translation>
    </message>
    <message>
        <source>Playing without trumps needs a rung that is called aloud.</source>
        <translation>बिना तुरुप का खेल तभी हो सकता है जब तुरुप बोलकर तय हो।</translation>
    </message>
    <message>
        <source>Playing without trumps cannot go with a pile.</source>
        <translation>बिना तुरुप का खेल और ढेर साथ नहीं चल सकते।</translation>
    </message>
    <message>
        <source>Revealing the rung</source>
        <translation>तुरुप खुलवाना</translation>
    </message>
    <message>
        <source>Whether a player who cannot follow suit has a choice.</source>
        <translation>जिसके पास रंग न हो, उसकी मर्ज़ी चलती है या नहीं।</translation>
    </message>
    <message>
        <source>If they ask</source>
        <translation>अगर वह कहे</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>हमेशा</translation>
    </message>
    <message>
        <source>The first player who cannot follow suit must have it revealed.</source>
        <translation>सबसे पहले जिसके पास रंग न हो, उसे वह पत्ता खुलवाना होगा।</translation>
    </message>
    <message>
        <source>Duty to trump</source>
        <translation>तुरुप चलने की मजबूरी</translation>
    </message>
    <message>
        <source>Whoever has the rung revealed need not play a trump.</source>
        <translation>तुरुप खुलवाने वाले के लिए तुरुप चलना ज़रूरी नहीं।</translation>
    </message>
    <message>
        <source>Two tens each</source>
        <translation>दो-दो दहले</translation>
    </message>
    <message>
        <source>Who wins when the tens are shared.</source>
        <translation>दहले बराबर हों, तो कौन जीतता है।</translation>
    </message>
    <message>
        <source>The caller&apos;s team</source>
        <translation>तुरुप बोलने वाले की टीम</translation>
    </message>
    <message>
        <source>At two tens each, the caller&apos;s team wins.</source>
        <translation>दो-दो दहलों पर तुरुप बोलने वाले की टीम जीतती है।</translation>
    </message>
    <message>
        <source>The team with seven tricks</source>
        <translation>सात सर वाली टीम</translation>
    </message>
    <message>
        <source>At two tens each, the team with seven tricks wins.</source>
        <translation>दो-दो दहलों पर सात सर वाली टीम जीतती है।</translation>
    </message>
    <message>
        <source>Points for a sweep</source>
        <translation>सफ़ाए के पॉइंट</translation>
    </message>
    <message>
        <source>For going on from a court to take all thirteen tricks.</source>
        <translation>कोट के बाद भी खेलकर तेरहों सर लेने पर।</translation>
    </message>
    <message>
        <source>All thirteen tricks are a sweep, which scores {sweep_points}.</source>
        <translation>तेरहों सर लेना सफ़ाया कहलाता है, जिसके {sweep_points} पॉइंट हैं।</translation>
    </message>
    <message>
        <source>Here all thirteen tricks are the court itself.</source>
        <translation>यहाँ तेरहों सर खुद ही कोट हैं।</translation>
    </message>
    <message>
        <source>After the first seven</source>
        <translation>पहले सात के बाद</translation>
    </message>
    <message>
        <source>Whether a team that has its court plays on for all thirteen.</source>
        <translation>कोट कर लेने वाली टीम तेरहों सर के लिए खेलती रहती है या नहीं।</translation>
    </message>
    <message>
        <source>Play goes on</source>
        <translation>खेल जारी रहता है</translation>
    </message>
    <message>
        <source>Stop or play on</source>
        <translation>रुकें या खेलते रहें</translation>
    </message>
    <message>
        <source>After the first seven tricks, the winner chooses to stop or to play on.</source>
        <translation>पहले सात सर के बाद जीतने वाला चुनता है कि रुके या खेलता रहे।</translation>
    </message>
    <message>
        <source>The choice to play on needs a court by the first seven tricks.</source>
        <translation>आगे खेलने की छूट तभी है जब कोट पहले सात सर से हो।</translation>
    </message>
    <message>
        <source>There is nothing to play on for until all thirteen tricks score.</source>
        <translation>जब तक तेरहों सर का कोई इनाम न हो, आगे खेलने का फ़ायदा नहीं।</translation>
    </message>
    <message>
        <source>Playing on and failing</source>
        <translation>आगे खेलकर नाकामी</translation>
    </message>
    <message>
        <source>What it costs to lose a trick after choosing to play on.</source>
        <translation>आगे खेलने के बाद एक सर हारने की कीमत।</translation>
    </message>
    <message>
        <source>Costs nothing</source>
        <translation>कुछ नहीं जाता</translation>
    </message>
    <message>
        <source>Loses the deal</source>
        <translation>बाज़ी जाती है</translation>
    </message>
    <message>
        <source>A team that plays on and loses a trick loses the deal, and its court.</source>
        <translation>जो टीम आगे खेलकर एक सर हार जाए, उसकी बाज़ी भी जाती है और कोट भी।</translation>
    </message>
    <message>
        <source>Only a team that chose to play on can be made to pay for it.</source>
        <translation>कीमत वही टीम चुकाती है जिसने खुद आगे खेलना चुना हो।</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source>What do you need to win a deal?</source>
        <translation>बाज़ी जीतने के लिए क्या चाहिए?</translation>
    </message>
    <message>
        <source>Seven tricks</source>
        <translation>सात सर</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>पक्का नहीं पता</translation>
    </message>
    <message>
        <source>Do you pick up each trick at once?</source>
        <translation>क्या आप हर सर तुरंत उठा लेते हैं?</translation>
    </message>
    <message>
        <source>No, only after winning two in a row</source>
        <translation>नहीं, लगातार दो जीतने के बाद ही</translation>
    </message>
    <message>
        <source>How do you choose trumps?</source>
        <translation>आप तुरुप कैसे चुनते हैं?</translation>
    </message>
    <message>
        <source>One player names a suit</source>
        <translation>एक खिलाड़ी रंग बोलता है</translation>
    </message>
    <message>
        <source>One player lays a card face down</source>
        <translation>एक खिलाड़ी पत्ता उलटा रखता है</translation>
    </message>
    <message>
        <source>The first card that does not follow suit</source>
        <translation>रंग से हटकर चला गया पहला पत्ता</translation>
    </message>
    <message>
        <source>What do you call winning the first seven tricks?</source>
        <translation>पहले सात सर जीतने को आप क्या कहते हैं?</translation>
    </message>
    <message>
        <source>A court</source>
        <translation>कोट</translation>
    </message>
    <message>
        <source>A kot, and we count points</source>
        <translation>कोट, और हम पॉइंट गिनते हैं</translation>
    </message>
    <message>
        <source>A kap</source>
        <translation>काप</translation>
    </message>
    <message>
        <source>When can the pile first be picked up?</source>
        <translation>ढेर पहली बार कब उठ सकता है?</translation>
    </message>
    <message>
        <source>As soon as somebody wins two in a row</source>
        <translation>जैसे ही कोई लगातार दो जीते</translation>
    </message>
    <message>
        <source>At the third trick</source>
        <translation>तीसरे सर पर</translation>
    </message>
    <message>
        <source>At the fifth trick</source>
        <translation>पाँचवें सर पर</translation>
    </message>
    <message>
        <source>Do you start playing with only five cards each?</source>
        <translation>क्या आप सिर्फ़ पाँच-पाँच पत्तों से खेल शुरू करते हैं?</translation>
    </message>
    <message>
        <source>Must the first player who cannot follow suit have the card turned up?</source>
        <translation>सबसे पहले जिसके पास रंग न हो, क्या उसे पत्ता खुलवाना ही पड़ता है?</translation>
    </message>
    <message>
        <source>Only if they ask</source>
        <translation>सिर्फ़ अगर वह कहे</translation>
    </message>
    <message>
        <source>May the hakem call saras or naras, with no trumps?</source>
        <translation>क्या हाकिम बिना तुरुप के सरस या नरस बोल सकता है?</translation>
    </message>
    <message>
        <source>After a kot, may a team play on for a bam of all thirteen tricks?</source>
        <translation>क्या कोट के बाद टीम तेरहों सर के बाम के लिए खेलती रह सकती है?</translation>
    </message>
    <message>
        <source>Do two aces in a row pick up the pile?</source>
        <translation>क्या लगातार दो इक्कों से ढेर उठता है?</translation>
    </message>
    <message>
        <source>No, and the second ace counts low</source>
        <translation>नहीं, और दूसरा इक्का छोटा गिना जाता है</translation>
    </message>
    <message>
        <source>Can the pile be picked up at the twelfth trick?</source>
        <translation>क्या बारहवें सर पर ढेर उठ सकता है?</translation>
    </message>
    <message>
        <source>No, it waits for the last trick</source>
        <translation>नहीं, वह आखिरी सर तक रहता है</translation>
    </message>
    <message>
        <source>What is a goon court worth, when the dealer’s team makes the court?</source>
        <translation>डीलर की टीम कोट करे, यानी गून कोट, तो वह कितने के बराबर है?</translation>
    </message>
    <message>
        <source>One, like any other</source>
        <translation>एक, बाकी सब की तरह</translation>
    </message>
    <message>
        <source>Two courts</source>
        <translation>दो कोट</translation>
    </message>
    <message>
        <source>Three courts</source>
        <translation>तीन कोट</translation>
    </message>
    <message>
        <source>May a caller with poor cards ask for a redeal?</source>
        <translation>क्या कमज़ोर पत्तों पर तुरुप बोलने वाला दोबारा बँटवा सकता है?</translation>
    </message>
    <message>
        <source>With nothing above a ten</source>
        <translation>जब दहले से बड़ा कुछ न हो</translation>
    </message>
    <message>
        <source>With nothing above a nine</source>
        <translation>जब नहले से बड़ा कुछ न हो</translation>
    </message>
    <message>
        <source>With no jack, queen or king</source>
        <translation>जब कोई तस्वीर वाला पत्ता न हो</translation>
    </message>
    <message>
        <source>Seven tricks win the deal.</source>
        <translation>सात सर बनाने पर बाज़ी आपकी।</translation>
    </message>
    <message>
        <source>The tens</source>
        <translation>दहले</translation>
    </message>
    <message>
        <source>A court is</source>
        <translation>कोट यानी</translation>
    </message>
    <message>
        <source>The first seven tricks</source>
        <translation>पहले सात सर</translation>
    </message>
    <message>
        <source>Winning the first seven tricks is a court.</source>
        <translation>पहले सातों सर जीतने पर कोट होता है।</translation>
    </message>
    <message>
        <source>All thirteen tricks</source>
        <translation>पूरे तेरह सर</translation>
    </message>
    <message>
        <source>Collecting all thirteen tricks is a court.</source>
        <translation>पूरे तेरह सर उठाने पर कोट होता है।</translation>
    </message>
    <message>
        <source>All four tens</source>
        <translation>चारों दहले</translation>
    </message>
    <message>
        <source>Collecting all four tens is a court.</source>
        <translation>चारों दहले पकड़ने पर कोट होता है।</translation>
    </message>
    <message>
        <source>A court by the first seven tricks cannot go with a pile.</source>
        <translation>पहले सात सर वाला कोट ढेर के साथ नहीं चल सकता।</translation>
    </message>
    <message>
        <source>Playing for the tens and a court by all four tens go together.</source>
        <translation>दहलों का खेल और चारों दहलों वाला कोट साथ ही चलते हैं।</translation>
    </message>
    <message>
        <source>Play stops</source>
        <translation>खेल कब रुके</translation>
    </message>
    <message>
        <source>Whether the last tricks are played once they change nothing.</source>
        <translation>जब कोई फ़र्क न पड़ना हो, तब भी बचे सर खेले जाएँ या नहीं।</translation>
    </message>
    <message>
        <source>Once it is decided</source>
        <translation>फ़ैसला होते ही</translation>
    </message>
    <message>
        <source>Play stops once the winner is known and no court is still at stake.</source>
        <translation>जीत तय हो जाए और कोट दाँव पर न रहे, तो खेल रुक जाता है।</translation>
    </message>
    <message>
        <source>Only at a court</source>
        <translation>सिर्फ़ कोट पर</translation>
    </message>
    <message>
        <source>All thirteen tricks are played, unless a court is made first.</source>
        <translation>पहले कोट न हो जाए, तो पूरे तेरह सर खेले जाते हैं।</translation>
    </message>
    <message>
        <source>After all thirteen</source>
        <translation>पूरे तेरह के बाद</translation>
    </message>
    <message>
        <source>All thirteen tricks are played.</source>
        <translation>पूरे तेरह सर खेले जाते हैं।</translation>
    </message>
    <message>
        <source>Failing to follow suit</source>
        <translation>रंग होते हुए न देना</translation>
    </message>
    <message>
        <source>At a real table you can revoke, and pay for it.</source>
        <translation>असली खेल में रंग की चोरी हो सकती है, और उसकी सज़ा भी मिलती है।</translation>
    </message>
    <message>
        <source>Is not possible</source>
        <translation>हो ही नहीं सकता</translation>
    </message>
    <message>
        <source>Costs a court</source>
        <translation>कोट लगेगा</translation>
    </message>
    <message>
        <source>Failing to follow suit when you can gives the other team a court, unless you correct it before the trick leaves the table.</source>
        <translation>चला हुआ रंग होते हुए भी न देने पर दूसरी टीम को कोट मिलता है। सर मेज़ से हटने से पहले गलती सुधारी जा सकती है।</translation>
    </message>
    <message>
        <source>Bavney</source>
        <translation>बावनी</translation>
    </message>
    <message>
        <source>Courts for going on to win all thirteen. By tradition, 52.</source>
        <translation>आगे खेलकर पूरे तेरह जीतने पर कितने कोट मिलें। रिवाज 52 का है।</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>बंद</translation>
    </message>
    <message>
        <source>After a court, play goes on: all thirteen tricks are a bavney, worth {bavney_courts}.</source>
        <translation>कोट के बाद खेल जारी रहता है: पूरे तेरह सर बावनी हैं, जो {bavney_courts} गिनी जाती है।</translation>
    </message>
    <message>
        <source>The first team with {match_target} courts wins the match.</source>
        <translation>पहले {match_target} कोट करने वाली टीम मैच जीतती है।</translation>
    </message>
    <message>
        <source>The first team with {match_target} points wins the match.</source>
        <translation>पहले {match_target} पॉइंट लेने वाली टीम मैच जीतती है।</translation>
    </message>
    <message>
        <source>A bavney needs a court by the first seven tricks.</source>
        <translation>बावनी के लिए पहले सात सर वाला कोट चाहिए।</translation>
    </message>
    <message>
        <source>The caller names the rung after seeing {call_from} cards.</source>
        <translation>तुरुप बोलने वाला {call_from} पत्ते देखकर रंग चुनता है।</translation>
    </message>
    <message>
        <source>The caller lays one of {call_from} cards face down. Its suit is the rung, but only once a player who cannot follow suit has it revealed.</source>
        <translation>तुरुप बोलने वाला {call_from} में से एक पत्ता उलटा रखता है। उसका रंग तुरुप है, पर तभी जब रंग न दे पाने वाला कोई खिलाड़ी उसे खुलवाए।</translation>
    </message>
    <message>
        <source>Off suit, from five cards</source>
        <translation>पाँच पत्तों से, पहला बेरंग</translation>
    </message>
    <message>
        <source>Play starts with five cards each. The first card off suit sets the rung, and the rest are dealt after that trick, or after the fifth.</source>
        <translation>खेल पाँच-पाँच पत्तों से शुरू होता है। रंग से हटा पहला पत्ता तुरुप तय करता है, और बाकी पत्ते उस सर के बाद, या पाँचवें के बाद बँटते हैं।</translation>
    </message>
    <message>
        <source>A caller who sees all thirteen cards cannot call blind.</source>
        <translation>तुरुप बोलने वाला तेरहों पत्ते देख ले, तो ब्लाइंड नहीं बोल सकता।</translation>
    </message>
    <message>
        <source>When the caller may show poor cards and be dealt again.</source>
        <translation>तुरुप बोलने वाला कब कमज़ोर पत्ते दिखाकर दोबारा बँटवा सकता है।</translation>
    </message>
    <message>
        <source>Three tens win the deal.</source>
        <translation>तीन दहले बाज़ी जिताते हैं।</translation>
    </message>
    <message>
        <source>The great win that every team hopes for.</source>
        <translation>वह बड़ी जीत जिसकी हर टीम को आस होती है।</translation>
    </message>
    <message>
        <source>With cards still to be dealt, nobody could tell who failed to follow.</source>
        <translation>जब पत्ते अभी बँटने बाकी हों, तो रंग न देना पकड़ा नहीं जा सकता।</translation>
    </message>
    <message>
        <source>A forced reveal cannot go with a penalty for failing to follow suit.</source>
        <translation>ज़रूरी खुलवाना और रंग न देने की सज़ा साथ नहीं चल सकते।</translation>
    </message>
    <message>
        <source>Points for a sweep cannot go with a penalty for failing to follow suit.</source>
        <translation>सफ़ाए के पॉइंट और रंग न देने की सज़ा साथ नहीं चल सकते।</translation>
    </message>
    <message>
        <source>A bavney cannot go with a penalty for failing to follow suit.</source>
        <translation>बावनी और रंग न देने की सज़ा साथ नहीं चल सकतीं।</translation>
    </message>
    <message>
        <source>Court by streak</source>
        <translation>लगातार जीत से कोट</translation>
    </message>
    <message>
        <source>This many deals won in a row count as a court.</source>
        <translation>इतनी बाज़ियाँ लगातार जीतना एक कोट गिना जाता है।</translation>
    </message>
    <message>
        <source>A winning streak of {streak_court} is a court too.</source>
        <translation>लगातार {streak_court} जीत पर भी कोट होता है।</translation>
    </message>
    <message>
        <source>Goon court</source>
        <translation>गून कोट</translation>
    </message>
    <message>
        <source>Courts scored when the dealer&apos;s team makes a court.</source>
        <translation>डीलर की टीम कोट करे, तो कितने कोट गिने जाएँ।</translation>
    </message>
    <message>
        <source>A court by the dealer&apos;s team is a goon court, worth {goon_courts}.</source>
        <translation>डीलर की टीम का कोट गून कोट कहलाता है, जो {goon_courts} के बराबर है।</translation>
    </message>
    <message>
        <source>A court passes the deal</source>
        <translation>कोट पर डीलर बदले</translation>
    </message>
    <message>
        <source>After a court against the dealer, their partner deals.</source>
        <translation>डीलर पर कोट हो जाए, तो बाँटने की बारी उनके साथी की होती है।</translation>
    </message>
    <message>
        <source>After a court for the caller&apos;s team, the dealer&apos;s partner deals.</source>
        <translation>तुरुप बोलने वाले की टीम कोट करे, तो बाँटने की बारी डीलर के साथी की होती है।</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>स्कोर पैड</translation>
    </message>
    <message>
        <source>Earlier evenings</source>
        <translation>पिछली महफ़िलें</translation>
    </message>
    <message>
        <source>Play with real cards, and this pad keeps the score.</source>
        <translation>असली ताश से खेलिए, हिसाब यह पैड रखेगा।</translation>
    </message>
    <message>
        <source>A change of rules scores the latest match again.</source>
        <translation>नियम बदलने पर आख़िरी मैच का हिसाब दोबारा होता है।</translation>
    </message>
    <message>
        <source>Partners sit opposite each other.</source>
        <translation>साथी आमने-सामने बैठते हैं।</translation>
    </message>
    <message>
        <source>Who is at the table?</source>
        <translation>मेज़ पर कौन-कौन है?</translation>
    </message>
    <message>
        <source>Start scoring</source>
        <translation>हिसाब शुरू करें</translation>
    </message>
    <message>
        <source>The match is counted in</source>
        <translation>मैच किससे गिनें</translation>
    </message>
    <message>
        <source>After deals or minutes, more courts win, and then more deals.</source>
        <translation>बाज़ियाँ या मिनट पूरे होने पर पहले कोट देखे जाते हैं, फिर जीती बाज़ियाँ।</translation>
    </message>
    <message>
        <source>The match ends after deal {match_target}. Courts decide it, then deals.</source>
        <translation>मैच बाज़ी {match_target} के बाद खत्म होता है। फ़ैसला कोट से होता है, फिर बाज़ियों से।</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>मिनट</translation>
    </message>
    <message>
        <source>The match ends after minute {match_target}. Courts decide it, then deals.</source>
        <translation>मैच {match_target} मिनट बाद खत्म होता है। फ़ैसला कोट से होता है, फिर बाज़ियों से।</translation>
    </message>
    <message>
        <source>How many courts, points, deals or minutes.</source>
        <translation>कितने कोट, पॉइंट, बाज़ियाँ या मिनट।</translation>
    </message>
    <message>
        <source>Points for a deal</source>
        <translation>बाज़ी के पॉइंट</translation>
    </message>
    <message>
        <source>For the caller&apos;s team, and for the dealer&apos;s.</source>
        <translation>तुरुप बोलने वाले की टीम के लिए, और डीलर की टीम के लिए।</translation>
    </message>
    <message>
        <source>A deal scores {win_points[0]} for the caller&apos;s team and {win_points[1]} for the dealer&apos;s.</source>
        <translation>बाज़ी जीतने पर तुरुप बोलने वाले की टीम के लिए {win_points[0]} और डीलर की टीम के लिए {win_points[1]} पॉइंट।</translation>
    </message>
    <message>
        <source>Points for a court</source>
        <translation>कोट के पॉइंट</translation>
    </message>
    <message>
        <source>A court scores {court_points[0]} for the caller&apos;s team and {court_points[1]} for the dealer&apos;s.</source>
        <translation>कोट करने पर तुरुप बोलने वाले की टीम के लिए {court_points[0]} और डीलर की टीम के लिए {court_points[1]} पॉइंट।</translation>
    </message>
    <message>
        <source>No rules were found. Copy the whole line that starts with &quot;{opening}&quot;.</source>
        <translation>कोई नियम नहीं मिला। &quot;{opening}&quot; से शुरू होने वाली पूरी लाइन कॉपी करें।</translation>
    </message>
    <message>
        <source>The line is cut short. Copy it up to its full stop.</source>
        <translation>लाइन अधूरी है। इसे आखिर के फ़ुल स्टॉप तक कॉपी करें।</translation>
    </message>
    <message>
        <source>The deal is already over.</source>
        <translation>बाज़ी पहले ही खत्म हो चुकी है।</translation>
    </message>
    <message>
        <source>It is another player&apos;s turn.</source>
        <translation>अभी किसी और की बारी है।</translation>
    </message>
    <message>
        <source>The rung must be chosen first.</source>
        <translation>पहले तुरुप चुननी होगी।</translation>
    </message>
    <message>
        <source>That card is not in the player&apos;s hand.</source>
        <translation>यह पत्ता खिलाड़ी के हाथ में नहीं है।</translation>
    </message>
    <message>
        <source>The player can follow suit, and must.</source>
        <translation>खिलाड़ी के पास चला हुआ रंग है, तो वही देना होगा।</translation>
    </message>
    <message>
        <source>A player who cannot follow suit must have the rung revealed first.</source>
        <translation>जिसके पास रंग न हो, उसे पहले तुरुप खुलवानी होगी।</translation>
    </message>
    <message>
        <source>The player must first choose to stop or to play on.</source>
        <translation>पहले चुनना होगा कि रुकना है या खेलते रहना है।</translation>
    </message>
    <message>
        <source>Whoever has the rung revealed must play a trump if they hold one.</source>
        <translation>तुरुप खुलवाने वाले के पास तुरुप हो, तो वही चलनी होगी।</translation>
    </message>
    <message>
        <source>The rules allow no redeal here.</source>
        <translation>नियमों के हिसाब से यहाँ दोबारा बाँट नहीं हो सकती।</translation>
    </message>
    <message>
        <source>That deal is no longer on the pad.</source>
        <translation>वह बाज़ी अब स्कोर पैड पर नहीं है।</translation>
    </message>
    <message>
        <source>The rules do not allow that at this point.</source>
        <translation>नियमों के हिसाब से अभी यह नहीं हो सकता।</translation>
    </message>
    <message>
        <source>You hold more {suit} than {rival}, and length counts most in trumps.</source>
        <translation>आपके पास {rival} से ज़्यादा {suit} के पत्ते हैं, और तुरुप में गिनती सबसे अहम है।</translation>
    </message>
    <message>
        <source>Your {suit} are stronger than your {rival}, so they make the better rung.</source>
        <translation>आपके {suit} के पत्ते {rival} से बड़े हैं, इसलिए यही बेहतर तुरुप है।</translation>
    </message>
    <message>
        <source>Your high {rival} can win without being trumps, so {suit} make the better rung.</source>
        <translation>आपके {rival} के बड़े पत्ते तुरुप बने बिना भी जीत सकते हैं, इसलिए {suit} बेहतर तुरुप है।</translation>
    </message>
    <message>
        <source>These five are too low to win much, and a fresh five will probably be higher.</source>
        <translation>ये पाँच पत्ते बहुत छोटे हैं, और नए पाँच शायद बड़े होंगे।</translation>
    </message>
    <message>
        <source>With {count} {suit} you start better than with cards you have not seen.</source>
        <translation>{suit} के {count} पत्तों से शुरुआत, अनदेखे पत्तों से बेहतर है।</translation>
    </message>
    <message>
        <source>A fresh hand wins the deal {chance} of the time, and this one {instead}.</source>
        <translation>नए पत्तों से बाज़ी जीतने का चांस {chance} है, और इनसे {instead}।</translation>
    </message>
    <message>
        <source>Even without a picture, this hand wins the deal {chance} of the time, and a fresh one {instead}.</source>
        <translation>तस्वीर के बिना भी इन पत्तों से बाज़ी जीतने का चांस {chance} है, और नए पत्तों से {instead}।</translation>
    </message>
    <message>
        <source>In this order your cards rank high, and nobody can trump them. It wins the deal {chance} of the time, against {instead}.</source>
        <translation>इस क्रम में आपके पत्ते बड़े हैं, और उन्हें कोई काट नहीं सकता। बाज़ी जीतने का चांस {chance} है, वरना {instead}।</translation>
    </message>
    <message>
        <source>With {suit} as trumps you win the deal {chance} of the time, and without trumps {instead}.</source>
        <translation>{suit} तुरुप हो, तो बाज़ी जीतने का चांस {chance} है, और बिना तुरुप {instead}।</translation>
    </message>
    <message>
        <source>No suit here is long or strong, so the seventh card’s is a better bet.</source>
        <translation>यहाँ कोई रंग लंबा या मज़बूत नहीं, इसलिए सातवें पत्ते का रंग बेहतर दाँव है।</translation>
    </message>
    <message>
        <source>The hidden card is out of play for a while, so keep the {other} in hand.</source>
        <translation>बंद पत्ता कुछ देर खेल से बाहर रहता है, इसलिए {other} हाथ में रखें।</translation>
    </message>
    <message>
        <source>Face down, this high trump cannot be forced out before trumps count.</source>
        <translation>बंद रहे तो यह बड़ा पत्ता, तुरुप खुलने से पहले निकलवाया नहीं जा सकता।</translation>
    </message>
    <message>
        <source>This makes {suit} the rung, and you hold more of them than of {rival}.</source>
        <translation>इससे तुरुप {suit} की बनती है, और इसके पत्ते आपके पास {rival} से ज़्यादा हैं।</translation>
    </message>
    <message>
        <source>Only a trump can win this trick for you. Asking wins it {chance} of the time, and discarding {instead}.</source>
        <translation>यह सर आप सिर्फ़ तुरुप से जीत सकते हैं। खुलवाने पर चांस {chance} है, और पत्ता फेंकने पर {instead}।</translation>
    </message>
    <message>
        <source>Nobody can pick up until the rung is shown. Show it now, and the pile is your team’s {chance} of the time, against {instead} if you wait.</source>
        <translation>तुरुप खुलने तक कोई नहीं उठा सकता। अभी खोलें तो ढेर मिलने का चांस {chance} है, रुकें तो {instead}।</translation>
    </message>
    <message>
        <source>Show the rung and lead it, before the opponents can trump your winners.</source>
        <translation>तुरुप खोलें और वही चलें, इससे पहले कि विरोधी आपके बड़े पत्ते काटें।</translation>
    </message>
    <message>
        <source>Leave the rung hidden. The pile is then your team’s {chance} of the time, against {instead} if it is shown now.</source>
        <translation>तुरुप बंद रहने दें। यूँ ढेर मिलने का चांस {chance} है, और अभी खोलने पर {instead}।</translation>
    </message>
    <message>
        <source>Having the rung shown would cost you a trump on a trick that is not worth it.</source>
        <translation>तुरुप खुलवाने से आपका तुरुप का पत्ता ऐसे सर पर जाएगा जो इस लायक़ नहीं।</translation>
    </message>
    <message>
        <source>This is sure to win twice running and take {count} tricks. The {other} is not.</source>
        <translation>इससे लगातार दूसरी जीत और {count} सर पक्के हैं। दूसरे पत्ते ({other}) से नहीं।</translation>
    </message>
    <message>
        <source>This picks up {count} tricks {chance} of the time, and the {other} only {instead}.</source>
        <translation>इससे {count} सर उठाने का चांस {chance} है, और दूसरे पत्ते ({other}) से सिर्फ़ {instead}।</translation>
    </message>
    <message>
        <source>{name} is about to pick up {count} tricks. This stops it {chance} of the time, and the {other} {instead}.</source>
        <translation>{count} सर {name} को मिलने वाले हैं। इससे रोकने का चांस {chance} है, और दूसरे पत्ते ({other}) से {instead}।</translation>
    </message>
    <message>
        <source>Partner is picking up {count} tricks, and the {other} would spoil it.</source>
        <translation>{count} सर साथी को मिल रहे हैं, और दूसरा पत्ता ({other}) यह बिगाड़ देगा।</translation>
    </message>
    <message>
        <source>Win this trick, and one more takes the pile. It is then your team’s {chance} of the time, against {instead} after the {other}.</source>
        <translation>यह सर जीतें, फिर एक और से ढेर आपका। इसका चांस {chance} है, और दूसरे पत्ते ({other}) से {instead}।</translation>
    </message>
    <message>
        <source>After the {other}, an opponent is likelier to win this trick, and then needs only one more for the pile.</source>
        <translation>दूसरे पत्ते ({other}) पर यह सर विरोधी को मिलने का चांस ज़्यादा है, फिर उसे ढेर के लिए एक ही और चाहिए।</translation>
    </message>
    <message>
        <source>After this the pile is your team’s {chance} of the time, and after the {other} {instead}.</source>
        <translation>इससे ढेर मिलने का चांस {chance} है, और दूसरे पत्ते ({other}) से {instead}।</translation>
    </message>
    <message>
        <source>There is no pick-up before trick {count}, so keep the {other} until it can help to take the pile.</source>
        <translation>सर नंबर {count} से पहले ढेर नहीं उठता, इसलिए {other} तब तक बचाकर रखें।</translation>
    </message>
    <message>
        <source>There is no pick-up until the rung is known, so keep the {other} for then.</source>
        <translation>तुरुप पता चलने तक ढेर नहीं उठता, इसलिए {other} तब के लिए रखें।</translation>
    </message>
    <message>
        <source>Hold the {other} back: it picks up more later than it can now.</source>
        <translation>{other} रोककर रखें: इससे अभी के मुक़ाबले बाद में ज़्यादा सर उठेंगे।</translation>
    </message>
    <message>
        <source>The {other} would pick up only {count} tricks now. Kept back, it can help to take a larger pile.</source>
        <translation>दूसरे पत्ते ({other}) से अभी सिर्फ़ {count} सर उठेंगे। उसे रोक लें तो बड़ा ढेर उठ सकता है।</translation>
    </message>
    <message>
        <source>Keep the {other} for the last trick, which takes whatever is in the pile.</source>
        <translation>{other} आख़िरी सर के लिए रखें, जिससे सारा ढेर मिलता है।</translation>
    </message>
    <message>
        <source>Partner trumps this {chance} of the time, and the {other} {instead}.</source>
        <translation>साथी के इसे काटने का चांस {chance} है, और दूसरे पत्ते ({other}) को {instead}।</translation>
    </message>
    <message>
        <source>Leading this, and not the {other}, lets partner trump more often later.</source>
        <translation>दूसरे पत्ते ({other}) की जगह यह चलें तो साथी को बाद में काटने के ज़्यादा मौक़े मिलेंगे।</translation>
    </message>
    <message>
        <source>The {other} would be trumped {instead} of the time, most likely by {name}.</source>
        <translation>दूसरे पत्ते ({other}) के कटने का चांस {instead} है, शायद {name} के हाथों।</translation>
    </message>
    <message>
        <source>Leading the {other} would let the opponents win more tricks by trumping.</source>
        <translation>{other} चलने से विरोधी काटकर ज़्यादा सर जीतेंगे।</translation>
    </message>
    <message>
        <source>{name} will probably spend a trump on this, and have one fewer for later.</source>
        <translation>इस पर शायद {name} की एक तुरुप लगेगी, और बाद के लिए एक कम रहेगी।</translation>
    </message>
    <message>
        <source>This draws trumps, so the opponents trump less often than if you lead the {other}.</source>
        <translation>इससे तुरुप निकलती है, और विरोधी कम काट पाएँगे। {other} चलें तो वे ज़्यादा काटेंगे।</translation>
    </message>
    <message>
        <source>Leading the {other} would draw trumps that your team needs for trumping.</source>
        <translation>{other} चलने से तुरुप के वे पत्ते निकल जाएँगे जो आपकी टीम को काटने के लिए चाहिए।</translation>
    </message>
    <message>
        <source>This is your last card in {suit}, so you can trump that suit next time.</source>
        <translation>यह आपका {suit} का आख़िरी पत्ता है, इसलिए अगली बार आप यह रंग काट सकेंगे।</translation>
    </message>
    <message>
        <source>Partner led {suit} first, so lead them back.</source>
        <translation>साथी की पहली चाल {suit} की थी, इसलिए वही रंग वापस चलें।</translation>
    </message>
    <message>
        <source>Partner called and led trumps, so lead them back to draw the rest.</source>
        <translation>साथी ने तुरुप बोली और वही चली, इसलिए बाक़ी निकालने को तुरुप वापस चलें।</translation>
    </message>
    <message>
        <source>Partner’s high discard asked for {suit}.</source>
        <translation>साथी ने बड़ा पत्ता फेंककर {suit} की चाल माँगी थी।</translation>
    </message>
    <message>
        <source>Partner wins this trick {chance} of the time, against {instead} after the {other}.</source>
        <translation>यह सर साथी को मिलने का चांस {chance} है, और दूसरे पत्ते ({other}) से {instead}।</translation>
    </message>
    <message>
        <source>Take this winner while it lasts: it wins {chance} of the time now, and {instead} if the {other} goes first.</source>
        <translation>यह बड़ा पत्ता वक़्त पर चलें: अभी जीत का चांस {chance} है, और पहले {other} चलें तो {instead}।</translation>
    </message>
    <message>
        <source>This draws out higher cards and sets up your {card}. The {other} does less for it.</source>
        <translation>इससे बड़े पत्ते निकलेंगे और आपका पत्ता ({card}) बन जाएगा। दूसरे पत्ते ({other}) से इतना नहीं होता।</translation>
    </message>
    <message>
        <source>Let others lead {suit}: your {card} wins less often if you lead the {other}.</source>
        <translation>{suit} की चाल दूसरों को चलने दें: {other} चलें तो आपका पत्ता ({card}) कम जीतेगा।</translation>
    </message>
    <message>
        <source>Neither beats the {card}, so keep the {other}, which is worth more.</source>
        <translation>दोनों में से कोई इस पत्ते ({card}) को नहीं हराता, इसलिए बेहतर पत्ता बचाए रखिए: {other}।</translation>
    </message>
    <message>
        <source>You play last and this is enough to win, so keep the {other}.</source>
        <translation>आपकी बारी आख़िरी है और जीतने को यही काफ़ी है, इसलिए {other} रखें।</translation>
    </message>
    <message>
        <source>Partner is winning the trick so far, so spend nothing on it.</source>
        <translation>अब तक सर साथी का है, इसलिए इस पर कुछ ख़र्च न करें।</translation>
    </message>
    <message>
        <source>With this your team wins the trick {chance} of the time, and with the {other} {instead}.</source>
        <translation>इससे सर जीतने का चांस {chance} है, और दूसरे पत्ते ({other}) से {instead}।</translation>
    </message>
    <message>
        <source>This wins the trick, and with it the lead. The {other} does not.</source>
        <translation>इससे सर भी मिलता है और अगली चाल भी। दूसरे पत्ते ({other}) से नहीं।</translation>
    </message>
    <message>
        <source>Your ten wins this trick by itself, and may not get such a chance again.</source>
        <translation>आपका दहला यह सर ख़ुद जीत रहा है, और शायद ऐसा मौक़ा फिर न मिले।</translation>
    </message>
    <message>
        <source>Trump it. Your team then wins the trick {chance} of the time, and only {instead} if you throw the {other}.</source>
        <translation>काटें। यूँ सर जीतने का चांस {chance} है, और {other} फेंकें तो सिर्फ़ {instead}।</translation>
    </message>
    <message>
        <source>The {other} is too easily beaten. It wins the trick for your team {instead} of the time, and this {chance}.</source>
        <translation>दूसरा पत्ता ({other}) आसानी से पिट जाता है। उससे सर का चांस {instead} है, और इससे {chance}।</translation>
    </message>
    <message>
        <source>Partner’s card is not safe. Playing over it wins the trick {chance} of the time, against {instead}.</source>
        <translation>साथी का पत्ता सुरक्षित नहीं। उससे बड़ा चलें तो सर का चांस {chance} है, वरना {instead}।</translation>
    </message>
    <message>
        <source>Let this one go. Kept back, the {other} wins a later trick {chance} of the time.</source>
        <translation>यह सर जाने दें। {other} बचाकर रखें तो उससे बाद में जीतने का चांस {chance} है।</translation>
    </message>
    <message>
        <source>This is usually enough to win the trick, and leaves you the {other} to win another.</source>
        <translation>सर जीतने को आम तौर पर यही काफ़ी है, और दूसरे पत्ते ({other}) से एक और सर बन सकता है।</translation>
    </message>
    <message>
        <source>Try the lower card first. Kept back, the {other} still wins a later trick {chance} of the time.</source>
        <translation>पहले छोटा पत्ता आज़माएँ। {other} बचाकर रखें तो भी उससे बाद में जीतने का चांस {chance} है।</translation>
    </message>
    <message>
        <source>This trick is not worth a trump. Keep the {other} for when more is at stake.</source>
        <translation>यह सर तुरुप ख़र्च करने लायक़ नहीं। {other} किसी बड़े मौक़े के लिए रखें।</translation>
    </message>
    <message>
        <source>There is no ten in this trick yet, so keep the {other} to catch a ten.</source>
        <translation>इस सर में अभी कोई दहला नहीं, इसलिए {other} दहला पकड़ने के लिए रखें।</translation>
    </message>
    <message>
        <source>Partner has yet to play, and wins this trick {chance} of the time. Keep the {other}.</source>
        <translation>साथी की बारी बाक़ी है, और यह सर उसे मिलने का चांस {chance} है। {other} रखें।</translation>
    </message>
    <message>
        <source>Get this high card out of the way, so that partner can keep winning in {suit}.</source>
        <translation>यह बड़ा पत्ता रास्ते से हटा दें, ताकि {suit} में साथी की जीत जारी रहे।</translation>
    </message>
    <message>
        <source>Keep the {other}: it wins a trick {chance} of the time later, and {instead} now.</source>
        <translation>{other} रखें: उससे बाद में सर जीतने का चांस {chance} है, और अभी {instead}।</translation>
    </message>
    <message>
        <source>Throwing {suit} leaves you able to trump them sooner.</source>
        <translation>{suit} का पत्ता फेंकने से आप यह रंग जल्दी काट सकेंगे।</translation>
    </message>
    <message>
        <source>Keep the {other} as a guard, or your {card} may fall under a higher card.</source>
        <translation>{other} बचाव के लिए रखें, वरना आपका पत्ता ({card}) किसी बड़े के नीचे गिर सकता है।</translation>
    </message>
    <message>
        <source>Keep your {suit}: they go on to win more tricks than this card would.</source>
        <translation>{suit} के पत्ते रखें: वे आगे चलकर इस पत्ते से ज़्यादा सर जीतेंगे।</translation>
    </message>
    <message>
        <source>This high discard costs little, and asks partner to lead {suit}.</source>
        <translation>यह बड़ा पत्ता फेंकने में नुक़सान कम है, और यह साथी से {suit} की चाल माँगता है।</translation>
    </message>
    <message>
        <source>Partner is likely to win this trick, so it is a good home for your ten.</source>
        <translation>यह सर शायद साथी का है, इसलिए आपके दहले के लिए अच्छी जगह है।</translation>
    </message>
    <message>
        <source>Played now, the {other} would too often go to the opponents.</source>
        <translation>अभी {other} चलें तो ज़्यादा ख़तरा है कि उसे विरोधी ले जाएँ।</translation>
    </message>
    <message>
        <source>There is a ten in this trick. With this your team wins it {chance} of the time, and with the {other} {instead}.</source>
        <translation>इस सर में दहला है। इससे जीतने का चांस {chance} है, और दूसरे पत्ते ({other}) से {instead}।</translation>
    </message>
    <message>
        <source>This trick can win you the deal. It does so {chance} of the time with this card, and {instead} with the {other}.</source>
        <translation>यह सर आपको बाज़ी जिता सकता है। इस पत्ते से इसका चांस {chance} है, और दूसरे पत्ते ({other}) से {instead}।</translation>
    </message>
    <message>
        <source>The opponents can win the deal with this trick. This stops them {chance} of the time, and the {other} {instead}.</source>
        <translation>विरोधी इस सर से बाज़ी जीत सकते हैं। इस पत्ते से उन्हें रोकने का चांस {chance} है, और दूसरे पत्ते ({other}) से {instead}।</translation>
    </message>
    <message>
        <source>It leaves your team more chances to trump than the {other} does.</source>
        <translation>इससे आपकी टीम को दूसरे पत्ते ({other}) के मुक़ाबले काटने के ज़्यादा मौक़े मिलते हैं।</translation>
    </message>
    <message>
        <source>It leaves the opponents fewer chances to trump than the {other} does.</source>
        <translation>इससे विरोधियों को दूसरे पत्ते ({other}) के मुक़ाबले काटने के कम मौक़े मिलते हैं।</translation>
    </message>
    <message>
        <source>Your team then wins more tricks in {suit} than it does after the {other}.</source>
        <translation>फिर आपकी टीम {suit} में दूसरे पत्ते ({other}) के मुक़ाबले ज़्यादा सर जीतती है।</translation>
    </message>
    <message>
        <source>Your {card} then wins a trick {chance} of the time, and after the {other} only {instead}.</source>
        <translation>फिर आपके पत्ते ({card}) के सर जीतने का चांस {chance} है, और दूसरे पत्ते ({other}) के बाद सिर्फ़ {instead}।</translation>
    </message>
    <message>
        <source>The last trick takes whatever is in the pile. This leaves your team the cards to win it {chance} of the time, and the {other} {instead}.</source>
        <translation>आख़िरी सर पूरा ढेर ले जाता है। इस पत्ते के बाद वह आपकी टीम को मिलने का चांस {chance} है, और दूसरे पत्ते ({other}) के बाद {instead}।</translation>
    </message>
    <message>
        <source>There is no other choice.</source>
        <translation>और कोई चारा नहीं है।</translation>
    </message>
    <message>
        <source>All the cards that you can play do just the same.</source>
        <translation>जो पत्ते आप चल सकते हैं, सब बराबर हैं।</translation>
    </message>
    <message>
        <source>The best choices are level here, and this is the natural one.</source>
        <translation>यहाँ सबसे अच्छी चालें बराबर हैं, और यह सीधी चाल है।</translation>
    </message>
    <message>
        <source>This makes the court {chance} of the time, against {instead}.</source>
        <translation>इससे कोट करने का चांस {chance} है, वरना {instead}।</translation>
    </message>
    <message>
        <source>This saves the court {chance} of the time, against {instead}.</source>
        <translation>इससे कोट बचाने का चांस {chance} है, वरना {instead}।</translation>
    </message>
    <message>
        <source>At this score, all thirteen tricks bring the match no nearer.</source>
        <translation>इस स्कोर पर तेरहों सर मैच को ज़रा भी पास नहीं लाते।</translation>
    </message>
    <message>
        <source>The court is yours whatever happens, so it costs nothing to try.</source>
        <translation>कोट हर हाल में आपका है, इसलिए कोशिश में कुछ नहीं जाता।</translation>
    </message>
    <message>
        <source>Your team wins every trick {chance} of the time. At this score, {instead} is enough.</source>
        <translation>आपकी टीम के हर सर जीतने का चांस {chance} है। इस स्कोर पर {instead} काफ़ी है।</translation>
    </message>
    <message>
        <source>Your team wins every trick {chance} of the time. At this score, it would take {instead}.</source>
        <translation>आपकी टीम के हर सर जीतने का चांस {chance} है। इस स्कोर पर {instead} चाहिए।</translation>
    </message>
    <message>
        <source>A revoke always comes to light, and costs the deal and a court.</source>
        <translation>रंग होते हुए न चलना हमेशा पकड़ा जाता है, और इसकी सज़ा बाज़ी और कोट है।</translation>
    </message>
    <message>
        <source>This did best over the ways that the unseen cards may lie.</source>
        <translation>अनदेखे पत्ते जैसे भी बँटे हों, औसतन यही चाल सबसे अच्छी रही।</translation>
    </message>
    <message>
        <source>There is little between this and the {other}, so play the natural card.</source>
        <translation>इसमें और दूसरे पत्ते ({other}) में ख़ास फ़र्क़ नहीं, इसलिए सीधी चाल चलें।</translation>
    </message>
    <message>
        <source>At this score, go for the court.</source>
        <translation>इस स्कोर पर कोट की कोशिश करें।</translation>
    </message>
    <message>
        <source>At this score, saving the court comes first.</source>
        <translation>इस स्कोर पर कोट बचाना सबसे अहम है।</translation>
    </message>
    <message>
        <source>An ace led now would be low, so keep it a trick.</source>
        <translation>अभी चला इक्का छोटा गिना जाएगा, इसलिए उसे एक सर रोक लें।</translation>
    </message>
    <message>
        <source>best</source>
        <translation>सबसे अच्छी</translation>
    </message>
    <message>
        <source>as good</source>
        <translation>उतनी ही अच्छी</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>कमज़ोर</translation>
    </message>
    <message>
        <source>a mistake</source>
        <translation>ग़लती</translation>
    </message>
    <message>
        <source>Overall, this wins the deal {chance} of the time, against {instead}.</source>
        <translation>इससे आपकी टीम के बाज़ी जीतने का चांस {chance} है, वरना {instead}।</translation>
    </message>
    <message>
        <source>Overall, this wins all thirteen {chance} of the time, against {instead}.</source>
        <translation>इससे आपकी टीम के पूरे तेरह सर जीतने का चांस {chance} है, वरना {instead}।</translation>
    </message>
    <message>
        <source>That keeps the opponents from all thirteen {chance} of the time, against {instead}.</source>
        <translation>इससे विरोधियों को पूरे तेरह सर जीतने से रोकने का चांस {chance} है, वरना {instead}।</translation>
    </message>
    <message>
        <source>It is better than the {other}.</source>
        <translation>यह दूसरे पत्ते ({other}) से बेहतर है।</translation>
    </message>
    <message>
        <source>Play the {card}</source>
        <translation>{card} चलें</translation>
    </message>
    <message>
        <source>Call {suit}</source>
        <translation>{suit} बोलें</translation>
    </message>
    <message>
        <source>Hide the {card}</source>
        <translation>{card} छुपाएँ</translation>
    </message>
    <message>
        <source>Take a redeal</source>
        <translation>दोबारा बँटवाएँ</translation>
    </message>
    <message>
        <source>You shuffle</source>
        <translation>आपने पत्ते फेंटे</translation>
    </message>
    <message>
        <source>{name} shuffles</source>
        <translation>{name} ने पत्ते फेंटे</translation>
    </message>
    <message>
        <source>You cut</source>
        <translation>आपने गड्डी काटी</translation>
    </message>
    <message>
        <source>{name} cuts</source>
        <translation>{name} ने गड्डी काटी</translation>
    </message>
    <message>
        <source>You deal</source>
        <translation>बाँट आपकी</translation>
    </message>
    <message>
        <source>{name} deals</source>
        <translation>बाँट {name} की</translation>
    </message>
    <message>
        <source>You call {suit}</source>
        <translation>आपने तुरुप बोली: {suit}</translation>
    </message>
    <message>
        <source>{name} calls {suit}</source>
        <translation>{name} ने तुरुप बोली: {suit}</translation>
    </message>
    <message>
        <source>The first ace makes the caller</source>
        <translation>जिसे पहला इक्का मिले, वही तुरुप बोलने वाला</translation>
    </message>
    <message>
        <source>You have the first ace, and are the caller</source>
        <translation>पहला इक्का आपका, तुरुप बोलने वाले आप हैं</translation>
    </message>
    <message>
        <source>{name} has the first ace, and is the caller</source>
        <translation>पहला इक्का {name} का, वही तुरुप बोलने वाले</translation>
    </message>
    <message>
        <source>You play on for all thirteen</source>
        <translation>आपने तेरहों सर के लिए खेल जारी रखा</translation>
    </message>
    <message>
        <source>{name} plays on for all thirteen</source>
        <translation>{name} ने तेरहों सर के लिए खेल जारी रखा</translation>
    </message>
    <message>
        <source>You stop and take the court</source>
        <translation>आपने रुककर कोट ले लिया</translation>
    </message>
    <message>
        <source>{name} stops and takes the court</source>
        <translation>{name} ने रुककर कोट ले लिया</translation>
    </message>
    <message>
        <source>You lay the rung face down</source>
        <translation>आपने तुरुप बंद रखी</translation>
    </message>
    <message>
        <source>{name} lays the rung face down</source>
        <translation>{name} ने तुरुप बंद रखी</translation>
    </message>
    <message>
        <source>You call blind, and your seventh card makes it {suit}</source>
        <translation>आपने ब्लाइंड बोला, और सातवें पत्ते से तुरुप बनी {suit}</translation>
    </message>
    <message>
        <source>{name} calls blind, and the seventh card makes it {suit}</source>
        <translation>{name} ने ब्लाइंड बोला, और सातवें पत्ते से तुरुप बनी {suit}</translation>
    </message>
    <message>
        <source>You have the rung revealed: it is {suit}!</source>
        <translation>आपने तुरुप खुलवाई: {suit}!</translation>
    </message>
    <message>
        <source>{name} has the rung revealed: it is {suit}!</source>
        <translation>{name} ने तुरुप खुलवाई: {suit}!</translation>
    </message>
    <message>
        <source>You show your five cards and take a redeal</source>
        <translation>आपने पाँचों पत्ते दिखाकर दोबारा बँटवाया</translation>
    </message>
    <message>
        <source>{name} shows five poor cards and takes a redeal</source>
        <translation>{name} ने पाँच कमज़ोर पत्ते दिखाकर दोबारा बँटवाया</translation>
    </message>
    <message>
        <source>You show a hand with no picture and take a redeal</source>
        <translation>आपने बिना तस्वीर के पत्ते दिखाकर दोबारा बँटवाया</translation>
    </message>
    <message>
        <source>{name} shows a hand with no picture and takes a redeal</source>
        <translation>{name} ने बिना तस्वीर के पत्ते दिखाकर दोबारा बँटवाया</translation>
    </message>
    <message>
        <source>A second ace running is low: it ranks below the two</source>
        <translation>लगातार दूसरा इक्का छोटा है: दुक्की से भी छोटा</translation>
    </message>
    <message>
        <source>Your {card} sets the rung!</source>
        <translation>आपके पत्ते से तुरुप बनी: {card}!</translation>
    </message>
    <message>
        <source>{name} sets the rung with the {card}!</source>
        <translation>{name} के पत्ते से तुरुप बनी: {card}!</translation>
    </message>
    <message>
        <source>You win the trick</source>
        <translation>सर आपका हुआ</translation>
    </message>
    <message>
        <source>{name} wins the trick</source>
        <translation>सर {name} का हुआ</translation>
    </message>
    <message>
        <source>You pick up {count} tricks</source>
        <translation>आपने {count} सर उठाए</translation>
    </message>
    <message>
        <source>{name} picks up {count} tricks</source>
        <translation>{name} ने {count} सर उठाए</translation>
    </message>
    <message>
        <source>No pick-up before trick {number}</source>
        <translation>सर {number} से पहले ढेर नहीं उठता</translation>
    </message>
    <message>
        <source>No pick-up on the twelfth trick</source>
        <translation>बारहवें सर पर ढेर नहीं उठता</translation>
    </message>
    <message>
        <source>No pick-up with two aces</source>
        <translation>दो इक्कों से ढेर नहीं उठता</translation>
    </message>
    <message>
        <source>No pick-up until both wins come after the rung is known</source>
        <translation>ढेर तभी उठेगा जब दोनों सर तुरुप पता चलने के बाद जीते हों</translation>
    </message>
    <message>
        <source>You held {suit} in trick {number}, and did not follow suit.</source>
        <translation>सर {number} में आपने {suit} होते हुए भी रंग नहीं दिया।</translation>
    </message>
    <message>
        <source>{name} held {suit} in trick {number}, and did not follow suit.</source>
        <translation>सर {number} में {name} ने {suit} होते हुए भी रंग नहीं दिया।</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>दाएँ वाले</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>साथी</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>बाएँ वाले</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>रुक जाएँ</translation>
    </message>
    <message>
        <source>Saras</source>
        <translation>सरस</translation>
    </message>
    <message>
        <source>No trumps: aces are high</source>
        <translation>तुरुप नहीं: इक्का सबसे बड़ा</translation>
    </message>
    <message>
        <source>Naras</source>
        <translation>नरस</translation>
    </message>
    <message>
        <source>No trumps: twos are high, aces low</source>
        <translation>तुरुप नहीं: दुक्की बड़ी, इक्का छोटा</translation>
    </message>
    <message>
        <source>Tak-naras</source>
        <translation>तक-नरस</translation>
    </message>
    <message>
        <source>No trumps: ace, then 2, 3, down to king</source>
        <translation>तुरुप नहीं: इक्का, फिर 2, 3, बादशाह तक</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>हुकुम</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>हुकुम</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>पान</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>पान</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>ईंट</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>ईंट</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>चिड़ी</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>चिड़ी</translation>
    </message>
    <message>
        <source>ace of {suit}</source>
        <translation>{suit} का इक्का</translation>
    </message>
    <message>
        <source>king of {suit}</source>
        <translation>{suit} का बादशाह</translation>
    </message>
    <message>
        <source>queen of {suit}</source>
        <translation>{suit} की बेगम</translation>
    </message>
    <message>
        <source>jack of {suit}</source>
        <translation>{suit} का गुलाम</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>नौसिखिया</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>शौकिया</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>माहिर</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit} का {rank}</translation>
    </message>
    <message>
        <source>{level} bot</source>
        <translation>{level} बॉट</translation>
    </message>
    <message>
        <source>{ours} – {theirs}</source>
        <translation>{ours} – {theirs}</translation>
    </message>
    <message>
        <source>Bavney!</source>
        <translation>बावनी!</translation>
    </message>
    <message>
        <source>Their bavney</source>
        <translation>उनकी बावनी</translation>
    </message>
    <message>
        <source>Sweep!</source>
        <translation>सफ़ाया!</translation>
    </message>
    <message>
        <source>Their sweep</source>
        <translation>उनका सफ़ाया</translation>
    </message>
    <message>
        <source>Goon court!</source>
        <translation>गून कोट!</translation>
    </message>
    <message>
        <source>Their goon court</source>
        <translation>उनका गून कोट</translation>
    </message>
    <message>
        <source>We win all thirteen</source>
        <translation>पूरे तेरह सर हमारे</translation>
    </message>
    <message>
        <source>We make a court</source>
        <translation>कोट हमारा</translation>
    </message>
    <message>
        <source>We win the deal</source>
        <translation>बाज़ी हमारी</translation>
    </message>
    <message>
        <source>They win the deal</source>
        <translation>बाज़ी उनकी</translation>
    </message>
    <message>
        <source>They make a court</source>
        <translation>कोट उनका</translation>
    </message>
    <message>
        <source>They win all thirteen</source>
        <translation>पूरे तेरह सर उनके</translation>
    </message>
    <message>
        <source>The pile in the middle goes to nobody.</source>
        <translation>बीच का ढेर किसी को नहीं मिलेगा।</translation>
    </message>
    <message>
        <source>A streak of {count} is a court.</source>
        <translation>लगातार {count} जीत यानी कोट।</translation>
    </message>
    <message>
        <source>A bavney counts {count}.</source>
        <translation>बावनी {count} गिनी जाती है।</translation>
    </message>
    <message>
        <source>A court for the dealer&apos;s team counts {count}.</source>
        <translation>डीलर की टीम का कोट {count} के बराबर है।</translation>
    </message>
    <message>
        <source>That is 1 point.</source>
        <translation>इसका 1 पॉइंट मिला।</translation>
    </message>
    <message>
        <source>That is {count} points.</source>
        <translation>इसके {count} पॉइंट मिले।</translation>
    </message>
    <message>
        <source>You deal next.</source>
        <translation>अब बाँटने की बारी आपकी।</translation>
    </message>
    <message>
        <source>{name} deals next.</source>
        <translation>अब बाँटने की बारी {name} की।</translation>
    </message>
    <message>
        <source>The match is drawn</source>
        <translation>मैच बराबर रहा</translation>
    </message>
    <message>
        <source>We win the match!</source>
        <translation>हम मैच जीत गए!</translation>
    </message>
    <message>
        <source>They win the match</source>
        <translation>वे मैच जीत गए</translation>
    </message>
    <message>
        <source>Points decide it, {most} to {least}.</source>
        <translation>फ़ैसला पॉइंट से हुआ: {least} के मुकाबले {most}।</translation>
    </message>
    <message>
        <source>Courts decide it, {most} to {least}.</source>
        <translation>फ़ैसला कोट से हुआ: {least} के मुकाबले {most}।</translation>
    </message>
    <message>
        <source>With courts level, deals decide it, {most} to {least}.</source>
        <translation>कोट बराबर रहे, तो फ़ैसला बाज़ियों से हुआ: {least} के मुकाबले {most}।</translation>
    </message>
    <message>
        <source>Our bavney</source>
        <translation>हमारी बावनी</translation>
    </message>
    <message>
        <source>Our sweep</source>
        <translation>हमारा सफ़ाया</translation>
    </message>
    <message>
        <source>Our court, by revoke</source>
        <translation>हमारा कोट, रंग की चोरी पर</translation>
    </message>
    <message>
        <source>Their court, by revoke</source>
        <translation>उनका कोट, रंग की चोरी पर</translation>
    </message>
    <message>
        <source>Our court, by streak</source>
        <translation>हमारा कोट, लगातार जीत से</translation>
    </message>
    <message>
        <source>Their court, by streak</source>
        <translation>उनका कोट, लगातार जीत से</translation>
    </message>
    <message>
        <source>Our goon court</source>
        <translation>हमारा गून कोट</translation>
    </message>
    <message>
        <source>We won</source>
        <translation>हम जीते</translation>
    </message>
    <message>
        <source>They won</source>
        <translation>वे जीते</translation>
    </message>
    <message>
        <source>They conceded.</source>
        <translation>उन्होंने हार मान ली।</translation>
    </message>
    <message>
        <source>We conceded.</source>
        <translation>हमने हार मान ली।</translation>
    </message>
    <message>
        <source>We won the first seven tricks.</source>
        <translation>पहले सातों सर हमने जीते।</translation>
    </message>
    <message>
        <source>They won the first seven tricks.</source>
        <translation>पहले सातों सर उन्होंने जीते।</translation>
    </message>
    <message>
        <source>We took all thirteen tricks.</source>
        <translation>पूरे तेरह सर हमने बनाए।</translation>
    </message>
    <message>
        <source>They took all thirteen tricks.</source>
        <translation>पूरे तेरह सर उन्होंने बनाए।</translation>
    </message>
    <message>
        <source>We caught all four tens.</source>
        <translation>चारों दहले हमने पकड़े।</translation>
    </message>
    <message>
        <source>They caught all four tens.</source>
        <translation>चारों दहले उन्होंने पकड़े।</translation>
    </message>
    <message>
        <source>They played on, and we took a trick.</source>
        <translation>उन्होंने खेल जारी रखा, और एक सर हमने ले लिया।</translation>
    </message>
    <message>
        <source>We played on, and they took a trick.</source>
        <translation>हमने खेल जारी रखा, और एक सर उन्होंने ले लिया।</translation>
    </message>
    <message>
        <source>We took {we} tricks to their {they}.</source>
        <translation>हमने {we} सर बनाए, उन्होंने {they}।</translation>
    </message>
    <message>
        <source>They took {they} tricks to our {we}.</source>
        <translation>उन्होंने {they} सर बनाए, हमने {we}।</translation>
    </message>
    <message>
        <source>Two tens are enough for the team with seven tricks.</source>
        <translation>सात सर वाली टीम के लिए दो दहले काफ़ी हैं।</translation>
    </message>
    <message>
        <source>Two tens are enough for the caller&apos;s team.</source>
        <translation>तुरुप बोलने वाले की टीम के लिए दो दहले काफ़ी हैं।</translation>
    </message>
    <message>
        <source>We caught {we} tens to their {they}.</source>
        <translation>हमने {we} दहले पकड़े, उन्होंने {they}।</translation>
    </message>
    <message>
        <source>They caught {they} tens to our {we}.</source>
        <translation>उन्होंने {they} दहले पकड़े, हमने {we}।</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>सर {number}</translation>
    </message>
    <message>
        <source>On what you knew, nothing was clearly better.</source>
        <translation>जितना आपको पता था, उसमें इससे साफ़ बेहतर कुछ नहीं था।</translation>
    </message>
    <message>
        <source>You sit where {name} sat, and see no more.</source>
        <translation>आप {name} की जगह पर हैं, और आपको भी बस उतना ही दिख रहा है।</translation>
    </message>
    <message>
        <source>The analysis was stopped.</source>
        <translation>जाँच रोक दी गई।</translation>
    </message>
    <message>
        <source>Better: {instruction}.</source>
        <translation>बेहतर: {instruction}।</translation>
    </message>
    <message>
        <source>No choice cost you much.</source>
        <translation>कोई चाल ज़्यादा महँगी नहीं पड़ी।</translation>
    </message>
    <message>
        <source>Accuracy {share}.</source>
        <translation>सटीकता {share}।</translation>
    </message>
    <message>
        <source>By the old measure it was {share}.</source>
        <translation>पुराने पैमाने से यह {share} थी।</translation>
    </message>
    <message>
        <source>A little better: {instruction}.</source>
        <translation>थोड़ा बेहतर: {instruction}।</translation>
    </message>
    <message>
        <source>{ending} ({taken}).</source>
        <translation>{ending} ({taken})।</translation>
    </message>
    <message>
        <source>No one trick turned it.</source>
        <translation>बाज़ी किसी एक सर से नहीं पलटी।</translation>
    </message>
    <message>
        <source>It turned at trick {number}, when we picked up {count} tricks.</source>
        <translation>बाज़ी सर नंबर {number} पर पलटी, जब हमने {count} सर उठाए।</translation>
    </message>
    <message>
        <source>It turned at trick {number}, when they picked up {count} tricks.</source>
        <translation>बाज़ी सर नंबर {number} पर पलटी, जब उन्होंने {count} सर उठाए।</translation>
    </message>
    <message>
        <source>It turned at trick {number}, which we trumped with the {card}.</source>
        <translation>बाज़ी सर नंबर {number} पर पलटी, जो हमने काटा ({card})।</translation>
    </message>
    <message>
        <source>It turned at trick {number}, which they trumped with the {card}.</source>
        <translation>बाज़ी सर नंबर {number} पर पलटी, जो उन्होंने काटा ({card})।</translation>
    </message>
    <message>
        <source>It turned at trick {number}, which we won with the {card}.</source>
        <translation>बाज़ी सर नंबर {number} पर पलटी, जो हमने जीता ({card})।</translation>
    </message>
    <message>
        <source>It turned at trick {number}, which they won with the {card}.</source>
        <translation>बाज़ी सर नंबर {number} पर पलटी, जो उन्होंने जीता ({card})।</translation>
    </message>
    <message>
        <source>Your costliest choice was the call.</source>
        <translation>आपकी सबसे महँगी चाल शुरू की बोली थी।</translation>
    </message>
    <message>
        <source>Your costliest choice came at trick {number}.</source>
        <translation>आपकी सबसे महँगी चाल सर नंबर {number} पर थी।</translation>
    </message>
    <message>
        <source>You play the {thing}.</source>
        <translation>आपकी चाल: {thing}।</translation>
    </message>
    <message>
        <source>{name} plays the {thing}.</source>
        <translation>{name} की चाल: {thing}।</translation>
    </message>
    <message>
        <source>You hide the {thing}.</source>
        <translation>आपने पत्ता छुपाया: {thing}।</translation>
    </message>
    <message>
        <source>{name} hides the {thing}.</source>
        <translation>{name} ने पत्ता छुपाया: {thing}।</translation>
    </message>
    <message>
        <source>You call {thing}.</source>
        <translation>आपकी बोली: {thing}।</translation>
    </message>
    <message>
        <source>{name} calls {thing}.</source>
        <translation>{name} की बोली: {thing}।</translation>
    </message>
    <message>
        <source>You stop.</source>
        <translation>आपने खेल रोक दिया।</translation>
    </message>
    <message>
        <source>{name} stops.</source>
        <translation>{name} ने खेल रोक दिया।</translation>
    </message>
    <message>
        <source>You play on.</source>
        <translation>आपने खेल जारी रखा।</translation>
    </message>
    <message>
        <source>{name} plays on.</source>
        <translation>{name} ने खेल जारी रखा।</translation>
    </message>
    <message>
        <source>You have the rung revealed.</source>
        <translation>आपने तुरुप खुलवाई।</translation>
    </message>
    <message>
        <source>{name} has the rung revealed.</source>
        <translation>{name} ने तुरुप खुलवाई।</translation>
    </message>
    <message>
        <source>You call blind.</source>
        <translation>आपने ब्लाइंड बोला।</translation>
    </message>
    <message>
        <source>{name} calls blind.</source>
        <translation>{name} ने ब्लाइंड बोला।</translation>
    </message>
    <message>
        <source>You take a redeal.</source>
        <translation>आपने दोबारा बँटवाया।</translation>
    </message>
    <message>
        <source>{name} takes a redeal.</source>
        <translation>{name} ने दोबारा बँटवाया।</translation>
    </message>
    <message>
        <source>You did not follow suit. Left to stand, it costs a court.</source>
        <translation>आपने चला हुआ रंग नहीं दिया। सुधारा नहीं, तो कोट लगेगा।</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>एक पल…</translation>
    </message>
    <message>
        <source>Playing out the deal</source>
        <translation>बाकी बाज़ी खेली जा रही है</translation>
    </message>
    <message>
        <source>{name} is deciding whether to play on</source>
        <translation>{name} को तय करना है: रुकना या खेलना</translation>
    </message>
    <message>
        <source>{name} is choosing the rung</source>
        <translation>तुरुप चुनने की बारी {name} की</translation>
    </message>
    <message>
        <source>{name} to play</source>
        <translation>{name} की बारी</translation>
    </message>
    <message>
        <source>Choose a card to lay face down: its suit is the rung</source>
        <translation>उल्टा रखने के लिए पत्ता चुनिए: उसी का रंग तुरुप होगा</translation>
    </message>
    <message>
        <source>The last trick: turn up your rung</source>
        <translation>आखिरी सर: अपनी तुरुप खोलिए</translation>
    </message>
    <message>
        <source>You have no {suit}, so the rung must be revealed</source>
        <translation>आपके पास {suit} नहीं, इसलिए तुरुप खुलवानी होगी</translation>
    </message>
    <message>
        <source>No picture card: lead, or take a redeal</source>
        <translation>कोई तस्वीर नहीं: चाल चलिए, या दोबारा बँटवाइए</translation>
    </message>
    <message>
        <source>You asked for the rung, so you must play {suit}</source>
        <translation>तुरुप आपने खुलवाई है, तो {suit} ही चलिए</translation>
    </message>
    <message>
        <source>You hold no trump, so play any card</source>
        <translation>आपके पास तुरुप नहीं है, कोई भी पत्ता चलिए</translation>
    </message>
    <message>
        <source>Your lead</source>
        <translation>पहली चाल आपकी</translation>
    </message>
    <message>
        <source>Your turn: follow {suit}</source>
        <translation>आपकी बारी: {suit} चलिए</translation>
    </message>
    <message>
        <source>No {suit}: discard, or reveal and trump</source>
        <translation>{suit} नहीं है: कुछ डाल दें, या तुरुप खोलकर काटें</translation>
    </message>
    <message>
        <source>You have no {suit}: the suit you play becomes the rung</source>
        <translation>आपके पास {suit} नहीं है: जो रंग चलेंगे, वही तुरुप बनेगा</translation>
    </message>
    <message>
        <source>You have no {suit}: play any card</source>
        <translation>आपके पास {suit} नहीं है: कोई भी पत्ता चलिए</translation>
    </message>
    <message>
        <source>You still hold {suit}, so you must follow suit</source>
        <translation>आपके पास अभी {suit} है, तो वही रंग देना होगा</translation>
    </message>
    <message>
        <source>No rung yet</source>
        <translation>अभी तुरुप नहीं</translation>
    </message>
    <message>
        <source>The first card off suit sets it</source>
        <translation>पहले बेरंग पत्ते से बनेगी</translation>
    </message>
    <message>
        <source>You laid it face down</source>
        <translation>आपने बंद रखी है</translation>
    </message>
    <message>
        <source>{name} laid it face down</source>
        <translation>{name} ने बंद रखी है</translation>
    </message>
    <message>
        <source>Hidden rung</source>
        <translation>बंद तुरुप</translation>
    </message>
    <message>
        <source>You are the caller</source>
        <translation>तुरुप बोलने वाले: आप</translation>
    </message>
    <message>
        <source>{name} is the caller</source>
        <translation>तुरुप बोलने वाले: {name}</translation>
    </message>
    <message>
        <source>Rung, set by you</source>
        <translation>तुरुप, आपने बनाई</translation>
    </message>
    <message>
        <source>Rung, set by {name}</source>
        <translation>तुरुप, {name} ने बनाई</translation>
    </message>
    <message>
        <source>Rung, hidden by you</source>
        <translation>तुरुप, आपने छुपाई</translation>
    </message>
    <message>
        <source>Rung, hidden by {name}</source>
        <translation>तुरुप, {name} ने छुपाई</translation>
    </message>
    <message>
        <source>Rung, called blind by you</source>
        <translation>तुरुप, आपने ब्लाइंड बोली</translation>
    </message>
    <message>
        <source>Rung, called blind by {name}</source>
        <translation>तुरुप, {name} ने ब्लाइंड बोली</translation>
    </message>
    <message>
        <source>Rung, called by you</source>
        <translation>तुरुप, आपने बोली</translation>
    </message>
    <message>
        <source>Rung, called by {name}</source>
        <translation>तुरुप, {name} ने बोली</translation>
    </message>
    <message>
        <source>The last trick takes it</source>
        <translation>आखिरी सर जिसका, ढेर उसका</translation>
    </message>
    <message>
        <source>Win two in a row to take it, but not with two aces</source>
        <translation>लगातार दो जीतिए, ढेर उठाइए, पर दो इक्कों से नहीं</translation>
    </message>
    <message>
        <source>Win two in a row to take it</source>
        <translation>लगातार दो जीतिए, ढेर उठाइए</translation>
    </message>
    <message>
        <source>You take it by winning this trick, but not with an ace</source>
        <translation>यह सर जीते तो ढेर आपका, पर इक्के से नहीं</translation>
    </message>
    <message>
        <source>{name} takes it by winning this trick, but not with an ace</source>
        <translation>यह सर जीते तो ढेर {name} का, पर इक्के से नहीं</translation>
    </message>
    <message>
        <source>You take it by winning this trick</source>
        <translation>यह सर जीते तो ढेर आपका</translation>
    </message>
    <message>
        <source>{name} takes it by winning this trick</source>
        <translation>यह सर जीते तो ढेर {name} का</translation>
    </message>
    <message>
        <source>The {card} made the rung.</source>
        <translation>तुरुप इस पत्ते से बनी: {card}।</translation>
    </message>
    <message>
        <source>A second ace running is low.</source>
        <translation>लगातार दूसरा इक्का छोटा होता है।</translation>
    </message>
    <message>
        <source>Trick {number} was a second win. {rule}.</source>
        <translation>सर {number} पर लगातार दूसरी जीत हुई। {rule}।</translation>
    </message>
    <message>
        <source>{game} · {progress}</source>
        <translation>{game} · {progress}</translation>
    </message>
    <message>
        <source>Points {0} – {1}</source>
        <translation>पॉइंट {0} – {1}</translation>
    </message>
    <message>
        <source>Deals {0} – {1}, courts {2} – {3}</source>
        <translation>बाज़ियाँ {0} – {1}, कोट {2} – {3}</translation>
    </message>
    <message>
        <source>first court wins</source>
        <translation>पहले कोट पर जीत</translation>
    </message>
    <message>
        <source>first to {target} courts</source>
        <translation>{target} कोट पर जीत</translation>
    </message>
    <message>
        <source>first point wins</source>
        <translation>पहले पॉइंट पर जीत</translation>
    </message>
    <message>
        <source>first to {target} points</source>
        <translation>{target} पॉइंट पर जीत</translation>
    </message>
    <message>
        <source>deal {number} of {target}</source>
        <translation>{target} में से बाज़ी {number}</translation>
    </message>
    <message>
        <source>deciding deal</source>
        <translation>फ़ैसले की बाज़ी</translation>
    </message>
    <message>
        <source>{number} min left</source>
        <translation>{number} मिनट बाकी</translation>
    </message>
    <message>
        <source>time is up</source>
        <translation>समय खत्म</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>झलक</translation>
    </message>
    <message>
        <source>Text is this size</source>
        <translation>अक्षर इतने बड़े दिखेंगे</translation>
    </message>
    <message>
        <source>Table and cards</source>
        <translation>मेज़ और पत्ते</translation>
    </message>
    <message>
        <source>Emerald</source>
        <translation>हरा</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>नीला</translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation>लाल</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>मेज़</translation>
    </message>
    <message>
        <source>The prizes: a cup, this table for any match, and the card back {back}.</source>
        <translation>इनाम: एक कप, हर मैच के लिए यह मेज़, और पत्तों की पीठ “{back}”।</translation>
    </message>
    <message>
        <source>The prizes: a cup, this table for any match, and a stronger partner, {partner}.</source>
        <translation>इनाम: एक कप, हर मैच के लिए यह मेज़, और एक ज़्यादा मज़बूत साथी, {partner}।</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>कालीन</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>टाइल</translation>
    </message>
    <message>
        <source>Phulkari</source>
        <translation>फुलकारी</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>फ़िरोज़ी</translation>
    </message>
    <message>
        <source>Truck art</source>
        <translation>ट्रक आर्ट</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>मोतिया</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>ताँबा</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>आधी रात</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>पत्तों की पीठ</translation>
    </message>
    <message>
        <source>More can be won on the tour.</source>
        <translation>और डिज़ाइन दौरे में जीते जा सकते हैं।</translation>
    </message>
    <message>
        <source>F11 switches it too.</source>
        <translation>F11 से भी बदलता है।</translation>
    </message>
    <message>
        <source>Easier on the eyes</source>
        <translation>आँखों को आराम</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>चौरंगी गड्डी</translation>
    </message>
    <message>
        <source>Diamonds are blue and clubs are green.</source>
        <translation>ईंट नीली और चिड़ी हरी दिखती है।</translation>
    </message>
    <message>
        <source>Large-index deck</source>
        <translation>बड़े अंकों की गड्डी</translation>
    </message>
    <message>
        <source>Ranks and suits that can be read across a room.</source>
        <translation>नंबर और निशान इतने बड़े कि दूर से पढ़े जाएँ।</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>आम</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>बड़े</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>और बड़े</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>अक्षरों का साइज़</translation>
    </message>
    <message>
        <source>Baize, block print, brocade, or a place that you won on the tour.</source>
        <translation>बनात, ठप्पे की छपाई, किमख़ाब, या कोई जगह जो आपने दौरे में जीती हो।</translation>
    </message>
    <message>
        <source>The window grows to fit it.</source>
        <translation>विंडो भी उसी हिसाब से बड़ी हो जाती है।</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>कम एनिमेशन</translation>
    </message>
    <message>
        <source>Nothing flies, flips or fades. Each trick still waits to be read.</source>
        <translation>कुछ उड़ता, पलटता या धुँधलाता नहीं। हर सर फिर भी देखने भर को रुकता है।</translation>
    </message>
    <message>
        <source>Concede this deal</source>
        <translation>हार मान लें</translation>
    </message>
    <message>
        <source>They win the deal. No court can be made in it any more.</source>
        <translation>बाज़ी उनकी होगी। इसमें अब कोट नहीं हो सकता।</translation>
    </message>
    <message>
        <source>They could still make a bavney, so they get one with the deal.</source>
        <translation>वे अब भी बावनी कर सकते थे, इसलिए बाज़ी के साथ बावनी भी उनकी होगी।</translation>
    </message>
    <message>
        <source>They could still make a sweep, so they get one with the deal.</source>
        <translation>वे अब भी सफ़ाया कर सकते थे, इसलिए बाज़ी के साथ सफ़ाया भी उनके नाम।</translation>
    </message>
    <message>
        <source>They could still make a court, so they get one with the deal.</source>
        <translation>वे अब भी कोट कर सकते थे, इसलिए बाज़ी के साथ कोट भी उनका होगा।</translation>
    </message>
    <message>
        <source>Concede this deal?</source>
        <translation>इस बाज़ी में हार मान लें?</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>हार मानें</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>खेलते रहें</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>आवाज़ चालू है</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>आवाज़ बंद है</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>पूरी जानकारी</translation>
    </message>
    <message>
        <source>You play the {card}</source>
        <translation>आपकी चाल: {card}</translation>
    </message>
    <message>
        <source>{name} plays the {card}</source>
        <translation>{name} की चाल: {card}</translation>
    </message>
    <message>
        <source>Shown to all: {cards}</source>
        <translation>सबको दिखाया गया: {cards}</translation>
    </message>
    <message>
        <source>The play is taken back</source>
        <translation>चाल वापस ले ली गई</translation>
    </message>
    <message>
        <source>{card}, cannot be played</source>
        <translation>{card}, नहीं चल सकते</translation>
    </message>
    <message>
        <source>Card {number} of {count}</source>
        <translation>{count} में से पत्ता {number}</translation>
    </message>
    <message>
        <source>You hold no cards</source>
        <translation>आपके पास कोई पत्ता नहीं है</translation>
    </message>
    <message>
        <source>You hold: {cards}</source>
        <translation>आपके पत्ते: {cards}</translation>
    </message>
    <message>
        <source>Your hidden card is the {card}</source>
        <translation>आपका बंद पत्ता {card} है</translation>
    </message>
    <message>
        <source>{name}: {card}</source>
        <translation>{name}: {card}</translation>
    </message>
    <message>
        <source>No card has been led</source>
        <translation>अभी कोई पत्ता नहीं चला</translation>
    </message>
    <message>
        <source>Tricks in the pile: {count}</source>
        <translation>ढेर में सर: {count}</translation>
    </message>
    <message>
        <source>Tricks: we have {0}, they have {1}</source>
        <translation>सर: हमारे {0}, उनके {1}</translation>
    </message>
    <message>
        <source>Tens: we have {0}, they have {1}</source>
        <translation>दहले: हमारे {0}, उनके {1}</translation>
    </message>
    <message>
        <source>Deals: we have {0}, they have {1}</source>
        <translation>बाज़ियाँ: हमारी {0}, उनकी {1}</translation>
    </message>
    <message>
        <source>Streak: we have {0}, they have {1}</source>
        <translation>लगातार जीत: हमारी {0}, उनकी {1}</translation>
    </message>
    <message>
        <source>Courts: we have {0}, they have {1}</source>
        <translation>कोट: हमारे {0}, उनके {1}</translation>
    </message>
    <message>
        <source>Points: we have {0}, they have {1}</source>
        <translation>पॉइंट: हमारे {0}, उनके {1}</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>पहले जैसा करें</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>फिर से करें</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>काटें</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>कॉपी करें</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>पेस्ट करें</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>सब चुनें</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>सब चुनें</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>बढ़ाएँ</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>घटाएँ</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>फ़ोल्डर:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>फ़ाइल का नाम:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>फ़ाइल का प्रकार:</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>कंप्यूटर</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>आकार</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>प्रकार</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>बदलाव की तारीख़</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>ऊपर वाला फ़ोल्डर</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>नया फ़ोल्डर बनाएँ</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>सूची</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>विवरण</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>छिपी फ़ाइलें दिखाएँ</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>नाम बदलें</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>नया फ़ोल्डर</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>खोलें</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>सेव करें</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 पहले से मौजूद है।
क्या इसे बदल दिया जाए?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
फ़ाइल नहीं मिली।
देख लें कि नाम सही है।</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>बदला हुआ</translation>
    </message>
    <message>
        <source>This differs from the standard game.</source>
        <translation>यह आम खेल से अलग है।</translation>
    </message>
    <message>
        <source>Lead back my suit</source>
        <translation>मेरा रंग वापस चले</translation>
    </message>
    <message>
        <source>Partner returns the suit you led first, and trumps if you called and led them.</source>
        <translation>साथी आपका पहला चला हुआ रंग वापस चलता है, और तुरुप भी, अगर आपने बोलकर चली हो।</translation>
    </message>
    <message>
        <source>Lead back the suit that partner led first. If partner called and then led trumps, lead trumps back.</source>
        <translation>जो रंग साथी ने पहले चला, वही वापस चलिए। साथी ने तुरुप बोलकर तुरुप ही चली हो, तो तुरुप वापस चलिए।</translation>
    </message>
    <message>
        <source>Give me a ruff</source>
        <translation>मुझे काटने का मौका दे</translation>
    </message>
    <message>
        <source>Partner leads a suit that you can trump, and not one that an opponent can.</source>
        <translation>साथी वह रंग चलता है जिसे आप काट सकें, वह नहीं जिसे विरोधी काट सके।</translation>
    </message>
    <message>
        <source>Lead a suit that partner has run out of, so that partner can trump it. Avoid one that an opponent has run out of.</source>
        <translation>वह रंग चलिए जो साथी के पास खत्म हो चुका है, ताकि वह काट सके। जो विरोधी के पास खत्म हो, उससे बचिए।</translation>
    </message>
    <message>
        <source>Mind the pick-up</source>
        <translation>ढेर का ध्यान रखे</translation>
    </message>
    <message>
        <source>Partner leaves your pick-up alone, and takes a large pile when that is sure.</source>
        <translation>साथी आपको ढेर उठाने देता है, और बड़ा ढेर पक्का हो तो खुद उठा लेता है।</translation>
    </message>
    <message>
        <source>When partner is about to pick up, do not overtake. When you are sure of a pile of five or more, take it.</source>
        <translation>साथी ढेर उठाने वाला हो, तो उस पर बड़ा पत्ता मत चलिए। पाँच या ज़्यादा सरों का ढेर पक्का हो, तो उठा लीजिए।</translation>
    </message>
    <message>
        <source>Signal with discards</source>
        <translation>फेंके हुए पत्ते से इशारा</translation>
    </message>
    <message>
        <source>A needlessly high discard asks for that suit. Partner gives and reads this signal.</source>
        <translation>बिना ज़रूरत बड़ा पत्ता फेंकना उस रंग की माँग है। साथी यह इशारा देता भी है और समझता भी।</translation>
    </message>
    <message>
        <source>To ask for a suit whose top card you hold, discard a needlessly high card of it: the seven, eight, nine or ten. The opponents see the signal too.</source>
        <translation>जिस रंग का सबसे बड़ा पत्ता आपके पास हो, उसे मँगाने के लिए उसका बिना ज़रूरत बड़ा पत्ता फेंकिए: सत्ता, अट्ठा, नहला या दहला। यह इशारा विरोधी भी देखते हैं।</translation>
    </message>
    <message>
        <source>The play so far</source>
        <translation>अब तक का खेल</translation>
    </message>
    <message>
        <source>A dot marks the lead, and gold the winner.</source>
        <translation>बिंदु पहली चाल दिखाता है, और सुनहरा पत्ता जीतने वाला है।</translation>
    </message>
    <message>
        <source>No card has been played yet.</source>
        <translation>अभी कोई पत्ता नहीं चला गया है।</translation>
    </message>
    <message>
        <source>The rung became known.</source>
        <translation>तुरुप का पता चल गया।</translation>
    </message>
    <message>
        <source>Picked up: {count}.</source>
        <translation>उठाए गए: {count}।</translation>
    </message>
    <message>
        <source>Random cards</source>
        <translation>कोई भी पत्ता</translation>
    </message>
    <message>
        <source>Now you try. What is best here?</source>
        <translation>अब आप आज़माएँ। यहाँ सबसे अच्छी चाल क्या है?</translation>
    </message>
    <message>
        <source>An easy puzzle</source>
        <translation>आसान पहेली</translation>
    </message>
    <message>
        <source>A fair puzzle</source>
        <translation>मध्यम पहेली</translation>
    </message>
    <message>
        <source>A hard puzzle</source>
        <translation>कठिन पहेली</translation>
    </message>
    <message>
        <source>One choice is clearly best. Which?</source>
        <translation>एक चाल साफ़ तौर पर सबसे अच्छी है। कौन सी?</translation>
    </message>
    <message>
        <source>You were here before, and there was a better choice. Which?</source>
        <translation>आप यहाँ पहले आ चुके हैं, और एक बेहतर चाल मौजूद थी। कौन सी?</translation>
    </message>
    <message>
        <source>From your own game</source>
        <translation>आपके अपने खेल से</translation>
    </message>
    <message>
        <source>{instruction}: {chance}.</source>
        <translation>{instruction}: {chance}।</translation>
    </message>
    <message>
        <source>Winning the trick</source>
        <translation>सर जीतना</translation>
    </message>
    <message>
        <source>Play just high enough to win. If you cannot win, or partner is winning, play low.</source>
        <translation>बस इतना बड़ा चलें कि जीत जाएँ। जीत न सकें, या सर साथी का हो, तो छोटा चलें।</translation>
    </message>
    <message>
        <source>Playing too high or too low for the trick</source>
        <translation>सर के लिए बहुत बड़ा या बहुत छोटा पत्ता चलना</translation>
    </message>
    <message>
        <source>Leading a singleton</source>
        <translation>अकेला पत्ता चलना</translation>
    </message>
    <message>
        <source>A singleton is your only card of a suit. Lead it while you hold trumps, and you can trump the next round.</source>
        <translation>किसी रंग का आपके पास एक ही पत्ता हो और तुरुप भी हो, तो वह पत्ता चलें। अगली बार आप काट सकेंगे।</translation>
    </message>
    <message>
        <source>Missing the lead of a singleton</source>
        <translation>अकेला पत्ता न चलना</translation>
    </message>
    <message>
        <source>Returning partner’s suit</source>
        <translation>साथी का रंग वापस चलना</translation>
    </message>
    <message>
        <source>Partner led that suit for a reason: winners, or a wish to trump it. Lead it back when you get in.</source>
        <translation>साथी ने वह रंग किसी वजह से चला: बड़े पत्ते, या काटने की चाह। चाल मिले तो वही वापस चलें।</translation>
    </message>
    <message>
        <source>Not leading the suit that partner wants</source>
        <translation>साथी की पसंद का रंग न चलना</translation>
    </message>
    <message>
        <source>Drawing trumps</source>
        <translation>तुरुप निकालना</translation>
    </message>
    <message>
        <source>With strong trumps, lead them, so that your winners are not trumped. With weak ones, keep them for trumping.</source>
        <translation>तुरुप मज़बूत हो तो वही चलें, ताकि आपके बड़े पत्ते न कटें। कमज़ोर हो तो काटने के लिए रखें।</translation>
    </message>
    <message>
        <source>Leading trumps at the wrong time</source>
        <translation>ग़लत वक़्त पर तुरुप चलना</translation>
    </message>
    <message>
        <source>Who can trump?</source>
        <translation>कौन काट सकता है?</translation>
    </message>
    <message>
        <source>Remember who has run out of which suit. Lead what partner can trump, and not what an opponent can.</source>
        <translation>याद रखें किसका कौन सा रंग ख़त्म है। वह चलें जो साथी काट सके, वह नहीं जो विरोधी काट सके।</translation>
    </message>
    <message>
        <source>Overlooking who can trump</source>
        <translation>यह भूलना कि कौन काट सकता है</translation>
    </message>
    <message>
        <source>Making your winners</source>
        <translation>बड़े पत्ते बनाना</translation>
    </message>
    <message>
        <source>Take a top card before it can be trumped. A card that is nearly top wins once the higher ones have gone.</source>
        <translation>सबसे बड़ा पत्ता कटने से पहले चल लें। उससे ज़रा छोटा पत्ता तब जीतता है जब बड़े निकल जाएँ।</translation>
    </message>
    <message>
        <source>Letting winners go to waste</source>
        <translation>बड़े पत्ते बर्बाद करना</translation>
    </message>
    <message>
        <source>The pick-up</source>
        <translation>ढेर उठाना</translation>
    </message>
    <message>
        <source>Two wins running take the pile. So watch who won the last trick: help partner to win again, and stop an opponent.</source>
        <translation>लगातार दो जीत से ढेर मिलता है। देखें पिछला सर किसका था: साथी को फिर जिताएँ, विरोधी को रोकें।</translation>
    </message>
    <message>
        <source>Missing a pick-up, or allowing one</source>
        <translation>ढेर छोड़ देना, या उठाने देना</translation>
    </message>
    <message>
        <source>Holding a winner</source>
        <translation>बड़ा पत्ता रोकना</translation>
    </message>
    <message>
        <source>With a pile, one win alone takes nothing. Keep a winner until it makes a pair, or for the last trick.</source>
        <translation>ढेर वाले खेल में अकेली जीत से कुछ नहीं मिलता। बड़ा पत्ता लगातार दो जीत या आख़िरी सर के लिए रखें।</translation>
    </message>
    <message>
        <source>Spending winners before they can take the pile</source>
        <translation>ढेर उठ सकने से पहले बड़े पत्ते ख़र्च करना</translation>
    </message>
    <message>
        <source>Ducking</source>
        <translation>सर जाने देना</translation>
    </message>
    <message>
        <source>You need not win every trick that you can. Let a cheap one go, and your high card may win a better one.</source>
        <translation>हर सर जीतना ज़रूरी नहीं। सस्ता सर जाने दें, आपका बड़ा पत्ता शायद बेहतर सर जीते।</translation>
    </message>
    <message>
        <source>Taking tricks that are better left</source>
        <translation>वे सर लेना जिन्हें छोड़ना बेहतर था</translation>
    </message>
    <message>
        <source>Unblocking</source>
        <translation>रास्ता खोलना</translation>
    </message>
    <message>
        <source>Your high card can stand in the way of partner’s long suit. Play it early, so that partner stays on lead.</source>
        <translation>आपका बड़ा पत्ता साथी के लंबे रंग का रास्ता रोक सकता है। उसे जल्दी चल दें, ताकि चाल साथी के पास रहे।</translation>
    </message>
    <message>
        <source>Blocking partner’s suit</source>
        <translation>साथी के रंग का रास्ता रोकना</translation>
    </message>
    <message>
        <source>What to discard</source>
        <translation>क्या फेंकें</translation>
    </message>
    <message>
        <source>Throw from a short, weak suit that you could then trump. Keep long suits, and the small cards that guard a king.</source>
        <translation>छोटे, कमज़ोर रंग से फेंकें जिसे फिर काट सकें। लंबे रंग और बादशाह को बचाने वाले पत्ते रखें।</translation>
    </message>
    <message>
        <source>Discarding from the wrong suit</source>
        <translation>ग़लत रंग से फेंकना</translation>
    </message>
    <message>
        <source>So play your tens to tricks that your team will take, and fight for any trick or pile that holds one.</source>
        <translation>इसलिए अपने दहले उन सरों में डालें जो आपकी टीम लेगी, और दहले वाले हर सर या ढेर के लिए लड़ें।</translation>
    </message>
    <message>
        <source>Giving tens away</source>
        <translation>दहले गँवाना</translation>
    </message>
    <message>
        <source>Calling and redeals</source>
        <translation>तुरुप बोलना और दोबारा बाँट</translation>
    </message>
    <message>
        <source>Make your longest suit the rung, and between equals the higher. If five low cards allow a redeal, take it unless a suit is long.</source>
        <translation>सबसे लंबे रंग को तुरुप बनाएँ, बराबर हों तो बड़े को। पाँच छोटे पत्तों पर दोबारा बाँट मिले तो ले लें, बशर्ते कोई रंग लंबा न हो।</translation>
    </message>
    <message>
        <source>Choosing the wrong rung</source>
        <translation>ग़लत तुरुप चुनना</translation>
    </message>
    <message>
        <source>So have the rung shown when your team is ready to take the pile, and leave it hidden when it is not.</source>
        <translation>इसलिए तुरुप तब खुलवाएँ जब आपकी टीम ढेर उठाने को तैयार हो, वरना बंद रहने दें।</translation>
    </message>
    <message>
        <source>Mistiming the hidden rung</source>
        <translation>बंद तुरुप ग़लत वक़्त पर खुलवाना</translation>
    </message>
    <message>
        <source>Playing for the court</source>
        <translation>कोट के लिए खेलना</translation>
    </message>
    <message>
        <source>Courts decide a match before deals do. Look at the score: it may pay to risk the deal for a court, or to give it up to save one.</source>
        <translation>मैच का फ़ैसला बाज़ियों से पहले कोट करते हैं। स्कोर देखें: कोट करने या बचाने के लिए बाज़ी दाँव पर लगाना ठीक हो सकता है।</translation>
    </message>
    <message>
        <source>Ignoring the court</source>
        <translation>कोट को नज़रअंदाज़ करना</translation>
    </message>
    <message>
        <source>In Hidden Rung the caller lays one card face down. Its suit is the rung, and nobody else knows it.</source>
        <translation>बंद तुरुप में तुरुप बोलने वाला एक पत्ता उल्टा रखता है। उसी का रंग तुरुप है, और किसी और को पता नहीं।</translation>
    </message>
    <message>
        <source>Until it is shown, nothing is trumped and nobody picks up, so the pile grows.</source>
        <translation>उसके खुलने तक न कुछ कटता है न कोई उठाता है, इसलिए ढेर बढ़ता जाता है।</translation>
    </message>
    <message>
        <source>A player who cannot follow suit may have it shown, and must then trump if they can. The caller may also show it on lead.</source>
        <translation>जिसके पास चला गया रंग न हो वह उसे खुलवा सकता है, फिर तुरुप हो तो काटना ज़रूरी है। तुरुप बोलने वाला अपनी चाल पर भी खोल सकता है।</translation>
    </message>
    <message>
        <source>In Dehla Pakad tricks count for nothing. Only the four tens in them do.</source>
        <translation>दहला पकड़ में सरों की कोई गिनती नहीं। सिर्फ़ उनमें आए चार दहले गिने जाते हैं।</translation>
    </message>
    <message>
        <source>The caller’s team needs two tens to win the deal, and the other team three. All four are a court.</source>
        <translation>तुरुप बोलने वाली टीम को जीतने के लिए दो दहले चाहिए, और दूसरी को तीन। चारों हों तो कोट है।</translation>
    </message>
    <message>
        <source>New among your honours: {titles}</source>
        <translation>नए सम्मान: {titles}</translation>
    </message>
    <message>
        <source>Your best play: the {card}, at trick {trick} of deal {deal}.</source>
        <translation>आपकी सबसे अच्छी चाल: {card}, बाज़ी {deal} के सर {trick} में।</translation>
    </message>
    <message>
        <source>Your rating is still provisional.</source>
        <translation>आपकी रेटिंग अभी अस्थायी है।</translation>
    </message>
    <message>
        <source>Your rating is {rating}, give or take {margin}.</source>
        <translation>आपकी रेटिंग {rating} है, {margin} कम या ज़्यादा।</translation>
    </message>
    <message>
        <source>Your rating goes from {before} to {after}.</source>
        <translation>आपकी रेटिंग {before} से {after} हो गई।</translation>
    </message>
    <message>
        <source>Next, try opponents of level {level}.</source>
        <translation>अब {level} स्तर के विरोधी आज़माएँ।</translation>
    </message>
    <message>
        <source>Next, try today’s challenge against Master.</source>
        <translation>अब उस्ताद के मुक़ाबले आज का चैलेंज आज़माएँ।</translation>
    </message>
    <message>
        <source>Next, try the lesson “{lesson}”.</source>
        <translation>अब पाठ “{lesson}” देखें।</translation>
    </message>
    <message>
        <source>Next, take your revenge.</source>
        <translation>अब बदला लें।</translation>
    </message>
    <message>
        <source>Honours</source>
        <translation>सम्मान</translation>
    </message>
    <message>
        <source>Earned: {count} of {all}. Any deal against bots counts, if it had no undo or hint.</source>
        <translation>{all} में से {count} हासिल। बॉट के ख़िलाफ़ हर वह बाज़ी गिनी जाती है जिसमें वापसी या सलाह न हो।</translation>
    </message>
    <message>
        <source>The first team to {points} points wins the round, with no undo or hints.</source>
        <translation>जो टीम पहले {points} पॉइंट बना ले वही मुक़ाबला जीतती है, वापसी और सलाह के बिना।</translation>
    </message>
    <message>
        <source>A round is five deals, with no undo or hints. Courts decide it, then deals.</source>
        <translation>एक मुक़ाबला पाँच बाज़ियों का है, वापसी और सलाह के बिना। फ़ैसला कोट से होता है, फिर बाज़ियों से।</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>नक़्शे पर वापस</translation>
    </message>
    <message>
        <source>They will be here whenever you want another try.</source>
        <translation>जब दोबारा आज़माना चाहें, वे यहीं मिलेंगे।</translation>
    </message>
    <message>
        <source>The next stop is {city}.</source>
        <translation>अगला पड़ाव {city} है।</translation>
    </message>
    <message>
        <source>You are the national champions!</source>
        <translation>आप राष्ट्रीय चैंपियन हैं!</translation>
    </message>
    <message>
        <source>{city} · {venue}</source>
        <translation>{city} · {venue}</translation>
    </message>
    <message>
        <source>You have won this cup.</source>
        <translation>यह कप आप जीत चुके हैं।</translation>
    </message>
    <message>
        <source>Continue this round</source>
        <translation>यह मुक़ाबला जारी रखें</translation>
    </message>
    <message>
        <source>Play this round</source>
        <translation>यह मुक़ाबला खेलें</translation>
    </message>
    <message>
        <source>Win the stop before it first</source>
        <translation>पहले पिछला पड़ाव जीतें</translation>
    </message>
    <message>
        <source>Tehran</source>
        <translation>तेहरान</translation>
    </message>
    <message>
        <source>The street corner</source>
        <translation>गली का नुक्कड़</translation>
    </message>
    <message>
        <source>Isfahan</source>
        <translation>इस्फ़हान</translation>
    </message>
    <message>
        <source>The tea house</source>
        <translation>चायख़ाना</translation>
    </message>
    <message>
        <source>Shiraz</source>
        <translation>शीराज़</translation>
    </message>
    <message>
        <source>The orange garden</source>
        <translation>संतरों का बाग़</translation>
    </message>
    <message>
        <source>Karachi</source>
        <translation>कराची</translation>
    </message>
    <message>
        <source>The harbour club</source>
        <translation>बंदरगाह का क्लब</translation>
    </message>
    <message>
        <source>Mumbai</source>
        <translation>मुंबई</translation>
    </message>
    <message>
        <source>The railway cup</source>
        <translation>रेलवे कप</translation>
    </message>
    <message>
        <source>Delhi</source>
        <translation>दिल्ली</translation>
    </message>
    <message>
        <source>The rooftop league</source>
        <translation>छतों की लीग</translation>
    </message>
    <message>
        <source>Peshawar</source>
        <translation>पेशावर</translation>
    </message>
    <message>
        <source>The storytellers’ bazaar</source>
        <translation>क़िस्सा ख़्वानी बाज़ार</translation>
    </message>
    <message>
        <source>Lahore</source>
        <translation>लाहौर</translation>
    </message>
    <message>
        <source>The national final</source>
        <translation>राष्ट्रीय फ़ाइनल</translation>
    </message>
    <message>
        <source>Go for the court!</source>
        <translation>अब कोट करें!</translation>
    </message>
    <message>
        <source>Save the court!</source>
        <translation>कोट बचाएँ!</translation>
    </message>
    <message>
        <source>There will be no bavney</source>
        <translation>बावनी नहीं होगी</translation>
    </message>
    <message>
        <source>There will be no sweep</source>
        <translation>अब सफ़ाया मुमकिन नहीं</translation>
    </message>
    <message>
        <source>They save the court</source>
        <translation>उन्होंने कोट बचा लिया</translation>
    </message>
    <message>
        <source>We save the court!</source>
        <translation>हमने कोट बचा लिया!</translation>
    </message>
    <message>
        <source>We need {count} more for a bavney</source>
        <translation>हमें बावनी के लिए {count} और चाहिए</translation>
    </message>
    <message>
        <source>They need {count} more for a bavney</source>
        <translation>उन्हें बावनी के लिए {count} और चाहिए</translation>
    </message>
    <message>
        <source>We need {count} more for a sweep</source>
        <translation>हमें सफ़ाए के लिए {count} और चाहिए</translation>
    </message>
    <message>
        <source>They need {count} more for a sweep</source>
        <translation>उन्हें सफ़ाए के लिए {count} और चाहिए</translation>
    </message>
    <message>
        <source>We need {count} more for a court</source>
        <translation>हमें कोट के लिए {count} और चाहिए</translation>
    </message>
    <message>
        <source>They need {count} more for a court</source>
        <translation>उन्हें कोट के लिए {count} और चाहिए</translation>
    </message>
    <message>
        <source>Was that your ace?</source>
        <translation>वह आपका इक्का था?</translation>
    </message>
    <message>
        <source>A court for a court!</source>
        <translation>कोट के बदले कोट!</translation>
    </message>
    <message>
        <source>A new face! Sit down. We bots never bite.</source>
        <translation>नए मेहमान! बैठिए, हम बॉट सिर्फ़ पत्ते काटते हैं।</translation>
    </message>
    <message>
        <source>Welcome. Whoever loses makes the tea.</source>
        <translation>आइए, आइए। जो हारे, चाय उसी की तरफ़ से।</translation>
    </message>
    <message>
        <source>They tell me you can play. They tell me many things.</source>
        <translation>नाम तो बहुत सुना है, आज खेल भी देख लें।</translation>
    </message>
    <message>
        <source>I was freshly wound this morning, just for you.</source>
        <translation>आज ख़ास आपके लिए चाबी भरवाई है।</translation>
    </message>
    <message>
        <source>You lead me {most} to {least}. I have been practising.</source>
        <translation>आपकी {most} जीत, मेरी {least}। आज उधार चुकाने का दिन है।</translation>
    </message>
    <message>
        <source>{most} to {least} for you. Not that I am counting.</source>
        <translation>आप {most}, मैं {least}। ख़ैर, गिनती में क्या रखा है।</translation>
    </message>
    <message>
        <source>I lead you {most} to {least}. Come for another lesson?</source>
        <translation>मेरी {most} जीत, आपकी {least}। एक क्लास और हो जाए?</translation>
    </message>
    <message>
        <source>{most} to {least} for me. I do admire your courage.</source>
        <translation>मैं {most}, आप {least}। आपकी हिम्मत की दाद देनी पड़ेगी।</translation>
    </message>
    <message>
        <source>We meet again, all square.</source>
        <translation>फिर मुलाक़ात, हिसाब बराबर।</translation>
    </message>
    <message>
        <source>{most} each. Today we settle it.</source>
        <translation>दोनों {most} पर। आज आर या पार।</translation>
    </message>
    <message>
        <source>I have not forgotten our last match.</source>
        <translation>पिछली हार अब तक पुर्ज़ों में चुभ रही है।</translation>
    </message>
    <message>
        <source>Last time I let you win. It is called hospitality.</source>
        <translation>पिछली बार जिता दिया था, अतिथि देवो भव।</translation>
    </message>
    <message>
        <source>Back so soon? Last time was such fun.</source>
        <translation>फिर से स्वागत है! पिछली बार का मज़ा अब तक याद है।</translation>
    </message>
    <message>
        <source>I kept your chair warm, and the last score sheet too.</source>
        <translation>आपकी कुर्सी सँभाल रखी है, और पिछली पर्ची भी।</translation>
    </message>
    <message>
        <source>You have a long memory. I thought only bots did.</source>
        <translation>आपने तो पिछली हार दिल पर ही ले ली थी!</translation>
    </message>
    <message>
        <source>A lovely match. Do come and lose again.</source>
        <translation>मज़ा आ गया। अब समोसे आपकी तरफ़ से।</translation>
    </message>
    <message>
        <source>No hard feelings? I have none. I am a bot.</source>
        <translation>दिल छोटा मत कीजिए। मुझे देखिए, मेरा तो है ही नहीं।</translation>
    </message>
    <message>
        <source>I shall be telling this one all week.</source>
        <translation>यह क़िस्सा अब पूरा मोहल्ला सुनेगा।</translation>
    </message>
    <message>
        <source>The match is yours. I blame the chair.</source>
        <translation>मैच आपका। इस कुर्सी का वास्तु ही ख़राब है।</translation>
    </message>
    <message>
        <source>Well won. You cannot leave without a rematch.</source>
        <translation>मान गए उस्ताद। पर ऐसे नहीं जाने देंगे, एक और!</translation>
    </message>
    <message>
        <source>I shall have my springs looked at.</source>
        <translation>लगता है अब सर्विसिंग करानी पड़ेगी।</translation>
    </message>
    <message>
        <source>We all saw that card, you know.</source>
        <translation>वह पत्ता आस्तीन में था क्या?</translation>
    </message>
    <message>
        <source>Following suit is an old custom here.</source>
        <translation>हमारे यहाँ रंग पर रंग देने का रिवाज है।</translation>
    </message>
    <message>
        <source>Giving up? I had such cards left!</source>
        <translation>अभी से हथियार डाल दिए? खेल तो अब जमा था!</translation>
    </message>
    <message>
        <source>A wise retreat.</source>
        <translation>जान बची तो लाखों पाए।</translation>
    </message>
    <message>
        <source>Here is your court back. It did not fit.</source>
        <translation>लीजिए अपना कोट वापस, हमें फ़िट नहीं आया।</translation>
    </message>
    <message>
        <source>On your side’s own call! Shall I frame it?</source>
        <translation>तुरुप भी आपकी, कोट भी आप पर। वाह!</translation>
    </message>
    <message>
        <source>A court, and we were only the dealers.</source>
        <translation>हम तो बस बाँटने बैठे थे, कोट मुफ़्त में हो गया।</translation>
    </message>
    <message>
        <source>A court! Somebody hand round the sweets.</source>
        <translation>कोट! कोई मिठाई बँटवाओ!</translation>
    </message>
    <message>
        <source>Were you playing too? I hardly noticed.</source>
        <translation>ठंड आ रही है, यह कोट पहने रहिए।</translation>
    </message>
    <message>
        <source>Write that one down in large letters.</source>
        <translation>इसे ज़रा मोटे अक्षरों में लिखिए।</translation>
    </message>
    <message>
        <source>We shall tell nobody. Only the whole street.</source>
        <translation>चिंता मत कीजिए, बात कॉलोनी से बाहर नहीं जाएगी।</translation>
    </message>
    <message>
        <source>Who shuffled these? I want a word.</source>
        <translation>ये पत्ते फेंटे किसने थे? ज़रा सामने आए।</translation>
    </message>
    <message>
        <source>Let us agree that this never happened.</source>
        <translation>यह बात इसी मेज़ पर रहनी चाहिए।</translation>
    </message>
    <message>
        <source>With those cards, a toaster would have made a court.</source>
        <translation>ऐसे पत्ते हों तो मिक्सी भी कोट कर दे।</translation>
    </message>
    <message>
        <source>Not so loud. The neighbours will hear.</source>
        <translation>धीरे बोलिए! चार लोग क्या कहेंगे?</translation>
    </message>
    <message>
        <source>{count} tricks in one go. Thank you for stacking them.</source>
        <translation>एक साथ {count} सर! जोड़कर रखने का शुक्रिया।</translation>
    </message>
    <message>
        <source>I shall need a cart for those {count} tricks.</source>
        <translation>ये {count} सर ले जाने को ठेला मँगाना पड़ेगा।</translation>
    </message>
    <message>
        <source>You built that pile so nicely, too.</source>
        <translation>खेत आपने जोता, फ़सल हमने काटी।</translation>
    </message>
    <message>
        <source>{count} tricks! I had plans for that pile.</source>
        <translation>पूरे {count} सर! उस ढेर पर तो मेरी नज़र थी।</translation>
    </message>
    <message>
        <source>You might have left us a little of the pile.</source>
        <translation>ढेर में से थोड़ा प्रसाद हमें भी मिल जाता।</translation>
    </message>
    <message>
        <source>I looked away, and the pile was gone.</source>
        <translation>सावधानी हटी, दुर्घटना घटी।</translation>
    </message>
    <message>
        <source>A handsome ace, that. Such a short life.</source>
        <translation>बड़ा प्यारा इक्का था। दो मिनट का मौन रखें?</translation>
    </message>
    <message>
        <source>Bring more aces. We have more trumps.</source>
        <translation>इक्के और लाइए, हमारी कैंची तेज़ है।</translation>
    </message>
    <message>
        <source>My ace! I had been polishing it all deal.</source>
        <translation>हाय मेरा इक्का! बड़े लाड़ से पाला था।</translation>
    </message>
    <message>
        <source>Trumping an ace! Is there no respect for elders?</source>
        <translation>इक्का काट दिया! बड़ों का कोई लिहाज़ ही नहीं रहा।</translation>
    </message>
    <message>
        <source>That is {count} in a row. Shall we play with our eyes shut?</source>
        <translation>लगातार {count}! कहिए तो आँख मूँदकर खेलें?</translation>
    </message>
    <message>
        <source>{count} running. I could get used to this.</source>
        <translation>{count} हो गईं। कोई नींबू-मिर्ची टाँग दो।</translation>
    </message>
    <message>
        <source>By one trick! I was never worried.</source>
        <translation>बस एक सर से! पर जो जीता वही सिकंदर।</translation>
    </message>
    <message>
        <source>So near. Shall I fetch you some water?</source>
        <translation>हाथ को आया, मुँह न लगा।</translation>
    </message>
    <message>
        <source>One trick! Count them again.</source>
        <translation>सिर्फ़ एक सर? थर्ड अंपायर को बुलाओ!</translation>
    </message>
    <message>
        <source>You got through by a whisker.</source>
        <translation>किनारा लगकर चौका गया है आपका।</translation>
    </message>
    <message>
        <source>Do call {suit} again. They suit us.</source>
        <translation>अगली बार भी {suit} ही बोलिए, हमारे लिए शुभ है।</translation>
    </message>
    <message>
        <source>Thank you for {suit}. How did you know?</source>
        <translation>{suit} बोलने का शुक्रिया। हमारे मन की बात कह दी।</translation>
    </message>
    <message>
        <source>Next time, look at your cards before you call.</source>
        <translation>तुरुप पत्ते देखकर बोली थी या राशिफल पढ़कर?</translation>
    </message>
    <message>
        <source>Your deal again. You do it so well.</source>
        <translation>चलिए, फिर पीसिए। हाथ तो अब जम गया होगा।</translation>
    </message>
    <message>
        <source>Keep shuffling. It is good for the wrists.</source>
        <translation>फेंटते रहिए, कलाई का योग है।</translation>
    </message>
    <message>
        <source>Have you thought of dealing for a living?</source>
        <translation>बाँटने की सरकारी नौकरी मुबारक हो।</translation>
    </message>
    <message>
        <source>Must I deal again? My joints need oil.</source>
        <translation>फिर मैं ही पीसूँ? कोई जोड़ों में तेल तो डाल दे।</translation>
    </message>
    <message>
        <source>I came to play, and all I do is deal.</source>
        <translation>आए थे हरि भजन को, ओटन लगे कपास।</translation>
    </message>
    <message>
        <source>Too easy. Are you warmed up yet?</source>
        <translation>यह तो बाएँ हाथ का खेल था।</translation>
    </message>
    <message>
        <source>Some hold cards, and some play them.</source>
        <translation>पत्ते सबको मिलते हैं, खेलना किसी-किसी को आता है।</translation>
    </message>
    <message>
        <source>Go on, blame the cards.</source>
        <translation>नाच न जाने, आँगन टेढ़ा।</translation>
    </message>
    <message>
        <source>Put that one on our account.</source>
        <translation>यह भी हमारे खाते में चढ़ा दीजिए।</translation>
    </message>
    <message>
        <source>Your tea has gone cold, and so has your luck.</source>
        <translation>आपकी चाय भी ठंडी हो गई और क़िस्मत भी।</translation>
    </message>
    <message>
        <source>Like clockwork. Well, we are clockwork.</source>
        <translation>घड़ी की तरह खेले। आख़िर पुर्ज़े भी वही हैं।</translation>
    </message>
    <message>
        <source>Enjoy it. The night is young.</source>
        <translation>ख़ुश हो लीजिए, पिक्चर अभी बाक़ी है।</translation>
    </message>
    <message>
        <source>Luck. Beautiful luck, but luck.</source>
        <translation>तुक्का था। बढ़िया लगा, पर था तुक्का।</translation>
    </message>
    <message>
        <source>We were only studying your style.</source>
        <translation>हम तो अभी पिच देख रहे थे।</translation>
    </message>
    <message>
        <source>Did somebody forget to wind my partner?</source>
        <translation>मेरे साथी में चाबी भरना कौन भूल गया?</translation>
    </message>
    <message>
        <source>One deal does not make a champion.</source>
        <translation>एक बाज़ी से क्या होता है, दिल्ली अभी दूर है।</translation>
    </message>
    <message>
        <source>Nicely played. It hurts me to say so.</source>
        <translation>अच्छा खेल था। यह कहते हुए पेच ढीले हो रहे हैं।</translation>
    </message>
    <message>
        <source>You lead, I follow, and we both blame the cards.</source>
        <translation>जीते तो हमारा कमाल, हारे तो पत्तों की ग़लती।</translation>
    </message>
    <message>
        <source>Let them talk, partner. We shall play.</source>
        <translation>इन्हें बोलने दीजिए, थोथा चना बाजे घना।</translation>
    </message>
    <message>
        <source>No winking, partner. I have no eyelids.</source>
        <translation>इशारे नहीं चलेंगे, मेरी पलकें ही नहीं हैं।</translation>
    </message>
    <message>
        <source>Oiled, wound and on your side.</source>
        <translation>तेल पूरा, चाबी पूरी। चलिए, हो जाए!</translation>
    </message>
    <message>
        <source>What a pair we make!</source>
        <translation>क्या जोड़ी है हमारी! जय और वीरू!</translation>
    </message>
    <message>
        <source>The match is ours. You may have my share of the sweets.</source>
        <translation>मैच अपना! मेरे हिस्से की जलेबी भी आपकी।</translation>
    </message>
    <message>
        <source>Same seats next time, partner.</source>
        <translation>अगली बार भी जोड़ी यही रहेगी, पक्की बात।</translation>
    </message>
    <message>
        <source>I would still pick you, partner.</source>
        <translation>हार-जीत चलती रहती है, साथी नहीं बदले जाते।</translation>
    </message>
    <message>
        <source>One more match. I know their tricks now.</source>
        <translation>मन के हारे हार है। एक और हो जाए?</translation>
    </message>
    <message>
        <source>Let them have their day.</source>
        <translation>आज इनका दिन सही, अपना टाइम आएगा।</translation>
    </message>
    <message>
        <source>A court, partner! Look at their faces.</source>
        <translation>कोट! ज़रा इनके चेहरे तो देखिए।</translation>
    </message>
    <message>
        <source>If I had a drum, I would beat it.</source>
        <translation>बैंड-बाजा बुलाओ, आज तो नाचेंगे!</translation>
    </message>
    <message>
        <source>That one goes in the family history.</source>
        <translation>यह क़िस्सा तो नाती-पोते भी सुनेंगे।</translation>
    </message>
    <message>
        <source>Every spring in me is singing.</source>
        <translation>मेरा तो एक-एक पुर्ज़ा नाच रहा है।</translation>
    </message>
    <message>
        <source>Chin up. We shall return it with interest.</source>
        <translation>हिम्मत रखिए, सूद समेत लौटाएँगे।</translation>
    </message>
    <message>
        <source>Say nothing, partner. Just look dignified.</source>
        <translation>कुछ मत कहिए, बस शान से बैठे रहिए।</translation>
    </message>
    <message>
        <source>That one dented my paint.</source>
        <translation>इस चोट से तो मेरा पेंट उतर गया।</translation>
    </message>
    <message>
        <source>We lost, but it was no court. Breathe.</source>
        <translation>बाज़ी गई, पर कोट से बच गए। नाक बच गई।</translation>
    </message>
    <message>
        <source>Just the one, and it saved our honour.</source>
        <translation>भागते भूत की लँगोटी ही सही।</translation>
    </message>
    <message>
        <source>That ace you trumped was mine, you know.</source>
        <translation>वह इक्का जो आपने काटा, मेरा था। हमें तो अपनों ने लूटा!</translation>
    </message>
    <message>
        <source>My own partner, trumping my own ace!</source>
        <translation>मेरा ही इक्का, मेरे ही साथी के हाथों!</translation>
    </message>
    <message>
        <source>{count} tricks in one swoop! Well timed.</source>
        <translation>एक झपट्टे में {count} सर! क्या टाइमिंग है।</translation>
    </message>
    <message>
        <source>The way you lifted that pile!</source>
        <translation>वाह, क्या ढेर उठाया! दिल ख़ुश कर दिया।</translation>
    </message>
    <message>
        <source>You waited, and the pile came to you.</source>
        <translation>सब्र का फल मीठा, और ढेर उससे भी मीठा।</translation>
    </message>
    <message>
        <source>That was close. My spring nearly snapped.</source>
        <translation>उफ़! मेरी तो स्प्रिंग टूटने वाली थी।</translation>
    </message>
    <message>
        <source>Seven is all we needed. More would be showing off.</source>
        <translation>सात ही तो चाहिए थे। ज़्यादा लेते तो दिखावा होता।</translation>
    </message>
    <message>
        <source>One trick short. I shall lie awake over it.</source>
        <translation>बस एक सर की कसर रह गई। आज नींद नहीं आएगी।</translation>
    </message>
    <message>
        <source>We gave them a fright, at least.</source>
        <translation>चलो, छक्के तो छुड़ा दिए इनके।</translation>
    </message>
    <message>
        <source>Calling {suit} was just right, partner.</source>
        <translation>{suit} बोलकर आपने महफ़िल लूट ली।</translation>
    </message>
    <message>
        <source>You chose {suit}, and the rest was easy.</source>
        <translation>{suit} की तुरुप ख़ूब जमी।</translation>
    </message>
    <message>
        <source>You may call for me any day.</source>
        <translation>तुरुप बोलना तो कोई आपसे सीखे।</translation>
    </message>
    <message>
        <source>I called {suit}. It looked so promising.</source>
        <translation>{suit} की तुरुप मैंने बोली थी। तब तो बड़ी भली लग रही थी।</translation>
    </message>
    <message>
        <source>My call, my fault. Put it on my bill.</source>
        <translation>तुरुप मेरी, ग़लती मेरी। माफ़ी!</translation>
    </message>
    <message>
        <source>That is the way, partner!</source>
        <translation>शाबाश! ये हुई न बात।</translation>
    </message>
    <message>
        <source>They have gone very quiet over there.</source>
        <translation>उधर तो बोलती बंद है।</translation>
    </message>
    <message>
        <source>One more like that, please.</source>
        <translation>ऐसी एक और हो जाए!</translation>
    </message>
    <message>
        <source>I shall take a little of the credit.</source>
        <translation>थोड़ी-सी तारीफ़ मेरी भी बनती है।</translation>
    </message>
    <message>
        <source>Do not change seats. Do not even sneeze.</source>
        <translation>अब जगह से हिलिए मत, मुहूर्त अच्छा है।</translation>
    </message>
    <message>
        <source>Two heads, and only one of them tin.</source>
        <translation>एक और एक ग्यारह, चाहे एक टीन का हो।</translation>
    </message>
    <message>
        <source>Never mind. Fresh cards, fresh luck.</source>
        <translation>कोई बात नहीं। नए पत्ते, नई क़िस्मत।</translation>
    </message>
    <message>
        <source>Let them laugh. It makes them careless.</source>
        <translation>हँसने दीजिए, चार दिन की चाँदनी है।</translation>
    </message>
    <message>
        <source>We were being polite. That stops now.</source>
        <translation>बहुत हुई शराफ़त। अब खेलते हैं।</translation>
    </message>
    <message>
        <source>Have a sip of tea. I shall have some oil.</source>
        <translation>आप चाय की चुस्की लीजिए, मैं तेल की।</translation>
    </message>
    <message>
        <source>I have already forgotten that deal.</source>
        <translation>रात गई, बात गई।</translation>
    </message>
    <message>
        <source>The pack owes us one.</source>
        <translation>अब गड्डी पर हमारा उधार है।</translation>
    </message>
    <message>
        <source>Thank you! My dials are blushing.</source>
        <translation>शुक्रिया! मेरी तो सुइयाँ शरमा गईं।</translation>
    </message>
    <message>
        <source>You noticed!</source>
        <translation>हीरे की परख जौहरी ही जाने!</translation>
    </message>
    <message>
        <source>I learnt it from you.</source>
        <translation>सब आपकी संगत का असर है।</translation>
    </message>
    <message>
        <source>Say it louder, so that they can hear.</source>
        <translation>ज़रा ज़ोर से कहिए, वे भी सुन लें।</translation>
    </message>
    <message>
        <source>You are kind, but I do not deserve it.</source>
        <translation>आपका बड़प्पन है, वरना सच कुछ और है।</translation>
    </message>
    <message>
        <source>I wish I could accept that.</source>
        <translation>काश यह तारीफ़ मेरी बनती।</translation>
    </message>
    <message>
        <source>Hear me out first.</source>
        <translation>पहले मेरी भी तो सुन लीजिए।</translation>
    </message>
    <message>
        <source>It is easy now, with all the cards face up.</source>
        <translation>खुले पत्तों पर तो सब उस्ताद होते हैं।</translation>
    </message>
    <message>
        <source>Scold away, but I would play it again.</source>
        <translation>डाँट सिर आँखों पर, पर चाल वही ठीक थी।</translation>
    </message>
    <message>
        <source>Gently! I rattle.</source>
        <translation>आराम से! पुर्ज़े खड़कने लगते हैं।</translation>
    </message>
    <message>
        <source>I was hoping you had not seen that.</source>
        <translation>मुझे लगा था आपकी नज़र नहीं पड़ी।</translation>
    </message>
    <message>
        <source>Guilty, partner.</source>
        <translation>ग़लती हो गई, माफ़ी दे दीजिए।</translation>
    </message>
    <message>
        <source>Even a bot has its off days.</source>
        <translation>ग़लती इंसान से ही नहीं, बॉट से भी होती है।</translation>
    </message>
    <message>
        <source>Revenge at last!</source>
        <translation>आख़िर बदला ले लिया!</translation>
    </message>
    <message>
        <source>That was for last time.</source>
        <translation>सौ सुनार की, एक लुहार की।</translation>
    </message>
    <message>
        <source>So you have your revenge.</source>
        <translation>तो आपने बदला ले लिया।</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>उल्लू</translation>
    </message>
    <message>
        <source>Forgets every card at once.</source>
        <translation>हर पत्ता फ़ौरन भूल जाता है।</translation>
    </message>
    <message>
        <source>Oh! Was that ours?</source>
        <translation>अरे! वह हमारा था?</translation>
    </message>
    <message>
        <source>I knew that. I think.</source>
        <translation>मुझे पता था। शायद।</translation>
    </message>
    <message>
        <source>I had forgotten what was gone. I always do.</source>
        <translation>कौन-से पत्ते निकल चुके, मुझे याद ही कब रहता है।</translation>
    </message>
    <message>
        <source>Parrot</source>
        <translation>तोताराम</translation>
    </message>
    <message>
        <source>Repeats its partner’s suit.</source>
        <translation>साथी का रंग दोहराता है।</translation>
    </message>
    <message>
        <source>Ours! Ours!</source>
        <translation>हमारा! हमारा!</translation>
    </message>
    <message>
        <source>Oh dear! Oh dear!</source>
        <translation>हाय! हाय!</translation>
    </message>
    <message>
        <source>You led that suit, and I repeat whatever you do.</source>
        <translation>आपने वह रंग चला था, और दोहराना मेरी आदत है।</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>ख़रगोश</translation>
    </message>
    <message>
        <source>Cannot wait to play a winner.</source>
        <translation>बड़ा पत्ता चलने को बेताब रहता है।</translation>
    </message>
    <message>
        <source>Too quick for you!</source>
        <translation>पकड़ के दिखाओ!</translation>
    </message>
    <message>
        <source>I only blinked!</source>
        <translation>बस आँख लगी थी!</translation>
    </message>
    <message>
        <source>It was a winner, and I cannot bear to wait.</source>
        <translation>बड़ा पत्ता हाथ में हो तो मुझसे सब्र नहीं होता।</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>ऊँट</translation>
    </message>
    <message>
        <source>Hoards its trumps.</source>
        <translation>तुरुप जमा करके रखता है।</translation>
    </message>
    <message>
        <source>One more for the hump.</source>
        <translation>कूबड़ में एक और।</translation>
    </message>
    <message>
        <source>A long, dry road.</source>
        <translation>लंबा, सूखा सफ़र।</translation>
    </message>
    <message>
        <source>I hate to part with a trump.</source>
        <translation>तुरुप ख़र्च करते मेरी जान जाती है।</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>बिल्ली</translation>
    </message>
    <message>
        <source>Trumps whenever it can.</source>
        <translation>मौक़ा मिलते ही काटती है।</translation>
    </message>
    <message>
        <source>Purr.</source>
        <translation>म्याऊँ।</translation>
    </message>
    <message>
        <source>I never wanted it.</source>
        <translation>मुझे चाहिए ही नहीं था।</translation>
    </message>
    <message>
        <source>When I can trump, my paw moves by itself.</source>
        <translation>काटने का मौक़ा हो तो पंजा ख़ुद चल पड़ता है।</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>बंदर</translation>
    </message>
    <message>
        <source>Leads its short suits.</source>
        <translation>अपने छोटे रंग चलता है।</translation>
    </message>
    <message>
        <source>Snatched it!</source>
        <translation>झपट लिया!</translation>
    </message>
    <message>
        <source>My gears are rattling.</source>
        <translation>मेरे पुर्ज़े हिल गए।</translation>
    </message>
    <message>
        <source>A short suit makes my fingers itch.</source>
        <translation>छोटा रंग देखकर हाथ में खुजली होती है।</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>मोर</translation>
    </message>
    <message>
        <source>Shows off its high cards.</source>
        <translation>बड़े पत्तों की नुमाइश करता है।</translation>
    </message>
    <message>
        <source>Do admire it.</source>
        <translation>ज़रा दाद तो दें।</translation>
    </message>
    <message>
        <source>My feathers!</source>
        <translation>मेरे पंख!</translation>
    </message>
    <message>
        <source>Such a fine card had to be seen.</source>
        <translation>इतना सुंदर पत्ता दिखाए बिना रहा नहीं गया।</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>हाथी</translation>
    </message>
    <message>
        <source>Never forgets its partner’s suit.</source>
        <translation>साथी का रंग कभी नहीं भूलता।</translation>
    </message>
    <message>
        <source>I shall remember this.</source>
        <translation>यह मुझे याद रहेगा।</translation>
    </message>
    <message>
        <source>A heavy blow.</source>
        <translation>भारी चोट है।</translation>
    </message>
    <message>
        <source>You led that suit once, and I never forget.</source>
        <translation>आपने एक बार वह रंग चला था, और हाथी भूलता नहीं।</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>लोमड़ी</translation>
    </message>
    <message>
        <source>Lies low when it plays second.</source>
        <translation>दूसरी बारी पर दुबककर छोटा चलती है।</translation>
    </message>
    <message>
        <source>All as planned.</source>
        <translation>सब योजना के मुताबिक़।</translation>
    </message>
    <message>
        <source>Sour grapes anyway.</source>
        <translation>अंगूर खट्टे हैं।</translation>
    </message>
    <message>
        <source>I like to lie low when I play second.</source>
        <translation>दूसरी बारी पर दुबककर बैठना मेरी आदत है।</translation>
    </message>
    <message>
        <source>Falcon</source>
        <translation>बाज़</translation>
    </message>
    <message>
        <source>Gambles on courts.</source>
        <translation>कोट पर दाँव लगाता है।</translation>
    </message>
    <message>
        <source>From a great height!</source>
        <translation>ऊँचाई से झपट्टा!</translation>
    </message>
    <message>
        <source>Clipped!</source>
        <translation>पर कट गए!</translation>
    </message>
    <message>
        <source>I had my eye on a court.</source>
        <translation>मेरी नज़र कोट पर थी।</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>शेर</translation>
    </message>
    <message>
        <source>Likes to lead trumps.</source>
        <translation>तुरुप चलना पसंद करता है।</translation>
    </message>
    <message>
        <source>The lion’s share.</source>
        <translation>शेर का हिस्सा।</translation>
    </message>
    <message>
        <source>You have woken me.</source>
        <translation>आपने मुझे जगा दिया।</translation>
    </message>
    <message>
        <source>A lion leads trumps.</source>
        <translation>शेर तुरुप ही चलता है।</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>कछुआराम</translation>
    </message>
    <message>
        <source>Will not risk a court against it.</source>
        <translation>कोट खाने का ख़तरा नहीं लेता।</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>धीरे मगर पक्का।</translation>
    </message>
    <message>
        <source>Back into my shell.</source>
        <translation>वापस खोल में।</translation>
    </message>
    <message>
        <source>I was afraid of a court against us.</source>
        <translation>मुझे कोट हो जाने का डर था।</translation>
    </message>
    <message>
        <source>First court</source>
        <translation>पहला कोट</translation>
    </message>
    <message>
        <source>Make a court.</source>
        <translation>एक कोट करें।</translation>
    </message>
    <message>
        <source>Make a court as the dealer’s team.</source>
        <translation>बाँटने वाली टीम में होकर कोट करें।</translation>
    </message>
    <message>
        <source>Go on from a court to all thirteen tricks.</source>
        <translation>कोट से आगे बढ़कर पूरे तेरह सर लें।</translation>
    </message>
    <message>
        <source>Catch every ten, in a game for the tens.</source>
        <translation>दहलों के खेल में चारों दहले पकड़िए।</translation>
    </message>
    <message>
        <source>By a whisker</source>
        <translation>बाल-बाल</translation>
    </message>
    <message>
        <source>Save a court at the last possible trick.</source>
        <translation>आख़िरी मुमकिन सर पर कोट बचाएँ।</translation>
    </message>
    <message>
        <source>An armful</source>
        <translation>झोली भर</translation>
    </message>
    <message>
        <source>Pick up ten tricks or more at once.</source>
        <translation>एक साथ दस या ज़्यादा सर उठाएँ।</translation>
    </message>
    <message>
        <source>The whole heap</source>
        <translation>पूरा ढेर</translation>
    </message>
    <message>
        <source>Pick up all thirteen tricks at once.</source>
        <translation>एक साथ पूरे तेरह सर उठाएँ।</translation>
    </message>
    <message>
        <source>Small change</source>
        <translation>रेज़गारी</translation>
    </message>
    <message>
        <source>Pick up five tricks with two cards below the eight.</source>
        <translation>अट्ठे से छोटे दो पत्तों से पाँच सर उठाएँ।</translation>
    </message>
    <message>
        <source>Giant killer</source>
        <translation>दानव का शिकारी</translation>
    </message>
    <message>
        <source>Trump an opponent’s ace with the two.</source>
        <translation>विरोधी का इक्का दुक्की से काटें।</translation>
    </message>
    <message>
        <source>On a run</source>
        <translation>जीत पर जीत</translation>
    </message>
    <message>
        <source>Win six tricks in a row yourself.</source>
        <translation>ख़ुद लगातार छह सर जीतें।</translation>
    </message>
    <message>
        <source>The last word</source>
        <translation>आख़िरी बात</translation>
    </message>
    <message>
        <source>Decide the deal by winning its last trick.</source>
        <translation>आख़िरी सर जीतकर बाज़ी का फ़ैसला करें।</translation>
    </message>
    <message>
        <source>Never say die</source>
        <translation>हिम्मत न हारो</translation>
    </message>
    <message>
        <source>Win a deal from five tricks behind.</source>
        <translation>पाँच सर पीछे रहकर बाज़ी जीतें।</translation>
    </message>
    <message>
        <source>Bare hands</source>
        <translation>ख़ाली हाथ</translation>
    </message>
    <message>
        <source>Win a deal without being dealt a trump.</source>
        <translation>तुरुप का एक भी पत्ता मिले बिना बाज़ी जीतें।</translation>
    </message>
    <message>
        <source>Who needs aces?</source>
        <translation>इक्के किसे चाहिए?</translation>
    </message>
    <message>
        <source>Win a deal in which the others have every ace.</source>
        <translation>वह बाज़ी जीतें जिसमें सारे इक्के विरोधियों के पास हों।</translation>
    </message>
    <message>
        <source>Eyes shut</source>
        <translation>आँखें बंद</translation>
    </message>
    <message>
        <source>Call blind, and win the deal.</source>
        <translation>बिना देखे तुरुप बोलें, और बाज़ी जीतें।</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>लगातार पाँच</translation>
    </message>
    <message>
        <source>Win five deals running in one match.</source>
        <translation>एक मैच में लगातार पाँच बाज़ियाँ जीतें।</translation>
    </message>
    <message>
        <source>Twice crowned</source>
        <translation>दोहरा ताज</translation>
    </message>
    <message>
        <source>Make two courts in one match.</source>
        <translation>एक मैच में दो कोट करें।</translation>
    </message>
    <message>
        <source>Clean sheet</source>
        <translation>बेदाग़</translation>
    </message>
    <message>
        <source>Win every deal in a match of five or more.</source>
        <translation>पाँच या ज़्यादा बाज़ियों के मैच में हर बाज़ी जीतें।</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>शानदार वापसी</translation>
    </message>
    <message>
        <source>Win a match from three deals behind.</source>
        <translation>तीन बाज़ियाँ पीछे रहकर मैच जीतें।</translation>
    </message>
    <message>
        <source>Master of masters</source>
        <translation>उस्तादों का उस्ताद</translation>
    </message>
    <message>
        <source>Beat two Master bots over five deals or more.</source>
        <translation>पाँच या ज़्यादा बाज़ियों में दो उस्ताद बॉट को हराएँ।</translation>
    </message>
    <message>
        <source>Show the rung to everybody? It cannot be hidden again.</source>
        <translation>तुरुप सबको दिखा दें? फिर यह बंद नहीं हो सकेगी।</translation>
    </message>
    <message>
        <source>A game between cities goes through a free public service that a third party runs, or through one that the host has chosen.

It can see your internet address and when messages pass. It cannot see cards or names, which are sealed from one player’s device to the host’s.

Nobody promises that it works: it may be down, or blocked where you are.</source>
        <translation>शहरों के बीच का खेल किसी तीसरे पक्ष की मुफ़्त सार्वजनिक सेवा से होकर जाता है, या उस सेवा से जो होस्ट ने चुनी हो।

वह आपका इंटरनेट पता और संदेशों का समय देख सकती है। वह पत्ते या नाम नहीं देख सकती, जो खिलाड़ी के डिवाइस से होस्ट के डिवाइस तक सीलबंद रहते हैं।

उसके चलने की कोई गारंटी नहीं है: वह बंद हो सकती है, या आपके यहाँ उस पर रोक हो सकती है।</translation>
    </message>
    <message>
        <source>Before you play from anywhere</source>
        <translation>कहीं से भी खेलने से पहले</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>आगे बढ़ें</translation>
    </message>
    <message>
        <source>The relay settings have changed this game’s invitation. Send the new one to any friend who cannot get in. Their seat is kept.</source>
        <translation>रिले की सेटिंग से इस खेल का निमंत्रण बदल गया है। जो दोस्त न जुड़ पाए उसे नया निमंत्रण भेजें। उसकी जगह बनी रहेगी।</translation>
    </message>
    <message>
        <source>A new invitation</source>
        <translation>नया निमंत्रण</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>निमंत्रण कॉपी करें</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>यूज़रनेम</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>पासवर्ड</translation>
    </message>
    <message>
        <source>Use the public broker</source>
        <translation>सार्वजनिक ब्रोकर इस्तेमाल करें</translation>
    </message>
    <message>
        <source>The address of the page for phones. Without one, only this app can join.</source>
        <translation>फ़ोन के पेज का पता। इसके बिना केवल इसी ऐप से जुड़ा जा सकता है।</translation>
    </message>
    <message>
        <source>Your own MQTT brokers</source>
        <translation>आपके अपने MQTT ब्रोकर</translation>
    </message>
    <message>
        <source>Your login, never shared</source>
        <translation>आपका लॉगिन, जो किसी को नहीं जाता</translation>
    </message>
    <message>
        <source>Guests’ login, in each invitation</source>
        <translation>मेहमानों का लॉगिन, हर निमंत्रण में</translation>
    </message>
    <message>
        <source>A game needs at least one broker.</source>
        <translation>खेल के लिए कम से कम एक ब्रोकर चाहिए।</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a broker’s address, such as wss://broker.example.org:8081.</source>
        <translation>&quot;{text}&quot; किसी ब्रोकर का पता नहीं है, जैसे wss://broker.example.org:8081।</translation>
    </message>
    <message>
        <source>A broker outside your own network must use wss://.</source>
        <translation>आपके अपने नेटवर्क से बाहर के ब्रोकर के लिए wss:// ज़रूरी है।</translation>
    </message>
    <message>
        <source>A broker’s password needs a user name too.</source>
        <translation>ब्रोकर के पासवर्ड के साथ यूज़रनेम भी ज़रूरी है।</translation>
    </message>
    <message>
        <source>That address and login are too long for an invitation.</source>
        <translation>यह पता और लॉगिन निमंत्रण के लिए बहुत लंबे हैं।</translation>
    </message>
    <message>
        <source>A game can use at most four brokers.</source>
        <translation>एक खेल में ज़्यादा से ज़्यादा चार ब्रोकर हो सकते हैं।</translation>
    </message>
    <message>
        <source>That invitation is cut short or mistyped. Copy the whole of it.</source>
        <translation>यह निमंत्रण अधूरा है या ग़लत लिखा गया है। इसे पूरा कॉपी करें।</translation>
    </message>
    <message>
        <source>This game goes through a third party’s free service. It sees addresses and timing, and never cards or names.</source>
        <translation>यह खेल किसी तीसरे पक्ष की मुफ़्त सेवा से होकर जाता है। वह इंटरनेट पते और समय देखती है, पत्ते या नाम कभी नहीं।</translation>
    </message>
    <message>
        <source>Nobody answers. Either the host’s game is not open, or this invitation is not for it.</source>
        <translation>कोई जवाब नहीं दे रहा। या तो होस्ट का खेल खुला नहीं है, या यह निमंत्रण उसके लिए नहीं है।</translation>
    </message>
    <message>
        <source>The computer at that address is not the one that invited you. Ask the host for a new link.</source>
        <translation>उस पते वाला कंप्यूटर वह नहीं है जिसने आपको बुलाया था। होस्ट से नया लिंक माँगें।</translation>
    </message>
    <message>
        <source>Phones cannot join, because the host’s Court Piece was installed without TweetNaCl.js. Installing it again while online mends that.</source>
        <translation>फ़ोन शामिल नहीं हो सकते, क्योंकि होस्ट का खेल TweetNaCl.js के बिना इंस्टॉल हुआ है। इंटरनेट से जुड़कर दोबारा इंस्टॉल करने से यह ठीक हो जाएगा।</translation>
    </message>
    <message>
        <source>The relay service cannot be reached. It may be down, or blocked on this network.</source>
        <translation>रिले सेवा तक पहुँच नहीं हो रही। वह बंद हो सकती है, या इस नेटवर्क पर उस पर रोक हो सकती है।</translation>
    </message>
    <message>
        <source>The broker does not accept this invitation’s login. Ask the host for a new invitation.</source>
        <translation>ब्रोकर इस निमंत्रण का लॉगिन नहीं मान रहा। होस्ट से नया निमंत्रण माँगें।</translation>
    </message>
    <message>
        <source>A browser cannot use this game’s broker. Join from the app, or ask the host for a broker whose address starts with wss://.</source>
        <translation>ब्राउज़र इस खेल का ब्रोकर इस्तेमाल नहीं कर सकता। ऐप से जुड़ें, या होस्ट से ऐसा ब्रोकर माँगें जिसका पता wss:// से शुरू हो।</translation>
    </message>
    <message>
        <source>The relay is down. The game waits for it.</source>
        <translation>रिले बंद है। खेल उसका इंतज़ार कर रहा है।</translation>
    </message>
    <message>
        <source>The host’s phone is asleep or busy. The game waits for it.</source>
        <translation>होस्ट के फ़ोन की स्क्रीन बंद है या फ़ोन व्यस्त है। खेल उसका इंतज़ार कर रहा है।</translation>
    </message>
    <message>
        <source>The broker {broker} refuses the user name or password.</source>
        <translation>ब्रोकर {broker} यूज़रनेम या पासवर्ड नहीं मान रहा।</translation>
    </message>
    <message>
        <source>The broker {broker} does not pass on the game’s messages. It must let this login read and write courtpiece/#.</source>
        <translation>ब्रोकर {broker} खेल के संदेश आगे नहीं भेज रहा। इस लॉगिन को courtpiece/# पढ़ने और लिखने की अनुमति होनी चाहिए।</translation>
    </message>
    <message>
        <source>The broker {broker} turns your friends away. They need a guests’ login that it accepts.</source>
        <translation>ब्रोकर {broker} आपके दोस्तों को आने नहीं दे रहा। उन्हें मेहमानों का ऐसा लॉगिन चाहिए जिसे वह माने।</translation>
    </message>
    <message>
        <source>The certificate of the broker {broker} is not trusted.</source>
        <translation>ब्रोकर {broker} का सर्टिफ़िकेट भरोसे का नहीं है।</translation>
    </message>
    <message>
        <source>This computer’s proxy does not let the game through to the broker {broker}.</source>
        <translation>इस कंप्यूटर की प्रॉक्सी खेल को ब्रोकर {broker} तक नहीं जाने दे रही।</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not an action; write a card, trump H, trump saras, redeal, blind, hide 7H, reveal, stop or play on.</source>
        <translation>&quot;{text}&quot; कोई चाल नहीं है; पत्ता, trump H, trump saras, redeal, blind, hide 7H, reveal, stop या play on लिखिए।</translation>
    </message>
    <message>
        <source>Playing on!</source>
        <translation>खेल जारी रहेगा!</translation>
    </message>
    <message>
        <source>The court is yours.</source>
        <translation>कोट आपका है।</translation>
    </message>
    <message>
        <source>Win every trick for a bavney.</source>
        <translation>हर सर जीतें, तो बावनी।</translation>
    </message>
    <message>
        <source>Win every trick for a sweep.</source>
        <translation>हर सर जीतें, तो सफ़ाया।</translation>
    </message>
    <message>
        <source>A sweep adds only points, which this match does not count.</source>
        <translation>सफ़ाए से सिर्फ़ पॉइंट मिलते हैं, जो इस मैच में नहीं गिने जाते।</translation>
    </message>
    <message>
        <source>Lose one, and they win the deal.</source>
        <translation>एक भी हारें, तो बाज़ी उनकी।</translation>
    </message>
    <message>
        <source>Lose one, and you still have the court.</source>
        <translation>एक हार भी जाएँ, तो कोट आपका ही है।</translation>
    </message>
    <message>
        <source>Seven tricks running!</source>
        <translation>लगातार सात सर!</translation>
    </message>
    <message>
        <source>We would win the match.</source>
        <translation>मैच हमारा हो जाएगा।</translation>
    </message>
    <message>
        <source>They would win the match.</source>
        <translation>मैच उनका हो जाएगा।</translation>
    </message>
    <message>
        <source>court=kot; courts=kots; caller=hakem; callers=hakems; rung=hokm; sweep=bam; Court Piece=Court Piece</source>
        <extracomment>Never shown. Each usual word, and the one that Hokm&apos;s players say. Only whole words are swapped, the longest first, so a phrase that is paired with itself stays as it is.</extracomment>
        <translation>तुरुप बोलने वाला=हाकिम; बोलने वाले=हाकिम; तुरुप बोलने वाले=हाकिम; सफ़ाया=बाम; सफ़ाए=बाम</translation>
    </message>
    <message>
        <source>court=mendikot; courts=mendikots; rung=hukum; sweep=whitewash; Court Piece=Court Piece</source>
        <extracomment>Never shown. The same for Mendikot&apos;s players.</extracomment>
        <translation>कोट=मेंडीकोट; कोट पीस=कोट पीस; सफ़ाया=व्हाइटवॉश; सफ़ाए=व्हाइटवॉश</translation>
    </message>
    <message>
        <source>court=kap; courts=kaps; rung=troef; sweep=baunie; Court Piece=Court Piece</source>
        <extracomment>Never shown. The same for Troefcall&apos;s players.</extracomment>
        <translation>कोट=काप; कोट पीस=कोट पीस; सफ़ाया=बाउनी; सफ़ाए=बाउनी; हमारा सफ़ाया=हमारी बाउनी; उनका सफ़ाया=उनकी बाउनी</translation>
    </message>
    <message>
        <source>Its key, {path}, is missing or damaged. It opens again once that is put back.</source>
        <translation>इसकी कुंजी, {path}, गायब या खराब है। कुंजी वापस रखने पर यह फिर खुल जाएगी।</translation>
    </message>
    <message>
        <source>It has been changed since it was sealed.</source>
        <translation>सील होने के बाद इसमें बदलाव किया गया है।</translation>
    </message>
    <message>
        <source>January</source>
        <translation>जनवरी</translation>
    </message>
    <message>
        <source>February</source>
        <translation>फ़रवरी</translation>
    </message>
    <message>
        <source>March</source>
        <translation>मार्च</translation>
    </message>
    <message>
        <source>April</source>
        <translation>अप्रैल</translation>
    </message>
    <message>
        <source>May</source>
        <translation>मई</translation>
    </message>
    <message>
        <source>June</source>
        <translation>जून</translation>
    </message>
    <message>
        <source>July</source>
        <translation>जुलाई</translation>
    </message>
    <message>
        <source>August</source>
        <translation>अगस्त</translation>
    </message>
    <message>
        <source>September</source>
        <translation>सितंबर</translation>
    </message>
    <message>
        <source>October</source>
        <translation>अक्टूबर</translation>
    </message>
    <message>
        <source>November</source>
        <translation>नवंबर</translation>
    </message>
    <message>
        <source>December</source>
        <translation>दिसंबर</translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation>{day} {month} {year}</translation>
    </message>
    <message>
        <source>Court Piece is already open in another window. You can play here too, and all that you earn is kept, but a match that you leave here goes to the history.</source>
        <translation>कोट पीस पहले से दूसरी विंडो में खुला है। आप यहाँ भी खेल सकते हैं, और जो भी जीतेंगे वह बचा रहेगा, पर यहाँ अधूरा छोड़ा गया मैच इतिहास में चला जाता है।</translation>
    </message>
    <message>
        <source>The backup cannot be saved as {path}: {cause}.</source>
        <translation>बैकअप {path} नाम से सेव नहीं हो सका: {cause}।</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>पहले नाम लिखें।</translation>
    </message>
    <message>
        <source>{name} was deleted. Bring that player back, or use another name.</source>
        <translation>यह एक मिटाए गए खिलाड़ी का नाम है: {name}। उसे वापस लाएँ, या कोई और नाम लिखें।</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>यह नाम पहले से किसी खिलाड़ी का है: {name}।</translation>
    </message>
    <message>
        <source>The only player cannot be deleted.</source>
        <translation>अकेले खिलाड़ी को मिटाया नहीं जा सकता।</translation>
    </message>
    <message>
        <source>{path} is damaged, and its readable part is kept. {cause}</source>
        <translation>{path} खराब है, और जितना पढ़ा जा सका, बचा लिया गया। {cause}</translation>
    </message>
    <message>
        <source>{path} cannot be restored. {cause}</source>
        <translation>{path} से बहाली नहीं हो सकती। {cause}</translation>
    </message>
    <message>
        <source>The disk refused part of the backup. Restore it again later.</source>
        <translation>बैकअप का कुछ हिस्सा डिस्क पर नहीं लिखा जा सका। बाद में इसे फिर से बहाल करें।</translation>
    </message>
    <message>
        <source>It is not a backup, or is cut short or damaged.</source>
        <translation>यह बैकअप नहीं है, या अधूरा या खराब है।</translation>
    </message>
    <message>
        <source>It is over a limit: 1,000 MB unpacked, 200,000 files, or 16 MB for one file.</source>
        <translation>यह किसी सीमा से बड़ा है: खुलने पर 1,000 MB, 200,000 फ़ाइलें, या एक फ़ाइल के 16 MB।</translation>
    </message>
    <message>
        <source>It holds a path that leads outside: &quot;{name}&quot;.</source>
        <translation>इसमें एक पाथ है जो बाहर जाता है: “{name}”।</translation>
    </message>
    <message>
        <source>It is not a backup of Court Piece.</source>
        <translation>यह कोट पीस का बैकअप नहीं है।</translation>
    </message>
    <message>
        <source>{cause} What you earn meanwhile is kept, and will be added to it.</source>
        <translation>{cause} इस बीच आप जो जीतेंगे वह बचा रहेगा, और बाद में इसमें जुड़ जाएगा।</translation>
    </message>
    <message>
        <source>{path} was damaged. Your progress has been restored from its copies and from the records of your matches.</source>
        <translation>{path} खराब हो गई थी। आपकी प्रगति उसकी कॉपियों और आपके मैचों के रिकॉर्ड से बहाल कर दी गई है।</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>लगातार दिन</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>रेटिंग</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>खिलाड़ी {number}</translation>
    </message>
    <message>
        <source>The matches, cups and settings of {name} will be deleted. For {days} days you can still bring them back.</source>
        <translation>{name} के मैच, कप और सेटिंग मिट जाएँगी। {days} दिन तक आप इन्हें वापस ला सकेंगे।</translation>
    </message>
    <message>
        <source>Deleted: {name}. Can be brought back until {day}.</source>
        <translation>मिटाया गया: {name}। वापसी {day} तक हो सकती है।</translation>
    </message>
    <message>
        <source>A backup is one file with every player’s settings, matches and progress.</source>
        <translation>बैकअप एक फ़ाइल है जिसमें हर खिलाड़ी की सेटिंग, मैच और प्रगति होती है।</translation>
    </message>
    <message>
        <source>Restoring adds what is missing here, and overwrites nothing.</source>
        <translation>बहाली वही जोड़ती है जो यहाँ नहीं है, और कुछ नहीं मिटाती।</translation>
    </message>
    <message>
        <source>It holds no password or key.</source>
        <translation>बैकअप में कोई पासवर्ड या कुंजी नहीं होती।</translation>
    </message>
    <message>
        <source>Restored. Players: {players}. New matches: {matches}.</source>
        <translation>बहाली हो गई। खिलाड़ी: {players}। नए मैच: {matches}।</translation>
    </message>
    <message>
        <source>{lead} against Master</source>
        <translation>उस्ताद के मुक़ाबले {lead}</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} और {second}</translation>
    </message>
    <message>
        <source>{dealer} deals, and {caller} leads</source>
        <translation>बाँट {dealer} की, पहली चाल {caller} की</translation>
    </message>
    <message>
        <source>{dealer} deals, and {caller} hides the rung</source>
        <translation>बाँट {dealer} की, तुरुप {caller} को बंद रखनी है</translation>
    </message>
    <message>
        <source>{dealer} deals, and {caller} calls</source>
        <translation>बाँट {dealer} की, तुरुप {caller} को बोलनी है</translation>
    </message>
    <message>
        <source>Won the deal</source>
        <translation>बाज़ी जीती</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>सफ़ाया</translation>
    </message>
    <message>
        <source>Court by revoke</source>
        <translation>रंग की चोरी पर कोट</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>कोट</translation>
    </message>
    <message>
        <source>The others failed to follow suit</source>
        <translation>दूसरी टीम ने रंग होते हुए नहीं दिया</translation>
    </message>
    <message>
        <source>Seven tricks, or the others played on and failed</source>
        <translation>सात सर, या दूसरी टीम आगे खेलकर चूक गई</translation>
    </message>
    <message>
        <source>Three tens, or two with seven tricks</source>
        <translation>तीन दहले, या सात सर के साथ दो</translation>
    </message>
    <message>
        <source>Three tens, or two for the caller&apos;s team</source>
        <translation>तीन दहले, या तुरुप बोलने वाले की टीम के दो</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 पॉइंट</translation>
    </message>
    <message>
        <source>{count} points</source>
        <translation>{count} पॉइंट</translation>
    </message>
    <message>
        <source>{count} courts</source>
        <translation>{count} कोट</translation>
    </message>
    <message>
        <source>The players chose this dealer.</source>
        <translation>यह डीलर खिलाड़ियों ने खुद चुना है।</translation>
    </message>
    <message>
        <source>The first dealer was drawn by lot: press a name to choose another.</source>
        <translation>पहली बाँट पर्ची से तय हुई: बदलनी हो तो कोई नाम दबाएँ।</translation>
    </message>
    <message>
        <source>After a redeal, the same player deals again.</source>
        <translation>दोबारा बाँट में डीलर नहीं बदलता।</translation>
    </message>
    <message>
        <source>The dealer&apos;s team won, so the deal has passed to the next player.</source>
        <translation>डीलर की टीम जीती, इसलिए बाँट अगले खिलाड़ी को मिल गई।</translation>
    </message>
    <message>
        <source>The dealer&apos;s team suffered a court, so the dealer&apos;s partner takes the deal.</source>
        <translation>डीलर की टीम पर कोट हुआ, इसलिए अब बाँट डीलर के साथी की है।</translation>
    </message>
    <message>
        <source>The dealer&apos;s team lost, so the same player deals again.</source>
        <translation>डीलर की टीम हारी, इसलिए बाँट फिर उसी खिलाड़ी की है।</translation>
    </message>
    <message>
        <source>Nobody calls, and the player on the dealer&apos;s right leads.</source>
        <translation>तुरुप कोई नहीं बोलता, और पहली चाल डीलर के दाईं तरफ़ वाले खिलाड़ी की है।</translation>
    </message>
    <message>
        <source>Nobody calls, and the player on the dealer&apos;s left leads.</source>
        <translation>तुरुप कोई नहीं बोलता, और पहली चाल डीलर के बाईं तरफ़ वाले खिलाड़ी की है।</translation>
    </message>
    <message>
        <source>The caller sits on the dealer&apos;s right.</source>
        <translation>तुरुप बोलने वाले की जगह डीलर के दाईं तरफ़ है।</translation>
    </message>
    <message>
        <source>The caller sits on the dealer&apos;s left.</source>
        <translation>तुरुप बोलने वाले की जगह डीलर के बाईं तरफ़ है।</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>बैकअप बहाल करें…</translation>
    </message>
    <message>
        <source>Save a backup…</source>
        <translation>बैकअप सेव करें…</translation>
    </message>
    <message>
        <source>The backup is saved as {path}.</source>
        <translation>बैकअप {path} नाम से सेव हो गया।</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>कौन खेल रहा है?</translation>
    </message>
    <message>
        <source>New player’s name</source>
        <translation>नए खिलाड़ी का नाम</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>खिलाड़ी जोड़ें</translation>
    </message>
    <message>
        <source>Play as {name}</source>
        <translation>{name} के नाम से खेलें</translation>
    </message>
    <message>
        <source>Play as</source>
        <translation>खिलाड़ी बदलें</translation>
    </message>
    <message>
        <source>Everybody in the family can have a page of their own.</source>
        <translation>घर के हर सदस्य का अपना पन्ना हो सकता है।</translation>
    </message>
    <message>
        <source>Delete {name}</source>
        <translation>{name} को मिटाएँ</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>वापस लाएँ</translation>
    </message>
    <message>
        <source>Delete this player?</source>
        <translation>इस खिलाड़ी को मिटाएँ?</translation>
    </message>
    <message>
        <source>Choose any deal to correct it.</source>
        <translation>कोई बाज़ी सुधारनी हो तो उसे चुनें।</translation>
    </message>
    <message>
        <source>No deal has been played yet.</source>
        <translation>अभी कोई बाज़ी नहीं हुई।</translation>
    </message>
    <message>
        <source>Make this player the dealer</source>
        <translation>इस खिलाड़ी को डीलर बनाएँ</translation>
    </message>
    <message>
        <source>Take back the last deal</source>
        <translation>आख़िरी बाज़ी वापस लें</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>अगला मैच</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>शेयर करें</translation>
    </message>
    <message>
        <source>Players and game</source>
        <translation>खिलाड़ी और खेल</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>नई महफ़िल</translation>
    </message>
    <message>
        <source>Earlier trick</source>
        <translation>इससे पहले का सर</translation>
    </message>
    <message>
        <source>Later trick</source>
        <translation>इसके बाद का सर</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>उदाहरण</translation>
    </message>
    <message>
        <source>The true cards</source>
        <translation>असली पत्ते</translation>
    </message>
    <message>
        <source>It was the only card that I could play.</source>
        <translation>मेरे पास चलने को बस यही पत्ता था।</translation>
    </message>
    <message>
        <source>Every card that I could play did just the same.</source>
        <translation>कोई भी पत्ता चलते, बात एक ही थी।</translation>
    </message>
    <message>
        <source>From my seat there was little to choose between them.</source>
        <translation>मेरी जगह से तो उन्नीस-बीस का फ़र्क़ था।</translation>
    </message>
    <message>
        <source>I could not see the other hands, and over the ways that they might lie, it did well enough.</source>
        <translation>बाक़ी पत्ते मुझे दिख नहीं रहे थे। वे जैसे भी बँटे होते, यह चाल कुल मिलाकर ठीक थी।</translation>
    </message>
    <message>
        <source>It gave us the better chance of a court: {chance} against {instead}.</source>
        <translation>इससे कोट करने का चांस {chance} था, वरना {instead}।</translation>
    </message>
    <message>
        <source>It gave us the better chance to save the court: {chance} against {instead}.</source>
        <translation>इससे कोट बचाने का चांस {chance} था, वरना {instead}।</translation>
    </message>
    <message>
        <source>That card made {suit} the rung, and I was better off in them.</source>
        <translation>उस पत्ते से तुरुप {suit} की बनी, और उसी में मेरा हाथ बेहतर था।</translation>
    </message>
    <message>
        <source>With the rung still hidden, the pile was likelier to be ours.</source>
        <translation>तुरुप बंद रहने से ढेर हमें मिलने का चांस ज़्यादा था।</translation>
    </message>
    <message>
        <source>Asking for the rung would have cost me a trump, and the trick was not worth one.</source>
        <translation>तुरुप खुलवाने में मेरी एक तुरुप जाती, और सर इस लायक़ नहीं था।</translation>
    </message>
    <message>
        <source>It was sure to pick up {count} tricks.</source>
        <translation>इससे {count} सर उठना पक्का था।</translation>
    </message>
    <message>
        <source>I was trying for the pile. This picked it up {chance} of the time, and the {other} only {instead}.</source>
        <translation>मेरी नज़र ढेर पर थी। इससे चांस {chance} था, और दूसरे पत्ते ({other}) से सिर्फ़ {instead}।</translation>
    </message>
    <message>
        <source>{name} was about to pick up {count} tricks, and I tried to stop it.</source>
        <translation>{count} सर {name} के हाथ लगने वाले थे, मैंने रोकने की कोशिश की।</translation>
    </message>
    <message>
        <source>You were picking up {count} tricks, and I kept out of your way.</source>
        <translation>{count} सर आपके हाथ आ रहे थे, मैंने बीच में टाँग नहीं अड़ाई।</translation>
    </message>
    <message>
        <source>If I won that trick, one more would take the pile.</source>
        <translation>वह सर मेरा होता तो ढेर बस एक सर दूर था।</translation>
    </message>
    <message>
        <source>I did not want them to win that trick, and be one away from the pile.</source>
        <translation>वह सर उनका होता तो ढेर उनसे बस एक सर दूर रह जाता।</translation>
    </message>
    <message>
        <source>It made the pile ours {chance} of the time, and the {other} {instead}.</source>
        <translation>इससे ढेर मिलने का चांस {chance} था, और दूसरे पत्ते ({other}) से {instead}।</translation>
    </message>
    <message>
        <source>Nobody could pick up yet, so I saved the {other} for the pile.</source>
        <translation>अभी ढेर उठ नहीं सकता था, इसलिए मैंने यह पत्ता बचा लिया: {other}।</translation>
    </message>
    <message>
        <source>I held the {other} back, to pick up more with it later.</source>
        <translation>बाद में बड़ा ढेर उठाने के लिए मैंने यह पत्ता रोक लिया: {other}।</translation>
    </message>
    <message>
        <source>I was playing for the last trick, which takes the pile.</source>
        <translation>मेरी नज़र आख़िरी सर पर थी, जो ढेर ले जाता है।</translation>
    </message>
    <message>
        <source>I was saving the {other} for the last trick, which takes the pile.</source>
        <translation>आख़िरी सर पर सारा ढेर मिलता है, उसी के लिए यह पत्ता रखा था: {other}।</translation>
    </message>
    <message>
        <source>An ace led just then would have been low.</source>
        <translation>उस वक़्त इक्का चलते तो छोटा गिना जाता।</translation>
    </message>
    <message>
        <source>I was trying to give you a chance to trump.</source>
        <translation>मेरी कोशिश थी कि आपको काटने का मौक़ा मिले।</translation>
    </message>
    <message>
        <source>I feared that {name} would trump the {other}.</source>
        <translation>डर था कि दूसरा पत्ता ({other}) {name} के हाथों कट जाएगा।</translation>
    </message>
    <message>
        <source>Leading the {other} would have let them trump more often.</source>
        <translation>दूसरे पत्ते ({other}) से उन्हें काटने के ज़्यादा मौक़े मिलते।</translation>
    </message>
    <message>
        <source>I wanted to make {name} spend a trump.</source>
        <translation>मक़सद {name} की एक तुरुप निकलवाना था।</translation>
    </message>
    <message>
        <source>I was drawing their trumps, so that they could trump less.</source>
        <translation>उनकी तुरुप निकालनी थी, ताकि बाद में कम काटें।</translation>
    </message>
    <message>
        <source>We needed our trumps for trumping, so I did not lead one.</source>
        <translation>अपनी तुरुप काटने के लिए चाहिए थी, इसलिए मैंने नहीं चली।</translation>
    </message>
    <message>
        <source>I was getting rid of my {suit}, so that I could trump them.</source>
        <translation>{suit} के पत्ते ख़त्म करने थे, ताकि फिर काट सकूँ।</translation>
    </message>
    <message>
        <source>You led {suit} first, so I led them back.</source>
        <translation>आपकी पहली चाल {suit} की थी, मैंने वही लौटाई।</translation>
    </message>
    <message>
        <source>You called and led trumps, so I led them back.</source>
        <translation>आपने तुरुप बोलकर तुरुप चली थी, मैंने वही लौटाई।</translation>
    </message>
    <message>
        <source>I took your high discard as asking for {suit}.</source>
        <translation>आपने बड़ा पत्ता फेंका तो मुझे लगा {suit} की फ़रमाइश है।</translation>
    </message>
    <message>
        <source>That high discard was to ask you for {suit}.</source>
        <translation>बड़ा पत्ता फेंककर मैंने आपसे {suit} की चाल माँगी थी।</translation>
    </message>
    <message>
        <source>I was leading towards you. I put your chance of the trick at {chance}.</source>
        <translation>यह चाल आपके लिए थी। मेरे हिसाब से सर आपका होने का चांस {chance} था।</translation>
    </message>
    <message>
        <source>You had yet to play, so I left the trick to you and kept the {other}.</source>
        <translation>आपकी बारी बाक़ी थी, इसलिए सर आप पर छोड़ा और यह पत्ता बचा लिया: {other}।</translation>
    </message>
    <message>
        <source>It was the top card, and I played it while it could still win.</source>
        <translation>वह सबसे बड़ा पत्ता था, मैंने वक़्त रहते चल दिया।</translation>
    </message>
    <message>
        <source>I was drawing out higher cards, to set up my {card}.</source>
        <translation>बड़े पत्ते निकलवाने थे, ताकि मेरा यह पत्ता बन जाए: {card}।</translation>
    </message>
    <message>
        <source>My {card} stood a better chance if somebody else led {suit}.</source>
        <translation>{suit} की चाल कोई और चलता तो मेरे पत्ते ({card}) के जीतने का चांस ज़्यादा था।</translation>
    </message>
    <message>
        <source>The {other} would not have beaten the {card} either, so I kept it.</source>
        <translation>दूसरा पत्ता ({other}) भी उस पत्ते ({card}) को नहीं हराता, तो बरबाद क्यों करते?</translation>
    </message>
    <message>
        <source>I played last, and it was enough to win.</source>
        <translation>आख़िरी बारी मेरी थी, और जीतने को यही काफ़ी था।</translation>
    </message>
    <message>
        <source>Your card was winning, so I spent nothing on the trick.</source>
        <translation>आपका पत्ता जीत रहा था, तो मैं अपना बड़ा क्यों गँवाऊँ?</translation>
    </message>
    <message>
        <source>The deal hung on that trick, so I went for it.</source>
        <translation>बाज़ी उसी सर पर टिकी थी, इसलिए मैंने ज़ोर लगाया।</translation>
    </message>
    <message>
        <source>It promised us more tricks in {suit}.</source>
        <translation>इससे {suit} में हमें ज़्यादा सर मिलने की उम्मीद थी।</translation>
    </message>
    <message>
        <source>It gave my {card} a better chance.</source>
        <translation>इससे मेरे पत्ते ({card}) का चांस बढ़ता था।</translation>
    </message>
    <message>
        <source>It left us more chances to trump.</source>
        <translation>इससे हमें काटने के ज़्यादा मौक़े मिलते थे।</translation>
    </message>
    <message>
        <source>It left them fewer chances to trump.</source>
        <translation>इससे उन्हें काटने के कम मौक़े मिलते थे।</translation>
    </message>
    <message>
        <source>It made the trick ours {chance} of the time, and the {other} only {instead}.</source>
        <translation>इससे सर हमारा होने का चांस {chance} था, और दूसरे पत्ते ({other}) से सिर्फ़ {instead}।</translation>
    </message>
    <message>
        <source>It won the trick and the lead, and the {other} would not have.</source>
        <translation>इससे सर भी मिला और चाल भी। दूसरे पत्ते ({other}) से नहीं मिलते।</translation>
    </message>
    <message>
        <source>Your card did not look safe, so I played over it.</source>
        <translation>आपका पत्ता पक्का नहीं लग रहा था, इसलिए मैंने ऊपर बड़ा लगाया।</translation>
    </message>
    <message>
        <source>I kept the {other}, to win a later trick with it.</source>
        <translation>आगे एक सर जीतने के लिए मैंने यह पत्ता रख लिया: {other}।</translation>
    </message>
    <message>
        <source>I got it out of your way, so that you could keep winning in {suit}.</source>
        <translation>मैंने बड़ा पत्ता रास्ते से हटाया, ताकि {suit} में आपके सर बनते रहें।</translation>
    </message>
    <message>
        <source>I needed the {other} to guard my {card}.</source>
        <translation>अपने पत्ते ({card}) के बचाव के लिए मुझे यह पत्ता चाहिए था: {other}।</translation>
    </message>
    <message>
        <source>I kept my {suit}, which promised more tricks.</source>
        <translation>{suit} के पत्तों से ज़्यादा सर की उम्मीद थी, वे मैंने रख लिए।</translation>
    </message>
    <message>
        <source>The trick looked like yours, so I gave you my ten.</source>
        <translation>सर आपका लग रहा था, तो मैंने दहला आपके हवाले कर दिया।</translation>
    </message>
    <message>
        <source>The {other} would too often have gone to them.</source>
        <translation>दहला ({other}) चलते तो उनके हाथ लगने का डर था।</translation>
    </message>
    <message>
        <source>There was a ten in that trick, and I went after it.</source>
        <translation>उस सर में दहला था, उसे कैसे जाने देते?</translation>
    </message>
    <message>
        <source>My ten could win by itself, and I took the chance.</source>
        <translation>दहला अपने दम पर जीत सकता था, मैंने मौक़ा नहीं गँवाया।</translation>
    </message>
    <message>
        <source>I tried it against a few guesses at the other hands, and they misled me.</source>
        <translation>मैंने बाक़ी पत्तों के कुछ अंदाज़े लगाए थे, वे ग़लत निकले।</translation>
    </message>
    <message>
        <source>I think only of the trick on the table.</source>
        <translation>मेरी सोच बस सामने के सर तक जाती है।</translation>
    </message>
    <message>
        <source>I go by rules of thumb, and this time they misled me.</source>
        <translation>मेरा खेल मोटे उसूलों पर चलता है, इस बार वे धोखा दे गए।</translation>
    </message>
    <message>
        <source>Praise partner</source>
        <translation>साथी को शाबाशी</translation>
    </message>
    <message>
        <source>Well played, partner!</source>
        <translation>वाह साथी, क्या चाल थी!</translation>
    </message>
    <message>
        <source>Scold partner</source>
        <translation>साथी को डाँट</translation>
    </message>
    <message>
        <source>Partner, what was that?</source>
        <translation>साथी, यह क्या चाल थी?</translation>
    </message>
    <message>
        <source>Trick {number}: the {card}</source>
        <translation>सर {number}: {card}</translation>
    </message>
    <message>
        <source>Even from my seat, the {card} was better.</source>
        <translation>मेरी जगह से भी यह पत्ता बेहतर था: {card}।</translation>
    </message>
    <message>
        <source>Even from my seat, there was a better move.</source>
        <translation>मेरी जगह से भी इससे बेहतर चाल मौजूद थी।</translation>
    </message>
    <message>
        <source>Friends join by a link. This phone holds the cards, so keep the game open.</source>
        <translation>दोस्त लिंक से जुड़ते हैं। पत्ते इसी फ़ोन में हैं, इसलिए खेल खुला रखें।</translation>
    </message>
    <message>
        <source>Your own broker</source>
        <translation>आपका अपना ब्रोकर</translation>
    </message>
    <message>
        <source>It takes the place of that service. Your guests get any login in it.</source>
        <translation>यह उस सेवा की जगह लेगा। इसमें जो लॉगिन होगा वह आपके मेहमानों को भी मिलेगा।</translation>
    </message>
    <message>
        <source>A new version is ready</source>
        <translation>नया वर्ज़न तैयार है</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>अपडेट करें</translation>
    </message>
    <message>
        <source>Keep your progress safe</source>
        <translation>अपनी प्रगति सुरक्षित रखें</translation>
    </message>
    <message>
        <source>The whole game is on this phone, and plays with no connection.</source>
        <translation>पूरा खेल इस फ़ोन में है, और इंटरनेट के बिना चलता है।</translation>
    </message>
    <message>
        <source>The game is not kept on this phone yet, so it needs a connection to start.</source>
        <translation>खेल अभी इस फ़ोन में सेव नहीं है, इसलिए इसे खोलने के लिए इंटरनेट चाहिए।</translation>
    </message>
    <message>
        <source>On the Home Screen</source>
        <translation>होम स्क्रीन पर</translation>
    </message>
    <message>
        <source>Safari erases your progress after seven days without a visit.</source>
        <translation>सात दिन तक खेल न खोलें तो सफ़ारी आपकी प्रगति मिटा देता है।</translation>
    </message>
    <message>
        <source>To keep it, save a backup, tap Share and then Add to Home Screen, and restore the backup there.</source>
        <translation>इसे बचाने के लिए बैकअप सेव करें, शेयर और फिर “होम स्क्रीन में जोड़ें” दबाएँ, और वहाँ बैकअप बहाल करें।</translation>
    </message>
    <message>
        <source>A browser may erase your progress when it is short of room, and a private window always does. Add the game to your Home Screen from the browser’s menu.</source>
        <translation>जगह कम हो तो ब्राउज़र आपकी प्रगति मिटा सकता है, और प्राइवेट विंडो तो हमेशा मिटा देती है। ब्राउज़र के मेन्यू से खेल को होम स्क्रीन में जोड़ लें।</translation>
    </message>
    <message>
        <source>Add to Home Screen</source>
        <translation>होम स्क्रीन में जोड़ें</translation>
    </message>
    <message>
        <source>A phone cannot restore a backup of more than {number} MB.</source>
        <translation>फ़ोन {number} एमबी से बड़ा बैकअप बहाल नहीं कर सकता।</translation>
    </message>
    <message>
        <source>How the deal ends</source>
        <translation>बाज़ी का अंजाम</translation>
    </message>
    <message>
        <source>These are the true cards, played on by bots. One deal proves nothing.</source>
        <translation>ये असली पत्ते हैं, जिन्हें आगे बॉट खेल रहे हैं। एक बाज़ी से कुछ साबित नहीं होता।</translation>
    </message>
    <message>
        <source>An example: one likely way that the unseen cards lie, and not the true one.</source>
        <translation>यह एक उदाहरण है: अनदेखे पत्ते ऐसे बँटे हो सकते हैं, पर ये असली पत्ते नहीं हैं।</translation>
    </message>
    <message>
        <source>They part at trick {number}</source>
        <translation>फ़र्क़ सर नंबर {number} पर पड़ता है</translation>
    </message>
    <message>
        <source>In the end: {ending}.</source>
        <translation>आख़िर में: {ending}।</translation>
    </message>
    <message>
        <source>You win with the {card}, and pick up {count} tricks.</source>
        <translation>सर आपका ({card}), और {count} सर उठ गए।</translation>
    </message>
    <message>
        <source>{name} wins with the {card}, and picks up {count} tricks.</source>
        <translation>सर {name} का ({card}), और {count} सर उठ गए।</translation>
    </message>
    <message>
        <source>You trump with the {card}.</source>
        <translation>आपने सर काट लिया ({card})।</translation>
    </message>
    <message>
        <source>{name} trumps with the {card}.</source>
        <translation>{name} ने सर काट लिया ({card})।</translation>
    </message>
    <message>
        <source>You win with the {card}.</source>
        <translation>सर आपने जीता ({card})।</translation>
    </message>
    <message>
        <source>{name} wins with the {card}.</source>
        <translation>सर {name} ने जीता ({card})।</translation>
    </message>
</context>
</TS>
