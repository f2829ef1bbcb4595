/** A model for each of the four formats that the scripted server speaks. */
export const ROUTES = {
  chat: 'deepseek-official/deepseek-v4-flash',
  anthropic: 'anthropic/claude-sonnet-4-5',
  gemini: 'google/gemini-3-flash-preview',
  responses: 'openai/gpt-5',
}
