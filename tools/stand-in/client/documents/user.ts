import { type DocumentName, ROLES } from "../../shared/catalogue.ts";
import { hasPermission, isGM, type Member } from "../../shared/permissions.ts";
import { me } from "../core/session.ts";
import type { Schema } from "../data/containers.ts";
import { ColorField } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import { HostDocument } from "./document.ts";
import { ForeignDocumentField, identity, image, name, oneOf, opaque } from "./schemas.ts";
import type { Token } from "./token.ts";
import { world } from "./world.ts";

declare module "../core/classes.ts" {
  interface Classes {
    User: User;
  }
}

class UserTargets extends Set<Token> {
  get ids(): string[] {
    return [...this].map(({ id }) => id);
  }
}

export class User extends HostDocument {
  static override documentName: DocumentName = "User";

  declare role: number;
  declare color: string | null;
  declare character: Actor | null;
  declare hotbar: Record<number, string | undefined>;
  active = false;
  viewedScene: string | null = null;
  readonly targets = new UserTargets();

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: name(),
      role: oneOf(ROLES.PLAYER, ROLES),
      color: new ColorField(),
      avatar: image(),
      hotbar: opaque(),
      character: new ForeignDocumentField({ documentName: "Actor" }),
      _stats: opaque(),
    };
  }

  /** The stand-in's own: what the permission rules need to know. */
  get member(): Member {
    return { id: this.key, role: this.role };
  }

  get isGM(): boolean {
    return isGM(this.member);
  }

  get isActiveGM(): boolean {
    return this === world.users.activeGM;
  }

  get isSelf(): boolean {
    return this === me();
  }

  assignHotbarMacro({ id }: HostDocument, slot: number): Promise<unknown> {
    return this.update({ hotbar: { [slot]: id } });
  }

  hasRole(role: number | keyof typeof ROLES): boolean {
    return this.role >= (typeof role === "number" ? role : ROLES[role]);
  }

  hasPermission(permission: string): boolean {
    return hasPermission(this.member, permission);
  }

  can(action: string): boolean {
    return action in ROLES ? this.hasRole(action as keyof typeof ROLES) : this.hasPermission(action);
  }
}
