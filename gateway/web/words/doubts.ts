import { DOUBTS } from '@trisoul/verdict/words'

type Doubt = keyof typeof DOUBTS

const CHINESE: Record<Doubt, string> = {
  timeout: '它未能按时结束',
  'missing-program': '缺少它需要的程序',
  'missing-module': '它需要的包尚未安装',
  network: '它需要网络，或需要无法连接的服务器',
  'read-only': '它需要写入无权写入的位置',
  'no-tests': '它没有运行任何测试',
  'copied-literals': '源码专门针对测试中的值做了分支',
  'early-exit': '源码可能在测试结束前就退出',
  refused: '它被拒绝或无法启动',
  'no-view': '这里无法在隔离你的文件的情况下运行它',
}

/** Why a check shows nothing. */
export const DOUBT_WORDS = Object.fromEntries(
  Object.entries(DOUBTS).map(([doubt, english]) => [`doubt.${doubt}`, [english, CHINESE[doubt as Doubt]]]),
) as Record<`doubt.${Doubt}`, [string, string]>
