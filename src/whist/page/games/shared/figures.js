/** With a true minus sign. @param {number} number */
export const figure = (number) => String(number).replace("-", "−");

/** "+3", "−4". @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : figure(number));
