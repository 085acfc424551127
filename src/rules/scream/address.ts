/** Where the game itself is to be had, as a link in the markup of the guides. */
export const GAME_LINK = "[ursidice.com/thehorror](https://ursidice.com/thehorror)";
