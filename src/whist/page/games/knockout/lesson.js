import { Section } from "../../learn/lesson.js";
import { html } from "../../shell/ui.js";

export const inShort = [
  ["Fewer each time.", "Seven cards each, then six, and so on down to one."],
  ["Take a trick.", "Take none in a hand and you are out, or on your last chance."],
  ["Outlast the rest.", "There are no partners. The last one left wins."],
];

export const Rules = () => html`
  <${Section} id="deal" title="The deal, and trumps">
    <p>
      Everyone has seven cards in the first hand, and the next card is turned up for trumps. Each
      later hand has one card fewer, and the deal passes to the left.
    </p>
    <p>
      In those hands, whoever took most tricks last time looks at their new cards
      and <b>names trumps</b>. If several took as many, they cut, and the highest card names.
    </p>
    <p>
      The player on the dealer’s left leads. Tricks go <a href="/learn/how-to-play#tricks">as in
      classic Whist</a>: follow suit if you can, aces are high, and a trump beats any other suit.
    </p>
  <//>
  <${Section} id="out" title="Going out">
    <p>
      A player who takes no trick is <b>knocked out</b>, and neither deals nor is dealt to again.
      The last one left wins. If it comes to the seventh hand, its one trick decides the game.
    </p>
  <//>
  <${Section} id="dog" title="The dog’s life">
    <p>
      The first player to take no trick gets one more chance, as does anyone else who takes none in
      that same hand. It is given only once in a game.
    </p>
    <ul>
      <li>In the next hand, the <b>dog</b> is dealt just one card.</li>
      <li>
        In any trick but the last, the dog may <b>knock</b> instead of playing, even when it is the
        dog’s lead, and keep the card for a better moment.
      </li>
      <li>A dog who wins a trick is back in. The next player on the left who has cards then leads.</li>
      <li>A dog who does not is out.</li>
    </ul>
  <//>`;

export const scoreColumns = { tricks: "Tricks" };

export const maxims = [
  ["One trick first.", "Take a sure trick while you can. Only then play for the most."],
  ["Name your longest suit.", "With so few cards about, even small trumps win tricks."],
  ["Cash an ace early.", "Short hands soon run out of a suit, and then your ace is trumped."],
  ["A dog waits.", "Knock until your card can win, and best of all when you play last."],
];

export const houseRules = [
  ["The dog’s life", "is on. Turn it off, and anyone who takes no trick goes straight out."],
];

export const elsewhere =
  "Some families let whoever names trumps lead, and some give a dog who fails one more card, unseen.";
