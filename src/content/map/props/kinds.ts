import { AMUSEMENTS } from "./amusements.ts";
import { BOWLING } from "./bowling.ts";
import { FARM } from "./farm.ts";
import { FITTINGS } from "./fittings.ts";
import { FUNERAL } from "./funeral.ts";
import { FURNITURE } from "./furniture.ts";
import { GOLF } from "./golf.ts";
import { HOME } from "./home.ts";
import { MALL } from "./mall.ts";
import { HOUSEHOLD } from "./household.ts";
import { INSTITUTIONS } from "./institutions.ts";
import { MARKS } from "./marks.ts";
import { MARSH } from "./marsh.ts";
import { MEDICAL } from "./medical.ts";
import { MOUNTAIN } from "./mountain.ts";
import { OBSERVATORY } from "./observatory.ts";
import { OUTDOORS } from "./outdoors.ts";
import { SHOPS } from "./shops.ts";
import { YARDS } from "./yards.ts";

export const PROPS = {
  ...FURNITURE,
  ...FITTINGS,
  ...AMUSEMENTS,
  ...OUTDOORS,
  ...MARKS,
  ...HOME,
  ...HOUSEHOLD,
  ...INSTITUTIONS,
  ...MEDICAL,
  ...FUNERAL,
  ...FARM,
  ...YARDS,
  ...GOLF,
  ...MARSH,
  ...MOUNTAIN,
  ...OBSERVATORY,
  ...BOWLING,
  ...MALL,
  ...SHOPS,
};

export const PROP_KINDS = Object.keys(PROPS) as (keyof typeof PROPS)[];
