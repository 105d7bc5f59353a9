// The dice on each picture of a new hero, kept within the limits. The server checks them again.

export class PictureDice {
  on = new Map(); // picture → its dice, in the order of choosing

  // `career` is the dice of a rolled career, which the first picture marks; otherwise 0.
  limit({ budget, cap, career, most }) {
    Object.assign(this, { budget: +budget, cap: +cap, career: +career });
    this.room = Math.min(+most, this.budget + Boolean(this.career));
    this.#fit();
  }

  isCareer(picture) {
    return Boolean(this.career) && picture === this.on.keys().next().value;
  }

  get #bought() {
    return [...this.on].filter(([picture]) => !this.isCareer(picture));
  }

  get left() {
    return this.#bought.reduce((left, [, dice]) => left - dice, this.budget);
  }

  // The fewest pictures that can hold every die.
  get wanted() {
    return Math.min(Math.ceil(this.budget / this.cap) + Boolean(this.career), this.room);
  }

  sockets(picture) {
    return this.isCareer(picture) ? this.career : Math.min(this.cap, this.budget);
  }

  takesMore(picture) {
    return this.left > 0 && this.on.get(picture) < this.sockets(picture);
  }

  // A tap always chooses: with no room, the last choice gives way.
  toggle(picture) {
    if (!this.on.delete(picture)) {
      if (this.on.size >= this.room) this.on.delete([...this.on.keys()].pop());
      this.on.set(picture, 1);
    }
    this.#fit();
  }

  add(picture) {
    const fits = this.takesMore(picture);
    if (fits) this.on.set(picture, this.on.get(picture) + 1);
    return fits;
  }

  remove(picture) {
    if (this.on.get(picture) === 1 || this.isCareer(picture)) this.toggle(picture);
    else this.on.set(picture, this.on.get(picture) - 1);
  }

  #fit() {
    const kept = [...this.on].slice(0, this.room);
    this.on = new Map(kept.map(([one, dice]) => [one, this.isCareer(one) ? this.career : Math.min(dice, this.cap)]));
    while (this.left < 0) {
      const [richest, dice] = this.#bought.reduce((best, one) => (one[1] >= best[1] ? one : best));
      this.on.set(richest, dice - 1);
    }
  }
}
