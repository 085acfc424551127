import type { Data } from "../../shared/objects.ts";
import type { RenderOptions } from "./options.ts";

/** The steps of an application's life that do nothing until a subclass overrides them. */
export class Overridable extends EventTarget {
  _canRender(_options: RenderOptions): unknown {
    return true;
  }

  _prepareContext(_options: RenderOptions): Promise<Data> {
    return Promise.resolve({});
  }

  _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  _preRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }

  _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  _postRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  _preClose(_options: Data): Promise<void> {
    return Promise.resolve();
  }

  _onClose(_options: Data): void {
    // For subclasses.
  }

  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {
    // For subclasses.
  }
}
