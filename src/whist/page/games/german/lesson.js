import { Section } from "../../learn/lesson.js";
import { html } from "../../shell/ui.js";

export const inShort = [
  ["Build a hand.", "The first thirteen tricks win cards from the stock, and no points."],
  ["Then play it.", "The last thirteen tricks are the ones that count."],
  ["Take seven.", "Each of those after your sixth scores a point."],
];

export const Rules = () => html`
  <${Section} id="deal" title="The deal">
    <p>
      You have thirteen cards each. The other 26 lie face down as the <b>stock</b>, with the top
      card turned up. Its suit is trumps for the whole hand.
    </p>
    <p>
      The dealer’s opponent leads. Tricks go <a href="/learn/how-to-play#tricks">as in classic
      Whist</a>: follow suit if you can, aces are high, and a trump beats any other suit.
    </p>
  <//>
  <${Section} id="stock" title="Playing for the stock">
    <ol>
      <li>The winner of each trick takes the <b>face-up card</b>.</li>
      <li>The loser takes the one below it, and does not show it.</li>
      <li>The next card is turned up, and the winner leads.</li>
    </ol>
    <p>After thirteen tricks the stock is gone, and you still have thirteen cards each.</p>
  <//>
  <${Section} id="scoring" title="Playing for points">
    <p>
      Now play those cards out. Whoever takes more of these last thirteen tricks scores a point for
      each one above six. You deal in turn, and the first to 7 points wins the game.
    </p>
  <//>`;

export const scoreColumns = { tricks: "Tricks that count", after: "Points" };

export const maxims = [
  [
    "Look at the prize.",
    "Fight for trumps, aces and kings. Below a queen, lose, and take the unseen card.",
  ],
  ["Lose with rubbish.", "A trick that you do not want is a chance to be rid of your worst card."],
  ["Do not overpay.", "A high card spent on the stock is one fewer for the tricks that count."],
  [
    "Remember what goes.",
    "Once the stock is gone, your opponent has every card that is neither played nor yours.",
  ],
];

export const houseRules = [
  ["The length of the game.", "It is to 7 points, unless you choose 5 or 10."],
];

export const elsewhere =
  "Some couples count all 26 tricks, and some need not follow suit while the stock lasts.";
