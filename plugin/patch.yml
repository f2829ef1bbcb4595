- insert:
    - id: trisoul
      name: trisoul
- id: llm-deepseek
  config:
    models:
      - { id: deepseek-v4-flash, name: DeepSeek-V4-Flash, inputModalities: [text, image] }
      - { id: deepseek-v4-pro, name: DeepSeek-V4-Pro }
      - { id: deepseek-flash, name: DeepSeek-Flash, inputModalities: [text, image] }
      - { id: deepseek-v4-flash-vision-exp, name: DeepSeek-V4-Flash-Vision-Exp, inputModalities: [text, image] }
