// The views of a Character's sheet, fetched when the first one opens.
export {
  conditionsOf,
  hopeMovesView,
  noticesOf,
  skillsView,
  tracksOf,
  triggersView,
} from "../views/character.ts";
export { movesView, owedView } from "../views/horror-moves.ts";
