// Shortens what blessed draws. It sets both colours afresh at every change, and moves twice to reach a cell.
interface Pen {
  foreground: string;
  background: string;
  inverse: boolean;
}

// eslint-disable-next-line no-control-regex
const TOKEN = /\x1b\[([\d;]*)([HCm])|([^\x1b]+)/g;
const plainPen = (): Pen => ({ foreground: '39', background: '49', inverse: false });

function applyStyle(pen: Pen, parameters: string): void {
  if (parameters === '') Object.assign(pen, plainPen());
  for (const [code] of parameters.matchAll(/[34]8;5;\d+|\d+/g)) {
    if (code === '7') pen.inverse = true;
    else if (/^[39]/.test(code)) pen.foreground = code;
    else pen.background = code;
  }
}

function styleChange(from: Pen, to: Pen): string {
  const codes = [
    ...(from.inverse === to.inverse ? [] : [to.inverse ? '7' : '27']),
    ...(from.foreground === to.foreground ? [] : [to.foreground]),
    ...(from.background === to.background ? [] : [to.background]),
  ];
  return codes.length > 0 ? `\x1b[${codes.join(';')}m` : '';
}

/** Each result stands alone: it starts from the plain pen and leaves it, so that a lost frame spoils no other. */
export function compact(drawn: string): string {
  const wanted = plainPen();
  let actual = plainPen();
  let [row, column] = [1, 1];
  let [cursorRow, cursorColumn] = [0, 0];
  let output = '';
  for (const match of drawn.matchAll(TOKEN)) {
    const [, parameters = '', command, text] = match as (string | undefined)[];
    if (command === 'm') applyStyle(wanted, parameters);
    else if (command === 'C') column += Number(parameters);
    else if (command === 'H') [row, column] = parameters.split(';').map(Number);
    if (!text) continue;

    if (row !== cursorRow) output += `\x1b[${row};${column}H`;
    else if (column !== cursorColumn) output += `\x1b[${column}G`;
    output += styleChange(actual, wanted) + text;
    actual = { ...wanted };
    column += text.length;
    [cursorRow, cursorColumn] = [row, column];
  }
  return styleChange(actual, plainPen()) ? `${output}\x1b[m` : output;
}
