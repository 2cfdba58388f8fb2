/** A canvas that takes its colours from the design tokens. Everything here is in pixels. */
import type { Point } from "../../view/space";
import { type Box, clamp } from "../../view/space";
import { DASHES, type Layer } from "../token";

export interface Style extends Omit<Layer, "path" | "turn"> {
  /** For a faint fill inside a firm outline. */
  wash?: number;
  /** An outline within another is a hole in it. */
  holed?: boolean;
}

export interface TextStyle {
  colour?: string;
  size?: number;
  weight?: number;
  align?: CanvasTextAlign;
  opacity?: number;
  /** The colour of the ground around it. */
  halo?: string;
}

const MAX_SPRITES = 2000;

export class Pen {
  readonly context: CanvasRenderingContext2D;
  /** Device pixels to a CSS pixel. */
  density = 1;
  private tokens = new Map<string, string>();
  private sprites = new Map<string, HTMLCanvasElement>();
  private widths = new Map<string, number>();

  constructor(readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  /** Call when the theme, the font or the screen has changed. */
  forget(): void {
    for (const cache of [this.tokens, this.sprites, this.widths]) cache.clear();
  }

  resize(width: number, height: number): void {
    this.density = Math.min(devicePixelRatio, 2);
    this.canvas.width = Math.round(width * this.density);
    this.canvas.height = Math.round(height * this.density);
    this.context.scale(this.density, this.density);
    this.context.lineJoin = "round";
    this.context.textBaseline = "middle";
  }

  token(name: string): string {
    const value =
      this.tokens.get(name) ??
      getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
    this.tokens.set(name, value);
    return value;
  }

  shape(path: Path2D, style: Style): void {
    const { fill, stroke, width = 1, opacity = 1, wash = 1, dashed, holed } = style;
    const { context } = this;
    if (fill) {
      context.globalAlpha = opacity * wash;
      context.fillStyle = this.token(fill);
      context.fill(path, holed ? "evenodd" : "nonzero");
    }
    if (stroke) {
      context.globalAlpha = opacity;
      context.strokeStyle = this.token(stroke);
      context.lineWidth = width;
      context.setLineDash(dashed ? DASHES : []);
      context.stroke(path);
    }
    context.globalAlpha = 1;
  }

  /** Draws only inside an outline, if one is given. */
  within(outline: Path2D | undefined, draw: () => void): void {
    this.context.save();
    if (outline) this.context.clip(outline, "evenodd");
    draw();
    this.context.restore();
  }

  /** A filled rectangle: much cheaper than a path. */
  block(x: number, y: number, width: number, height: number, colour: string, opacity = 1): void {
    this.context.globalAlpha = opacity;
    this.context.fillStyle = this.token(colour);
    this.context.fillRect(x, y, width, height);
    this.context.globalAlpha = 1;
  }

  box({ left, top, right, bottom }: Box, style: Style, corner = 0): void {
    const path = new Path2D();
    const radius = clamp(Math.min(right - left, bottom - top) / 2, 0, corner);
    path.moveTo(left + radius, top);
    path.arcTo(right, top, right, bottom, radius);
    path.arcTo(right, bottom, left, bottom, radius);
    path.arcTo(left, bottom, left, top, radius);
    path.arcTo(left, top, right, top, radius);
    path.closePath();
    this.shape(path, style);
  }

  circle([x, y]: Point, radius: number, style: Style): void {
    const path = new Path2D();
    path.arc(x, y, radius, 0, 2 * Math.PI);
    this.shape(path, style);
  }

  /** A soft light about the origin, for an empty sprite. */
  glow(radius: number, colour: string): void {
    const { context } = this;
    const fade = context.createRadialGradient(0, 0, 0, 0, 0, radius);
    fade.addColorStop(0.4, "#0004");
    fade.addColorStop(0.7, "#0001");
    fade.addColorStop(1, "#0000");
    context.fillStyle = fade;
    context.fillRect(-radius, -radius, radius * 2, radius * 2);
    context.globalCompositeOperation = "source-in";
    this.block(-radius, -radius, radius * 2, radius * 2, colour, 0.8);
    context.globalCompositeOperation = "source-over";
  }

  line(points: readonly Point[], style: Style): void {
    const path = new Path2D();
    for (const [x, y] of points) path.lineTo(x, y);
    this.shape(path, style);
  }

  /** Draws an SVG path about a point. */
  stamp([x, y]: Point, scale: number, layer: Layer & Style): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(((layer.turn ?? 0) * Math.PI) / 180);
    this.context.scale(scale, scale);
    this.shape(new Path2D(layer.path), layer);
    this.context.restore();
  }

  private useFont({ size = 11.5, weight = 550 }: TextStyle): void {
    this.context.font = `${weight} ${size}px ${this.token("font")}`;
  }

  textWidth(text: string, style: TextStyle): number {
    const key = `${style.size} ${style.weight} ${text}`;
    let width = this.widths.get(key);
    if (width === undefined) {
      if (this.widths.size > MAX_SPRITES * 10) this.widths.clear();
      this.useFont(style);
      width = this.context.measureText(text).width;
      this.widths.set(key, width);
    }
    return width;
  }

  /** Text with a halo, unless it lies on a plain ground. */
  text(text: string, [x, y]: Point, style: TextStyle, halo = true): void {
    const { context } = this;
    this.useFont(style);
    context.textAlign = style.align ?? "center";
    context.globalAlpha = style.opacity ?? 1;
    if (halo) {
      context.strokeStyle = this.token(style.halo ?? "bg");
      context.lineWidth = 3.5;
      context.setLineDash([]);
      context.strokeText(text, x, y);
    }
    context.fillStyle = this.token(style.colour ?? "text");
    context.fillText(text, x, y);
    context.globalAlpha = 1;
  }

  /** Text in a pill: solid for what matters most, otherwise outlined. */
  tag(text: string, [x, y]: Point, colour: string, { solid = false, size = 11 } = {}): void {
    const style = { size, weight: solid ? 700 : 600, colour: solid ? "bg" : colour };
    const box = this.tagBox(text, [x, y], size, style.weight);
    const look = solid ? { fill: colour, stroke: "bg" } : { fill: "bg", stroke: colour };
    this.box(box, look, box.bottom - y);
    this.text(text, [x, y + 0.5], style, false);
  }

  tagBox(text: string, [x, y]: Point, size: number, weight = 700): Box {
    const half = this.textWidth(text, { size, weight }) / 2 + size * 0.55;
    const rise = size * 0.82;
    return { left: x - half, right: x + half, top: y - rise, bottom: y + rise };
  }

  /** Paints once what `key` names, about the origin, and copies it from then on. */
  sprite(key: string, [x, y]: Point, [width, height]: Point, paint: (pen: Pen) => void): void {
    let sprite = this.sprites.get(key);
    if (!sprite) {
      if (this.sprites.size > MAX_SPRITES) this.sprites.clear();
      const pen = new Pen(document.createElement("canvas"));
      pen.tokens = this.tokens;
      pen.resize(width, height);
      pen.context.translate(width / 2, height / 2);
      paint(pen);
      sprite = pen.canvas;
      this.sprites.set(key, sprite);
    }
    // Whole device pixels keep the copy sharp.
    const { density } = this;
    this.context.drawImage(
      sprite,
      Math.round((x - width / 2) * density) / density,
      Math.round((y - height / 2) * density) / density,
      sprite.width / density,
      sprite.height / density,
    );
  }
}
