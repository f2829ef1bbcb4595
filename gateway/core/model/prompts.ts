// What a model reads where its history was mended.

export const NOT_JSON =
  'This was not run, because its arguments were cut off or are not a JSON object. Make the call again, with the arguments of its schema.'
export const NO_RESULT = 'No result of this call was recorded. It may or may not have run.'
export const NO_REPLY = '(This reply was cut off before it said anything.)'
export const IMAGE_LEFT_OUT =
  '[An image is left out here, because this model cannot read it. Do not guess what it shows.]'
