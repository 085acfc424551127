/**
 * The document classes, by name. Foundry's documents all point at one another, and at the world that holds
 * them. So each class adds itself here, and a file that the class imports finds its type here too.
 */
export interface Classes {}
