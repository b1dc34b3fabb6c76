<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ur_PK" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five deals, with the same cards for everyone. Can you do better than Master?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your challenges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play today’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See today’s result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A different game every day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your rules, fresh cards and a code to send.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or paste a code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have a code?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{code} · {progress}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play deal {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with Master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game} · deal {number} of {deals}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You did better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master did better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restarted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game} with house rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game} · {day}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won {count} courts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost {count} courts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won a court</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost a court</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tens {we} – {they}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tricks {we} – {they}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} of {deals} deals played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can you do better than Master?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master is still playing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level with Master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You beat Master!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master wins this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master plays your cards against the same bots. Wins and courts count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against Master: {better} better, {level} level, {worse} worse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Court Piece challenge {code} ({subject}). Me: {yours}. Master: {masters}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(* with undo, a hint or a restart)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your chances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning the deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our court</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their court</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimates from what you can see. A point or two either way means nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our chance of winning the deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our tricks: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their tricks: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the pile: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tens {0} – {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your next turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}: trick {trick}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trumps still out: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Court Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Court Piece is free software, under the MIT licence. It uses Qt {version} and PySide6, copyright The Qt Company Ltd. and others, under the GNU LGPL, version 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Urdu, Hindi and Persian are model-translated, and may hold mistakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the shuffle, cards, pick-ups, your turn and courts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 0 to 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play {game}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The basics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules at this table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You and the player opposite are a team. Everyone gets 13 cards; aces are high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One suit is trump, called the rung. The caller, next after the dealer, leads first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trick is one card from each player. Follow the suit that was led if you can; if not, play anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest trump wins the trick, or else the highest card of the suit led. The winner leads next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The team that loses a deal deals the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make your longest suit the rung. Between equals, take the one with higher cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cash aces and other top cards of plain suits before an opponent runs out of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If partner is winning the trick, play low.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of the suit led? Spend a trump only if the other team would take the trick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep count of the trumps, and of who has run out of what.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold a high trump back for a trick that matters, but do not sit on them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When an opponent has just won, do all you can to stop them winning again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overtake partner if that picks up the pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ace spent before trick {number} is usually wasted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for the rung when the trick is worth trumping: you must trump it if you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When you are the first who cannot follow, play your longest suit: it becomes the rung.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a ten when your team is likely to take the pile or the trick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put another winner between two aces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it, hurry, or deal on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call a suit, or go to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause and menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal the rung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peek at your hidden card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greet your friends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next or previous control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close, or go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read your hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the rung and the pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Led and won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Led</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suit order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From left to right, with high cards first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trumps first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the rung is known, it moves to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two clicks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With two, the first click only lifts it. Dragging always plays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a sole legal card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When there is no choice, the card is played for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the cards gone, the trumps out, and who has run out of what.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A click on the table hurries any animation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all hands after the deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what everybody was dealt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal on automatically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next deal starts a few seconds after the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click for another portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Court Piece records (*.courtpiece)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your saved sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No saved sets yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game}, with house rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules cannot be pasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name these rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game} · {result} · {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pair gives our score first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No deal is finished yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review this deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language and sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your match is saved up to the last card. If the table is stuck, close the game and open it again.

{cause}

