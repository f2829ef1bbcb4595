const READS_IMAGES = ['text', 'image']

/**
 * DSH's row for DeepSeek, with today's models. DSH's own list is from before flash read images, so it refuses
 * `read_image` there. plugin/patch.yml has the same for a user's own DSH. A list in DSH's settings wins over both.
 */
export const DEEPSEEK_MODELS_ROW = {
  id: 'llm-deepseek',
  config: {
    models: [
      { id: 'deepseek-v4-flash', name: 'DeepSeek-V4-Flash', inputModalities: READS_IMAGES },
      { id: 'deepseek-v4-pro', name: 'DeepSeek-V4-Pro' },
      { id: 'deepseek-flash', name: 'DeepSeek-Flash', inputModalities: READS_IMAGES },
      { id: 'deepseek-v4-flash-vision-exp', name: 'DeepSeek-V4-Flash-Vision-Exp', inputModalities: READS_IMAGES },
    ],
  },
}
