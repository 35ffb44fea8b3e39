/**
 * The TeX that is set in a student's text. Temml knows far more, but some of the rest never ends or
 * fills the memory (`\def`, `alignedat`, chemistry), and one answer must not stop a class's grading.
 */
export const COMMANDS = new Set(
  `alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi
  rho sigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega
  ell aleph infty emptyset varnothing partial prime N Z R

  oplus bigoplus ominus otimes odot veebar times cdot div pm mp ast star circ bullet setminus
  backslash cup cap bigcup bigcap sqcup wedge vee land lor neg lnot sum prod int mod bmod pmod

  le leq leqslant ge geq geqslant lt gt ne neq nleq ngeq nless ngtr ll gg equiv cong ncong sim simeq
  approx coloneqq prec succ mid nmid parallel perp in notin ni not subset subseteq subsetneq supset
  supseteq nsubseteq forall exists nexists therefore because top bot vdash models

  to gets mapsto longmapsto rightarrow leftarrow leftrightarrow Rightarrow Leftarrow Leftrightarrow
  longrightarrow longleftarrow Longrightarrow Longleftarrow Longleftrightarrow nrightarrow
  uparrow downarrow rightsquigarrow leadsto xrightarrow xleftarrow implies impliedby iff

  dots ldots cdots vdots ddots dotsb dotsc colon quad qquad square Box blacksquare checkmark dagger
  triangle left right middle big Big bigg Bigg bigl bigr Bigl Bigr lfloor rfloor lceil rceil langle
  rangle lbrace rbrace lbrack rbrack vert lvert rvert Vert

  min max gcd log lg ln exp lim sup inf deg det sin cos tan operatorname frac dfrac tfrac binom
  choose sqrt overline underline overbrace underbrace overset underset stackrel substack bar hat
  widehat tilde widetilde vec dot boxed limits displaystyle textstyle hline

  text textbf textit textrm texttt textsf mathrm mathbf mathit mathsf mathtt mathbb mathcal
  mathscr mathfrak boldsymbol mathbin mathop mathrel`.split(/\s+/),
);

const ENVIRONMENT =
  /\\(?:begin|end)\{(?:align(?:ed|\*)?|gather(?:ed|\*)?|equation\*?|split|cases|array|[pbv]?matrix)\}/g;

export const isEverydayTex = (tex: string): boolean =>
  [...tex.replace(ENVIRONMENT, ' ').matchAll(/\\(?:([a-z@]+)|[^])/gi)].every(
    ([, name]) => name === undefined || COMMANDS.has(name),
  );