The details are in {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host cannot be reached. Check that the game is open there, that you are on the same network or VPN, and that no firewall is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server’s certificate is not trusted, so nothing was sent to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something answers at that address, but not a Court Piece server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server sent something that Court Piece cannot understand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network port for hosting is in use or blocked. Close any other copy of Court Piece, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server’s address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code or link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sign-up. Friends join from this app or a phone, and bots fill the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game that you were hosting is saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You still have a seat in a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosting or joining another game gives it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return to the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the code that the host reads out, or paste the link. We run no public server: every game is on a friend’s computer, or on a server that one of you has set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For friends far away. One of you runs “courtpiece-engine serve” on a machine that all can reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For friends on the same Wi-Fi or VPN, with nothing to set up. The game is not encrypted, and this computer holds all the cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the server’s address, such as cards.example.org.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your name first, so that your friends know you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection is lost. Reconnecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose your seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partners sit opposite. Bots play the seats that nobody takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partners sit opposite. {name} starts the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I’m back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bot is playing for you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot’s level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot · {level}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greet the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no chat, and no greeting during a deal: partners may not signal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer runs the game, so it stops for everybody. You can save it and bring it back later with the same code, or close it for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you keep your seat, a bot plays for you until you return. If you give it up, the bot stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up my seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save for later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep my seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link as a QR code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network that your friends are on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phones scan the square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{network} · {address}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer is on no network, so nobody else can join.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encrypted. The server holds all the cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not encrypted. The hosting computer holds all the cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You · host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your partner · host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent · host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bot is covering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Away · bot in {seconds} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot takes over in {seconds} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {counts}, {share}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From {first} on {first_day} to {last} on {last_day}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {seen}, where chance predicts {expected}, from {low} to {high}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are the cards fair?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a match, see your aces and trumps here beside what chance predicts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trumps when you called</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trumps when another called</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold is what you were dealt. Blue is the range that a fair shuffle keeps to about 19 times in 20, so now and then a count falls outside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aces count every shuffle, even those redealt or left unfinished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A caller picks a long suit, so the cards that chose the rung are taken as given, and only the others as chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where nobody calls, the play picks the rung, so only the aces count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such deal yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands: {hands}. Chance predicts {expected}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands by number held (and predicted)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within the usual range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above the usual range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below the usual range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deals of this match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You were</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This record cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is not counted. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game} · {result}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{date} · Deals {deals} · Courts {courts}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{accuracy} »</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review »</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be opened. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading a long match…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record cannot be saved as {path}: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be deleted: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {game} match of {date} leaves the history and the statistics. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} will be deleted. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without undo or hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading past matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history in {path} cannot be read: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading past matches: {done} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records that cannot be read: {count}. They head the list of matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each match needs to be read only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No matches of this game yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each match that you finish or leave is kept here, to reopen and review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to count yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every finished deal here had an undo or a hint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your wins, courts and streaks are charted here once a match is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deals won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for and against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deals won in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo or hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deals left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deals counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deals by game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deals by opponents&apos; level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As caller and as defender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none finished yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{won} won, {lost} lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courts for and against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither side has made a court yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{won} for, {lost} against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these deals has been reviewed. Review one, and its accuracy shows here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewed deals: {count}. Average: {mean}. The line averages the latest ten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caller&apos;s partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No caller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courts {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deals {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo, hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave this table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Court Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>courts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New to Court Piece?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn it in five minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No thanks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy lacks the compiled kernel, so Expert and Master are slower and weaker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With your house rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Court Piece is already open in another window. You can play here too, but this window keeps no settings, and its matches go only to the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Court Piece cannot save to {path}: {cause}. You can play on, and saving starts again as soon as it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not one of the choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting &quot;{key}&quot;: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is left as it is. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is damaged, and is left as it is. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A damaged file was set aside as {path}. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A damaged file was set aside as {path}, and its readable part is kept. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last deal:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the rest for me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call blind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call the rung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These five are poor enough for a redeal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blind call leaves it to your seventh card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your longest suit is usually best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to peek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Us</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress through the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and Right choose a card. F1 lists the keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress through the tutorial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You and Partner are a team. Left and Right play against you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone plays one card in turn, and the four cards make a trick. Right goes first, or “leads”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right led a diamond, so the highest diamond wins here. Click your ace to play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That diamond is lower than the king. Play your ace to beat it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your trick!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ace is highest. Then come king, queen, jack, and 10 down to 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deal has thirteen tricks. The team that takes seven wins it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever wins a trick leads the next, with any card. Try your 3 of clubs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a fair lead too. This time play the 3 of clubs, and watch Partner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teamwork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partner’s ace wins. A team shares its tricks, so this is yours too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following suit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partner led a heart, and you must play one if you can. None beats the ace, so give up your lowest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That follows suit, but the ace still wins. Keep your higher hearts: play the 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left wins this one, but you have kept your king.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One suit is the rung, or trump, and beats the other three. In this deal it is spades.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trumping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no clubs left, so you may play any card. Which one beats the king?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a club or a trump can win this trick. Play your trump, the 2 of spades.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trumped!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your little 2 beats a king. Only a higher spade would have beaten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was Single Sar. In Double Sar, those four tricks would wait in a pile, still nobody’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the fifth trick on, the same player winning two in a row takes the pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won the last trick, so win this one too. The ace of hearts has gone, so lead the next best heart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone holds a higher card of that suit. No heart beats your king, so lead it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All yours!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won two in a row, so your team takes all five tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calling the rung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player after the dealer picks the rung from five cards. That is you: call the suit you hold most of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of your five cards are hearts. More trumps win more tricks, so call hearts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is Single Sar again. A team that wins the first seven tricks makes a court, the great prize.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a hand! Aces, kings and the best trumps. Lead any card you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won, so you lead again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on. If you miss a card, Last trick shows it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on. In a match, Hint suggests a card and Undo takes one back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on. In Double Sar, a court takes all thirteen tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They cannot stop you now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win this, and it is a court.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You made a court!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow suit, trump when it helps, take seven. You are ready for a match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Court!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match in progress ends here, and is kept in the history as unfinished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave this match?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules never change in the middle of a match. Keep them for the next match, or leave this one and start again now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When should the new rules apply?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the next match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not an action; write a card, trump H, redeal, blind, hide 7H or reveal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{word}&quot; is not a suit; write S, H, D or C.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{word}&quot; is not a card; write a rank and a suit, such as TH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That code is from a newer version of Court Piece. Update to play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a challenge code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too short: a code has 12 letters and digits or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That code has a mistake in it. Check each letter and digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than the limit of 16 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not UTF-8 or UTF-16 text (byte {position}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is nested more than 32 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a number that is far too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &quot;format&quot; is not &quot;{name}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &quot;version&quot; must be a whole number, 1 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is version {version}, from a newer Court Piece; this one reads {newest}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A field is wrong: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid JSON: there is a comma too many at line {line}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid JSON at line {line}, column {column} ({cause}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is given twice, with two values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules name no preset; choose from {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{preset}&quot; is not a preset; choose from {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule &quot;{key}&quot; is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules {key} = {value} and {other} = {theirs} do not go together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deal before it is unfinished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is already over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer is seat {dealer}, but it is seat {due}&apos;s turn to deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards have not been dealt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule {key} cannot be {value}; choose from {choices}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule {key} cannot be {value}; write true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule {key} cannot be {value}; write a whole number from {low} to {high}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule {key} cannot be {value}; write two whole numbers from 1 to {high}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single Sar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classic: first to seven tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double Sar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win two in a row to take the pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden Rung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rung lies face down until asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be-ranga</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call: the first card off suit sets the rung.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hokm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Persian game: hakem, kot and points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dehla Pakad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catch the tens as they fall in the pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds more than the limit of 10,000 deals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal {deal}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal {deal}, action {index} (&quot;{action}&quot;): {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat {seat} needs 13 cards, and has {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card} is dealt more than once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a record hide names a card; blind and reveal do not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not the address of a server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A six-character code needs its server&apos;s address. Paste the link instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That code is mistyped. Check each character, or paste the link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} deals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First court wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First to {count} courts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First point wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First to {count} points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thanks for the game!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game has that code. Check it, or ask the host for a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many wrong codes were tried. Wait a minute and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All four seats of that game are taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That match has started. You can join before the next one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has another version of Court Piece. Update both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server can take no more games for now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the host can start a game here. Ask for a code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You no longer have a seat in that game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your seat is now open in another window or on another device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That game has been closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server could not understand a message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many messages were sent too quickly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or start your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play against bots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection was lost. Getting your seat back…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host cannot be reached. Check that the game is still open, and that you are on the right network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partners sit opposite. Empty seats are played by bots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot&apos;s level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove {name}? A bot takes the seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The house rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for {name} to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {greeting}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap to peek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave for good? A bot takes your seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bot plays for you in {seconds} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bot plays for {name} in {seconds} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bot is playing for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealing and the rung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning a deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction of play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which neighbour plays after you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play passes to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play passes to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing the rung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the trump suit is decided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Called aloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The caller names the rung after seeing five cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The caller lays one of five cards face down. Its suit is the rung, but only once a player who cannot follow suit has it revealed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First card off suit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody calls. The first card that does not follow suit sets the rung.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blind call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The caller may leave the rung to their seventh card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The caller may leave the rung to their seventh card, shown to all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blind call needs a rung that is called aloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the caller may show five poor cards and be dealt again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing above a ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A caller with nothing above a ten may ask for a redeal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing above a nine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A caller with nothing above a nine may ask for a redeal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A caller with no jack, queen or king may ask for a redeal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When nobody calls, nobody can ask for a redeal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redeals in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After this many, the caller must play the cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redeals in a row are limited to {redeal_limit}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collecting tricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether tricks are taken at once or pile up in the middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each trick goes to its winner&apos;s team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tricks pile up until one player wins two in a row and picks them all up. The last trick takes what is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First pick-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The earliest trick that can end in a pick-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no pick-up before trick {first_pickup}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick-up on the twelfth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn this off to leave the pile for the last trick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no pick-up on trick 12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two aces running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some tables think two aces too easy a way to take the pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count as usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not pick up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two wins that are both made with aces do not pick up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second ace is low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ace led straight after winning with an ace ranks below the two, except in the last trick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a team must collect to win the deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seven tricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seven tricks win the deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three tens win the deal. At two each, the caller&apos;s team wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A court is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clean sweep that every team hopes for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first seven tricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning the first seven tricks is a court.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All thirteen tricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collecting all thirteen tricks is a court.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All four tens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collecting all four tens is a court.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A court by the first seven tricks cannot go with a pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing for the tens and a court by all four tens go together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the last tricks are played once they change nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once it is decided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play stops once the winner is known and no court is still at stake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only at a court</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All thirteen tricks are played, unless a court is made first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After all thirteen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All thirteen tricks are played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failing to follow suit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a real table you can revoke, and pay for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is not possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs a court</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failing to follow suit when you can gives the other team a court, unless you correct it before the trick leaves the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bavney</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courts for going on to win all thirteen. By tradition, 52.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a court, play goes on: all thirteen tricks are a bavney, which scores {bavney_courts} in courts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bavney needs a court by the first seven tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bavney cannot go with a penalty for failing to follow suit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Court by streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This many deals won in a row count as a court.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A winning streak of {streak_court} is a court too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goon court</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courts scored when the dealer&apos;s team makes a court.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A court by the dealer&apos;s team is a goon court, worth {goon_courts}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A court passes the deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a court against the dealer, their partner deals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a court for the caller&apos;s team, the dealer&apos;s partner deals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is counted in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After deals or minutes, more courts win, and then more deals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first team to score {match_target} in courts wins the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first team to score {match_target} in points wins the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match ends after deal {match_target}. Courts decide it, then deals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match ends after minute {match_target}. Courts decide it, then deals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many courts, points, deals or minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points for a deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the caller&apos;s team, and for the dealer&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deal scores {win_points[0]} for the caller&apos;s team and {win_points[1]} for the dealer&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points for a court</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A court scores {court_points[0]} for the caller&apos;s team and {court_points[1]} for the dealer&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rules were found. Copy the whole line that starts with &quot;{opening}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is cut short. Copy it up to its full stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deal is already over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is another player&apos;s turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rung must be chosen first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That card is not in the player&apos;s hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player can follow suit, and must.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever has the rung revealed must play a trump if they hold one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules allow no redeal here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules do not allow that at this point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no other choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your longest suit is {suit}: you hold {count} of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of your five is higher than the {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No suit among these five is long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is winning, and only a trump can change that for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This wins twice running and takes {count} tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unless it is trumped, this wins twice running and takes {count} tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This stops {name} from picking up {count} tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This makes {suit} the rung, and leaves you {count} of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is winning, so this is a good moment for your ten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is winning the trick already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are out of {suit}, and this trump beats all that is on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play last, and this is your lowest card that wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No higher trump is left, and this draws the others. Still out: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is out of {suit} and may trump your {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody else holds a higher card in {suit}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is out of {suit} and may trump this for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ace led now would be low, so keep it a trick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no pick-up before trick {count}, so keep your winners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of your cards can win this trick, so play a low one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This beats the card that {name} played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This keeps your {card} for a later trick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No choice did clearly better over the ways the unseen cards may lie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the {card}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the {card}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a redeal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} shuffles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} cuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} deals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You call {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} calls {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lay the rung face down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} lays the rung face down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You call blind, and your seventh card makes it {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} calls blind, and the seventh card makes it {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have the rung revealed: it is {suit}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has the rung revealed: it is {suit}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You show your five cards and take a redeal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} shows five poor cards and takes a redeal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second ace running is low: it ranks below the two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your {card} sets the rung!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} sets the rung with the {card}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win the trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins the trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You pick up {count} tricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} picks up {count} tricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pick-up before trick {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pick-up on the twelfth trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pick-up with two aces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pick-up until both wins come after the rung is known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You held {suit} in trick {number}, and did not follow suit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} held {suit} in trick {number}, and did not follow suit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ace of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>king of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queen of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jack of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bavney!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their bavney</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goon court!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their goon court</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We win the deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They win the deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pile in the middle goes to nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A streak of {count} is a court.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bavney scores {count} in courts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A court for the dealer&apos;s team counts {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is 1 point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is {count} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You deal next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} deals next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We win the match!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They win the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points decide it, {most} to {least}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courts decide it, {most} to {least}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With courts level, deals decide it, {most} to {least}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our bavney</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our court, by revoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their court, by revoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our court, by streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their court, by streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our goon court</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We won the first seven tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They won the first seven tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We took all thirteen tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They took all thirteen tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We caught all four tens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They caught all four tens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We took {we} tricks to their {they}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They took {they} tricks to our {we}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two tens are enough for the caller&apos;s team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We caught {we} tens to their {they}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They caught {they} tens to our {we}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On what you knew, nothing was clearly better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The analysis was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You had no choice to make.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy {share}. The costliest choices:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy {share}. No choice cost you much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our chance falls from {before} to {after}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It costs {share} of a court.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better: {instruction}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A little better: {instruction}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play the {thing}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} plays the {thing}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You hide the {thing}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} hides the {thing}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You call {thing}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} calls {thing}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have the rung revealed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has the rung revealed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You call blind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} calls blind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You take a redeal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} takes a redeal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You did not follow suit. Left to stand, it costs a court.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing out the deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is choosing the rung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a card to lay face down: its suit is the rung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last trick: turn up your rung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You asked for the rung, so you must play {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You hold no trump, so play any card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn: follow {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No {suit}: discard, or reveal and trump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no {suit}: the suit you play becomes the rung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no {suit}: play any card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You still hold {suit}, so you must follow suit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rung yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first card off suit sets it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You laid it face down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} laid it face down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden rung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are the caller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is the caller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rung, set by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rung, set by {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rung, hidden by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rung, hidden by {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rung, called blind by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rung, called blind by {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rung, called by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rung, called by {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last trick takes it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win two in a row to take it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You take it by winning this trick, but not with an ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} takes it by winning this trick, but not with an ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You take it by winning this trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} takes it by winning this trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} made the rung.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second ace running is low.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trick {number} was a second win. {rule}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game} · {progress}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points {0} – {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deals {0} – {1}, courts {2} – {3}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first court wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first to {target} courts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first point wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first to {target} points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deal {number} of {target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deciding deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number} min left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time is up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>court=kot; courts=kots; caller=hakem; callers=hakems; rung=hokm; Court Piece=Court Piece</source>
        <extracomment>Never shown. Each usual word, and the one that Hokm&apos;s players say. Only whole words are swapped, the longest first, so a phrase that is paired with itself stays as it is.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text is this size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table and cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emerald</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baize, block print or brocade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phulkari</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Woven, glazed or embroidered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F11 switches it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easier on the eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamonds are blue and clubs are green.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large-index deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks and suits that can be read across a room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window grows to fit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing flies, flips or fades. Each trick still waits to be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play the {card}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} plays the {card}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown to all: {cards}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The play is taken back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card}, cannot be played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card {number} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You hold no cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You hold: {cards}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your hidden card is the {card}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {card}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No card has been led</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tricks in the pile: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tricks: we have {0}, they have {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tens: we have {0}, they have {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deals: we have {0}, they have {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak: we have {0}, they have {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courts: we have {0}, they have {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points: we have {0}, they have {1}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
