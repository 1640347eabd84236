import * as v from 'valibot';

export const filledText = v.pipe(v.string(), v.trim(), v.nonEmpty('must not be empty'));

/** The fields that every example and puzzle starts with, whatever its game. */
export const headerEntries = {
  title: filledText,
  summary: filledText,
  /** The rules that it shows, the main one first. */
  rules: v.pipe(v.array(filledText), v.minLength(1)),
};
